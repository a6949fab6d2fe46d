import type { Input } from '../../input/processor.ts'

/** An agent's output as it arrives. Each chunk is bytes, text or a parsed event. */
export type StreamSource = Response | ReadableStream<Input> | AsyncIterable<Input> | Iterable<Input> | Input

interface Chunks {
  next(): Promise<{ done?: boolean; value?: Input }> | { done?: boolean; value?: Input }
  return?(): unknown
}

/** One way to read every kind of source. A stream gets a reader, since only that can cancel a read that is waiting. */
function chunksOf(source: StreamSource): Chunks {
  if (typeof source !== 'object' || !source || ArrayBuffer.isView(source)) return [source].values()
  if ('bodyUsed' in source) return chunksOf((source as Response).body ?? '')
  if ('getReader' in source) {
    const reader = (source as ReadableStream<Input>).getReader()
    return { next: () => reader.read(), return: () => reader.cancel() }
  }
  if (Symbol.asyncIterator in source) return (source as AsyncIterable<Input>)[Symbol.asyncIterator]()
  if (Symbol.iterator in source) return (source as Iterable<Input>)[Symbol.iterator]()
  return [source].values()
}

/** How long new input waits for more. The timer fires only when the source has nothing ready, so a burst is drawn once. */
const PAUSE_MS = 4

/** Hands each chunk of a source to `take`, and yields a moment after some have come. It goes on reading meanwhile. */
export async function* pausesOf(
  source: StreamSource,
  take: (chunk: Input) => void,
  signal?: AbortSignal,
): AsyncGenerator<void> {
  const chunks = chunksOf(source)
  let state = 'reading' as 'reading' | 'ended' | 'left'
  let timer: ReturnType<typeof setTimeout> | undefined
  let isDue = false
  let wake = (): void => {}
  const onAbort = (): void => wake()
  function pause(): void {
    isDue = true
    wake()
  }
  async function readAll(): Promise<void> {
    for (;;) {
      const next = chunks.next()
      // A list of thousands of tokens should not cost a promise for each.
      const { done, value } = 'then' in next ? await next : next
      if (done) state = 'ended'
      if (state !== 'reading') return
      take(value ?? '')
      timer ??= setTimeout(pause, PAUSE_MS)
    }
  }
  let isOver = false
  const reading = readAll()
  function finish(): void {
    isOver = true
    wake()
  }
  reading.then(finish, finish)
  signal?.addEventListener('abort', onAbort)
  try {
    for (;;) {
      if (!isDue && !isOver && !signal?.aborted) await new Promise<void>((resolve) => (wake = resolve))
      if (signal?.aborted) return
      if (isOver) return await reading
      isDue = false
      timer = undefined
      yield
    }
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', onAbort)
    // This is not awaited: a generator would answer only after its next chunk.
    if (state === 'reading') Promise.resolve(chunks.return?.()).catch(() => {})
    state = 'left'
  }
}
