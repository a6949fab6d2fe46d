// The entry of each thread in the pool. It loads the config for itself, since code cannot be sent to it.
import { parentPort, workerData } from 'node:worker_threads'
import { clientGone, localTasks, type TaskContext, type Tasks } from '../../routes/tasks.ts'
import { type Check, check, type Outcome } from '../../snapshots/regression/check.ts'
import { renderWith } from '../render/renderer.ts'
import { type ResolvedConfig, resolveConfig } from '../settings/config.ts'
import { A2uiError } from '../shared/diagnostics.ts'
import type { Timings } from '../shared/timing.ts'
import { withinAllowance } from './allowance.ts'
import { type ConfigFlags, loadConfig } from './config.ts'

export interface ThreadTasks extends Tasks {
  check(context: TaskContext, request: Check): Promise<Outcome>
}

export interface ThreadSetup {
  flags: ConfigFlags
  /** For the lane: the milliseconds' worth of work after which it gives a task back. */
  allowance?: number
  /** Whether to draw a picture before it says that it is ready. */
  warmsUp?: boolean
}

export interface TaskRequest {
  name: keyof ThreadTasks
  context: TaskContext
  args: unknown[]
  /** Set by the main thread if the client goes while the task is on its way here. */
  abandoned: Int32Array
}

export interface TaskReply {
  result?: unknown
  /** An error's own fields do not survive the copy between threads, so a refusal goes as data. */
  refusal?: Pick<A2uiError, 'status' | 'code' | 'message' | 'diagnostics'>
  /** Any other error, which must not be mistaken for the end of the thread. */
  error?: unknown
  /** The task went past the thread's allowance. */
  tooLarge?: boolean
  timings: Timings
}

export type ThreadMessage = 'ready' | { id: number; reply: TaskReply }

const { flags, allowance, warmsUp }: ThreadSetup = workerData
const { config } = await loadConfig(flags)

async function work({ name, context, args, abandoned }: TaskRequest): Promise<TaskReply> {
  const { timings } = context
  function perform(config: ResolvedConfig): Promise<unknown> {
    const tasks: ThreadTasks = { ...localTasks(config), check: (_, request) => check(config, request) }
    return Reflect.apply(tasks[name], tasks, [context, ...args])
  }
  try {
    if (Atomics.load(abandoned, 0)) throw clientGone()
    if (!allowance) return { result: await perform(config), timings }
    return { ...((await withinAllowance(config, allowance, perform)) ?? { tooLarge: true }), timings }
  } catch (error) {
    if (!(error instanceof A2uiError)) return { error, timings }
    const { status, code, message, diagnostics } = error
    return { refusal: { status, code, message, diagnostics }, timings }
  }
}

/** Loads the engine and a font, so that no small picture waits for them. */
async function warmUp(): Promise<void> {
  const components = [{ id: 'root', component: 'Text', text: 'Ready' }]
  const catalogId = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json'
  await renderWith(resolveConfig({ engine: config.engine }, config.platform))('png', [
    { version: 'v0.9', createSurface: { surfaceId: 'ready', catalogId } },
    { version: 'v0.9', updateComponents: { surfaceId: 'ready', components } },
  ])
}

if (warmsUp) await warmUp().catch(console.error)
parentPort?.postMessage('ready')

parentPort?.on('message', async (message: { id: number; request: TaskRequest; started: Int32Array }) => {
  // The main thread learns from this when to begin counting towards the timeout.
  Atomics.store(message.started, 0, 1)
  parentPort?.postMessage({ id: message.id, reply: await work(message.request) })
})
