import { createParser } from 'eventsource-parser'

export const cut = (whole, size) =>
  Array.from({ length: Math.ceil(whole.length / size) }, (_, index) => whole.slice(index * size, (index + 1) * size))

export async function all(events) {
  const list = []
  for await (const event of events) list.push(event)
  return list
}

/** Copies each value as it comes, since an SDK may change it later. */
export async function collect(source, copy = structuredClone) {
  const values = []
  for await (const value of source) values.push(copy(value))
  return values
}

/** A `fetch` that answers with these events, as a model's API does. */
export const answerWith = (events) => async () =>
  new Response(
    events.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`).join(''),
    { headers: { 'content-type': 'text/event-stream' } },
  )

/** A source that stays quiet until it is given something. */
export function openSource() {
  const source: any = { cancelled: false }
  source.body = new ReadableStream({
    start(controller) {
      source.send = (...chunks) => {
        const lines = chunks.map((chunk) => (typeof chunk === 'string' ? chunk : `${JSON.stringify(chunk)}\n`))
        controller.enqueue(new TextEncoder().encode(lines.join('')))
      }
      source.close = () => controller.close()
    },
    cancel() {
      source.cancelled = true
    },
  })
  return source
}

export async function nextSurface(events) {
  for (;;) {
    const { event, data } = (await events.next()).value
    if (event === 'surface') return data
  }
}

export async function* eventsIn(response) {
  const events = []
  const parser = createParser({ onEvent: ({ event, data }) => events.push({ event, data: JSON.parse(data) }) })
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    parser.feed(text)
    yield* events.splice(0)
  }
}
