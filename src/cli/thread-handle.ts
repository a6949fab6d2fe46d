import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { DIST } from '../platform/node-files.ts'
import { A2uiError } from '../shared/diagnostics.ts'
import type { TaskReply, TaskRequest, ThreadMessage, ThreadSetup } from './thread.ts'

/** The main thread's end of one thread. That starts when it is first needed, and again after it is lost. */
export class ThreadHandle {
  readonly #setup: ThreadSetup
  readonly #timeout: number
  readonly #running = new Map<number, { resolve(reply: TaskReply): void; reject(error: Error): void }>()
  #worker: Worker | undefined
  readonly #onReady: () => void
  #isReady = false
  #lastId = 0

  /** `timeout` is the seconds that a task may take once it has begun. */
  constructor(setup: ThreadSetup, timeout: number, onReady: () => void) {
    this.#setup = setup
    this.#timeout = timeout
    this.#onReady = onReady
  }

  get isStarted(): boolean {
    return this.#worker !== undefined
  }

  /** It has loaded all that it loads beforehand, so a task would begin at once. */
  get isReady(): boolean {
    return this.#isReady
  }

  /** How many tasks it has. */
  get load(): number {
    return this.#running.size
  }

  start(): Worker {
    if (this.#worker) return this.#worker
    const worker = new Worker(join(DIST, 'thread.js'), {
      workerData: this.#setup,
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    })
    const crashed = (cause: unknown): void => {
      if (this.#worker !== worker) return
      console.error(cause)
      void this.#end('crashed, and was replaced', cause)
    }
    worker.on('message', (message: ThreadMessage) => {
      if (message !== 'ready') this.#running.get(message.id)?.resolve(message.reply)
      else if (this.#worker === worker) {
        this.#isReady = true
        this.#onReady()
      }
    })
    worker.on('error', crashed)
    worker.on('exit', (code) => crashed(new Error(`A thread exited with code ${code}.`)))
    this.#worker = worker
    return worker
  }

  async run(request: TaskRequest): Promise<TaskReply> {
    const id = ++this.#lastId
    const started = new Int32Array(new SharedArrayBuffer(4))
    let seconds = 0
    const watch = setInterval(() => {
      seconds += Atomics.load(started, 0)
      if (seconds > this.#timeout) void this.#end(`was stopped after ${this.#timeout} s (--timeout), and was replaced`)
    }, 1000)
    try {
      return await new Promise<TaskReply>((resolve, reject) => {
        this.#running.set(id, { resolve, reject })
        this.start().postMessage({ id, request, started })
      })
    } finally {
      this.#running.delete(id)
      clearInterval(watch)
    }
  }

  close(): Promise<void> {
    return this.#end('was closed')
  }

  async #end(what: string, cause?: unknown): Promise<void> {
    const worker = this.#worker
    this.#worker = undefined
    this.#isReady = false
    const message = `The thread that drew this ${what}. Check the custom views that it uses.`
    for (const { reject } of this.#running.values()) reject(new A2uiError(503, 'thread_failed', message, { cause }))
    await worker?.terminate()
  }
}
