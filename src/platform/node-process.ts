import { fork } from 'node:child_process'
import type { ChildProgram } from './platform.ts'

interface Reply {
  result?: unknown
  error?: string
  /** The program is about to end. */
  isLast?: boolean
}

/**
 * Starts a program that answers each message with a `Reply`. While idle, it keeps nothing alive. It is killed if an
 * answer takes more than `timeout` seconds.
 */
export function startProgram(file: string, timeout?: number): ChildProgram {
  const child = fork(file, {
    execArgv: [],
    // It does one thing at a time, and each further thread would keep caches and memory of its own.
    env: { ...process.env, UV_THREADPOOL_SIZE: '1' },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  let answer: ((reply: Reply) => void) | undefined
  function keepAlive(needed: boolean): void {
    for (const handle of [child, child.channel]) handle?.[needed ? 'ref' : 'unref']()
  }
  const program: ChildProgram = {
    ended: false,
    ask: (message) =>
      new Promise((resolve, reject) => {
        const timer = timeout && setTimeout(stop, timeout * 1000)
        answer = ({ result, error }) => {
          clearTimeout(timer)
          answer = undefined
          keepAlive(false)
          if (error === undefined) resolve(result)
          else reject(new Error(error))
        }
        keepAlive(true)
        child.send(message)
      }),
  }
  function end(cause: string): void {
    program.ended = true
    answer?.({ error: `the engine's process ended (${cause}), and the next picture starts another` })
  }
  function stop(): void {
    child.kill('SIGKILL')
    end(`stopped after ${timeout} s`)
  }
  child.on('message', (reply: Reply) => {
    if (reply.isLast) program.ended = true
    answer?.(reply)
  })
  child.on('error', ({ message }) => end(message))
  child.on('exit', (code, signal) => end(signal ?? `exit code ${code}`))
  return program
}
