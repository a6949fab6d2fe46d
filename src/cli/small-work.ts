import { localTasks, type Tasks } from '../../routes/tasks.ts'
import { definitionOf } from '../render/formats.ts'
import type { ResolvedConfig } from '../settings/config.ts'
import { withinAllowance } from './allowance.ts'

/** The milliseconds' worth of work for which one task may keep the main thread from every other request. */
const ALLOWANCE = 15

/** Does small tasks that draw no picture on this thread, where they wait for nothing. The rest go to the pool. */
export function smallWorkHere(config: ResolvedConfig, pool: Tasks): Tasks {
  async function hereFirst<Result>(run: (tasks: Tasks) => Promise<Result>): Promise<Result> {
    const done = await withinAllowance(config, ALLOWANCE, (watched) => run(localTasks(watched)))
    return done ? done.result : run(pool)
  }
  return {
    ...pool,
    render: (context, format, ...rest) =>
      definitionOf(format).usesThread
        ? pool.render(context, format, ...rest)
        : hereFirst((tasks) => tasks.render(context, format, ...rest)),
    validate: (...args) => hereFirst((tasks) => tasks.validate(...args)),
    streamStep: (...args) => hereFirst((tasks) => tasks.streamStep(...args)),
    streamEnding: (...args) => hereFirst((tasks) => tasks.streamEnding(...args)),
  }
}
