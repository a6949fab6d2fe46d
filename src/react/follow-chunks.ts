import type { mount as Mount } from '../client/mount.ts'
import { type A2uiSurfaceProps, type Follower, loadRuntime, runtimeOptions } from './props.ts'

interface Reading {
  store: ReturnType<typeof Mount>
  read: NonNullable<A2uiSurfaceProps['chunks']>
  ended: boolean
  readOnly: boolean
}

const RETRY_MS = 2_000

/** Draws an agent's raw output in the browser. There is no markup to wait with, so the runtime loads at once. */
export function followChunks(first: A2uiSurfaceProps, fail: (error: Error) => void): Follower {
  let props = first
  let open: (() => Reading['store']) | undefined
  let reading: Reading | undefined

  function follow(): void {
    if (!open) return
    const { chunks = [], done = false, readOnly = false } = props
    const continues = ({ read, ended }: Reading): boolean =>
      read.every((chunk, index) => chunk === chunks[index]) && (!ended || read.length === chunks.length)
    if (!reading || reading.readOnly !== readOnly || !continues(reading)) {
      reading?.store.dispose()
      reading = { store: open(), read: [], ended: false, readOnly }
    }
    for (const chunk of chunks.slice(reading.read.length)) reading.store.push(chunk)
    reading.read = [...chunks]
    if (done && !reading.ended) reading.store.end()
    reading.ended ||= done
  }

  return {
    connect(element) {
      let connected = true
      async function load(): Promise<void> {
        if (!connected) return
        const runtime = await loadRuntime(() => import('../client/mount.ts'), props).catch((error) => {
          console.warn('The runtime or a catalog could not be loaded, and is asked for again.', error)
          // With no markup, there is no touch to wait for.
          setTimeout(() => load().catch(fail), RETRY_MS)
        })
        if (!runtime || !connected) return
        open = () =>
          runtime.mount(
            element,
            runtimeOptions(() => props, runtime.catalogs),
          )
        follow()
      }
      load().catch(fail)
      return () => {
        connected = false
        reading?.store.dispose()
        reading = undefined
        open = undefined
      }
    },
    update(next) {
      props = next
      follow()
    },
  }
}
