// Reads a Worker's live memory through its inspector. A process's resident size would count garbage and machine code too.
import { once } from 'node:events'
import { WebSocket } from 'undici'
import { startWorkerd } from './workerd.ts'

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
      functionDeclaration: 'function () { return this.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) }',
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

  /** The most that is alive at the end of any stage of some work. Each stage ends by reading the clock. */
  async function peakOf(work) {
    peak = 0
    await ask('Debugger.enable')
    await evaluate('performance.now = () => { debugger; return Date.now() }')
    await work()
    await evaluate('delete performance.now')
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
