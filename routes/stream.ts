import { Hono } from 'hono'
import { streamSSE } from 'hono/streaming'
import { errorEvent, type StreamEvent } from '../src/render/stream/events.ts'
import { streamWith } from '../src/render/stream/index.ts'
import { renderOptions } from '../src/settings/options.ts'
import { enforce } from '../src/shared/limits.ts'
import { mayRender } from './access.ts'
import { assetsUrl, type Env, queryOf, taskContext } from './context.ts'
import { clientGone, SERVER_FAILED } from './tasks.ts'

/** The body is never cancelled: on Node that closes the connection, and the `error` event would be lost. */
async function* bodyChunks(reader: ReadableStreamDefaultReader<Uint8Array> | undefined): AsyncGenerator<Uint8Array> {
  while (reader) {
    const { done, value } = await reader.read().catch((error) => Promise.reject(clientGone(error)))
    if (done) return
    yield value
  }
}

export const streamQuery = renderOptions.omit({ transcript: true })

export const streamRoutes = new Hono<Env>().post('/v1/stream', mayRender, (c) => {
  const { tasks } = c.var.services
  const config = { ...c.var.services.config, assetsUrl: assetsUrl(c) }
  const options = queryOf(c, streamQuery)
  enforce(config.limits, 'bodyBytes', Number(c.req.header('content-length') ?? 0))
  const gone = new AbortController()
  const { signal } = gone
  const context = { ...taskContext(c), signal }
  const events = streamWith(
    config,
    bodyChunks(c.req.raw.body?.getReader()),
    { ...options, signal },
    {
      step: (...request) => tasks.streamStep(context, ...request),
      ending: (...request) => tasks.streamEnding(context, ...request),
    },
  )
  c.req.raw.signal.addEventListener('abort', () => gone.abort())
  // Without this, nginx holds the events back.
  c.header('X-Accel-Buffering', 'no')
  return streamSSE(c, async (stream) => {
    const send = ({ event, data }: StreamEvent): Promise<void> => stream.writeSSE({ event, data: JSON.stringify(data) })
    stream.onAbort(() => gone.abort())
    try {
      for await (const event of events) await send(event)
    } catch (error) {
      console.error(error)
      await send(errorEvent(SERVER_FAILED))
    }
  })
})
