import type { Hono } from 'hono'
import { buildApp } from '../../routes/app.ts'
import type { AppConfig } from '../../routes/app-config.ts'
import { warnOfUnknownKeys } from '../../routes/config-keys.ts'
import { storeOf, type WorkerEnv, workerServices } from '../adapters/worker.ts'
import { workerPlatform } from '../platform/worker.ts'
import { type Renderer, rendererOf } from '../render/renderer.ts'
import { type RendererConfig, resolveConfig } from '../settings/config.ts'

export { readAction } from '../actions/read.ts'
export { isActionAllowed } from '../protocol/actions.ts'
export { A2uiError } from './public-error.ts'
export type * from './public-types.ts'
export type { WorkerEnv }

/**
 * Makes a renderer inside a Worker.
 *
 * @example
 * const { png } = await createRenderer({}, env).png(agentOutput)
 */
export function createRenderer(config: RendererConfig & Pick<AppConfig, 'store'>, env: WorkerEnv): Renderer {
  warnOfUnknownKeys('createRenderer', config)
  const { archive, lacksStore } = storeOf(config, env)
  const keepCard = lacksStore ? undefined : archive.saveCard
  return rendererOf({ ...resolveConfig(config, workerPlatform(env)), keepCard })
}

/**
 * Makes the HTTP API as a Hono app, to export or to mount. The Worker's vars override the config.
 * Its `scheduled` handler removes expired snapshots and answers.
 *
 * @example
 * export default createApp({ catalogs: [acme] })
 */
export function createApp(config: AppConfig = {}): Hono & { scheduled(event: unknown, env: WorkerEnv): Promise<void> } {
  warnOfUnknownKeys('createApp', config)
  const servicesOf = workerServices(config)
  return Object.assign(
    buildApp(({ env }) => servicesOf(env)),
    { scheduled: (_: unknown, env: WorkerEnv) => servicesOf(env).archive.sweep() },
  )
}

export default createApp()
