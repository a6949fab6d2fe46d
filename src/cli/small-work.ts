import { localTasks, type Tasks } from '../../routes/tasks.ts'
import { definitionOf } from '../render/formats.ts'
import { COSTS_BESIDE_TAKUMI, withinAllowance } from './allowance.ts'
import type { LoadedConfig } from './config.ts'

/** The milliseconds' worth of work for which one task may keep the main thread from every other request. */
const ALLOWANCE = 15

/**
 * Has this thread prepare a small PNG and hand it straight to a Takumi process of its own, which spares it the way to a
 * thread and back. The process draws one at a time, so any that come meanwhile go to the pool.
 */
function takumiFromHere({ config, appConfig }: LoadedConfig, pool: Tasks, timeout: number): Tasks['render'] {
  const { startProgram } = config.platform
  // Only a thread can be stopped if a custom view hangs, and a remote image should be fetched once.
  if (!startProgram || appConfig.catalogs?.length || config.imageHosts?.length) return pool.render
  const timed = {
    ...config,
    platform: { ...config.platform, startProgram: (name: 'takumi') => startProgram(name, timeout) },
  }
  let isDrawing = false
  return async (...request) => {
    const [, format, , { engine = config.engine, height }] = request
    // With a height or in another format, the pixels would come back to be encoded here.
    if (isDrawing || format !== 'png' || engine !== 'takumi' || height) return pool.render(...request)
    isDrawing = true
    const done = await withinAllowance(
      timed,
      ALLOWANCE,
      (watched) => localTasks(watched).render(...request),
      COSTS_BESIDE_TAKUMI,
    ).finally(() => {
      isDrawing = false
    })
    return done ? done.result : pool.render(...request)
  }
}

/** Does small tasks that paint nothing on this thread, where they wait for nothing. The rest go to the pool. */
export function smallWorkHere(loaded: LoadedConfig, pool: Tasks, timeout: number): Tasks {
  const draw = takumiFromHere(loaded, pool, timeout)
  async function hereFirst<Result>(run: (tasks: Tasks) => Promise<Result>): Promise<Result> {
    const done = await withinAllowance(loaded.config, ALLOWANCE, (watched) => run(localTasks(watched)))
    return done ? done.result : run(pool)
  }
  return {
    ...pool,
    render: (context, format, ...rest) =>
      definitionOf(format).usesThread
        ? draw(context, format, ...rest)
        : hereFirst((tasks) => tasks.render(context, format, ...rest)),
    answerPage: (...args) => hereFirst((tasks) => tasks.answerPage(...args)),
    validate: (...args) => hereFirst((tasks) => tasks.validate(...args)),
    streamStep: (...args) => hereFirst((tasks) => tasks.streamStep(...args)),
    streamEnding: (...args) => hereFirst((tasks) => tasks.streamEnding(...args)),
  }
}
