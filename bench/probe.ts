// Reads a Worker's live memory through its inspector. A process's resident size would count garbage and machine code too.
import { once } from 'node:events'
import { WebSocket } from 'undici'
import { startWorkerd } from './workerd.ts'

/**
 * Runs in the Worker, and stops it wherever memory may be at a peak: at the end of a stage, which reads the clock;
 * when JavaScript first looks at a wasm memory that has grown; and when it has made a large buffer.
 */
const SET_STOPS = `{
  const STEP = 4e6
  const stop = () => { debugger }
  const seen = new WeakMap()
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, 'buffer')
  globalThis.wasmBytes = (memory) => get.call(memory).byteLength
  Object.defineProperty(WebAssembly.Memory.prototype, 'buffer', {
    get() {
      if (wasmBytes(this) > (seen.get(this) ?? STEP) + STEP) seen.set(this, wasmBytes(this)), stop()
      return get.call(this)
    },
  })
  globalThis.Uint8Array = new Proxy(Uint8Array, {
    construct(target, args, subclass) {
      const made = Reflect.construct(target, args, subclass)
      if (made.length > STEP && made.buffer !== args[0]) stop()
      return made
    },
  })
  performance.now = () => (stop(), Date.now())
}`

export async function startProbedWorker(vars = {}) {
  const worker = await startWorkerd(vars)
  const socket = new WebSocket(worker.inspectorUrl)
  await once(socket, 'open')
  socket.send(JSON.stringify({ id: 0, method: 'Runtime.enable' }))
  const contextId = JSON.parse((await once(socket, 'message'))[0].data).params.context.id
  const waiting = []
  const ask = (method, params?) =>
    new Promise((resolve) => socket.send(JSON.stringify({ id: waiting.push(resolve), method, params })))
  const evaluate = async (expression) => (await ask('Runtime.evaluate', { expression, contextId })).result

  /** The whole isolate's heap, array buffers and wasm memory, in megabytes. */
  async function live() {
    const { objectId: prototypeObjectId } = await evaluate('WebAssembly.Memory.prototype')
    // This collects garbage first.
    const { objects } = await ask('Runtime.queryObjects', { prototypeObjectId, objectGroup: 'probe' })
    const { result: wasm } = await ask('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration: 'function () { return this.reduce((sum, memory) => sum + wasmBytes(memory), 0) }',
    })
    await ask('Runtime.releaseObjectGroup', { objectGroup: 'probe' })
    const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage')
    return (usedSize + backingStorageSize + wasm.value) / 1e6
  }

  let peak = 0
  socket.addEventListener('message', async ({ data }) => {
    const { id, method, result } = JSON.parse(data)
    waiting[id - 1]?.(result)
    if (method !== 'Debugger.paused') return
    peak = Math.max(peak, await live())
    await ask('Debugger.resume')
  })

  await evaluate(SET_STOPS)

  /** The most that is alive at any stop in some work. */
  async function peakOf(work) {
    peak = 0
    await ask('Debugger.enable')
    await work()
    await ask('Debugger.disable')
    return peak
  }

  return {
    ...worker,
    live,
    peakOf,
    stop() {
      socket.close()
      return worker.stop()
    },
  }
}
