import { availableParallelism } from 'node:os'
import * as z from 'zod'
import { clientGone, type TaskContext } from '../../routes/tasks.ts'
import { A2uiError } from '../shared/diagnostics.ts'
import type { ConfigFlags, LoadedConfig } from './config.ts'
import type { TaskReply, TaskRequest, ThreadTasks } from './thread.ts'
import { ThreadHandle } from './thread-handle.ts'

export const POOL_FLAGS = {
  threads: z
    .int('a whole number from 1 to 256')
    .min(1)
    .max(256)
    .default(availableParallelism())
    .describe('Threads for pictures and other large work'),
  timeout: z
    .number('a number of seconds, from 1 to 3600')
    .min(1)
    .max(3600)
    .default(60)
    .describe('Seconds before a stuck thread is replaced'),
}

export interface PoolOptions extends z.output<z.ZodObject<typeof POOL_FLAGS>>, ConfigFlags {
  /** How many tasks may wait for a thread. */
  queue?: number
  /** Keeps one more thread for small tasks, so that they do not wait behind large ones. */
  lane?: boolean
}

export interface Pool extends ThreadTasks {
  close(): Promise<void>
}

/** The milliseconds' worth of work that makes a task too large for the lane. */
const LANE_ALLOWANCE = 200

interface Task {
  request: TaskRequest
  /** The lane has given it back. */
  isLarge: boolean
  isRunning: boolean
  resolve(reply: TaskReply): void
  reject(error: unknown): void
}

/** Runs tasks on threads, each of which loads the config that the flags name. */
export function createPool(
  { threads: count, timeout, queue = Infinity, lane: hasLane, ...flags }: PoolOptions,
  { config }: LoadedConfig,
): Pool {
  // A task that waits for a remote image should not keep its thread idle.
  const perThread = config.imageHosts?.length ? 4 : 1
  const handle = (allowance?: number): ThreadHandle =>
    new ThreadHandle({ flags, allowance, warmsUp: hasLane }, timeout, dispatch)
  const threads = Array.from({ length: count }, () => handle())
  const lanes = hasLane ? [handle(LANE_ALLOWANCE)] : []
  for (const thread of [threads[0], ...lanes]) thread?.start()
  /** In the order of arrival. One that the lane gives back has kept its place. */
  const tasks = new Set<Task>()

  /**
   * The lane may do work in vain, so an idle thread that is ready comes before it. A thread takes longer to get ready
   * than the lane takes over any task, so what may be small is given to a cold one only while the lane is cold too.
   */
  function threadFor({ isLarge }: Task): ThreadHandle | undefined {
    const [lane] = isLarge ? [] : lanes
    const usable = threads.filter(({ isReady, isStarted }) => !lane || isReady || (isStarted && !lane.isReady))
    const rank = ({ load, isReady, isStarted }: ThreadHandle): number =>
      3 * load + Number(!isReady) + Number(!isStarted)
    return [...usable, ...(lane ? [lane] : [])].sort((a, b) => rank(a) - rank(b)).find(({ load }) => load < perThread)
  }

  function refuse(task: Task, error: unknown): void {
    tasks.delete(task)
    task.reject(error)
  }

  async function run(task: Task, thread: ThreadHandle): Promise<void> {
    task.isRunning = true
    try {
      const reply = await thread.run(task.request)
      if (!reply.tooLarge) {
        tasks.delete(task)
        task.resolve(reply)
      } else if (Atomics.load(task.request.abandoned, 0)) refuse(task, clientGone())
      else Object.assign(task, { isLarge: true, isRunning: false })
    } catch (error) {
      refuse(task, error)
    }
    dispatch()
  }

  /** Starts each task that has a thread to go to, and refuses those for which the queue has no room. */
  function dispatch(): void {
    const waiting = (): Task[] => [...tasks].filter(({ isRunning }) => !isRunning)
    for (const task of waiting()) {
      while (!task.isRunning) {
        const thread = threadFor(task)
        if (!thread) break
        // The lane takes the newest first, so that a task does not wait for the trial of each large one before it.
        const newest = lanes.includes(thread) ? waiting().findLast(({ isLarge }) => !isLarge) : undefined
        void run(newest ?? task, thread)
      }
    }
    // The tasks that are left will have these threads once they are ready, so they take no room in the queue.
    const cold = threads.filter(({ isReady, load }) => !isReady && !load)
    for (const thread of cold.slice(0, waiting().length)) thread.start()
    for (const task of waiting().slice(queue + cold.length * perThread)) {
      const message = `The server is busy: its queue of ${queue} requests is full (--queue). Try again shortly.`
      refuse(task, new A2uiError(503, 'busy', message))
    }
  }

  const submit =
    (name: TaskRequest['name']) =>
    async ({ signal, ...context }: TaskContext, ...args: unknown[]): Promise<never> => {
      if (signal?.aborted) throw clientGone()
      const request = { name, context, args, abandoned: new Int32Array(new SharedArrayBuffer(4)) }
      const settled = new AbortController()
      const { result, refusal, error, timings } = await new Promise<TaskReply>((resolve, reject) => {
        const task = { request, isLarge: false, isRunning: false, resolve, reject }
        function abandon(): void {
          Atomics.store(request.abandoned, 0, 1)
          if (!task.isRunning) refuse(task, clientGone())
        }
        // A stream submits many tasks with one signal.
        signal?.addEventListener('abort', abandon, { signal: settled.signal })
        tasks.add(task)
        dispatch()
      }).finally(() => settled.abort())
      Object.assign(context.timings, timings)
      if (refusal) throw new A2uiError(refusal.status, refusal.code, refusal.message, refusal)
      if (error) throw error
      return result as never
    }

  return {
    render: submit('render'),
    validate: submit('validate'),
    streamStep: submit('streamStep'),
    streamEnding: submit('streamEnding'),
    snapshot: submit('snapshot'),
    answerPage: submit('answerPage'),
    answeredCard: submit('answeredCard'),
    diff: submit('diff'),
    check: submit('check'),
    async close() {
      for (const task of tasks) refuse(task, clientGone())
      await Promise.all([...threads, ...lanes].map((thread) => thread.close()))
    },
  }
}
