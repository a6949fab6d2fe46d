import type { Hono } from 'hono'
import { buildApp } from '../routes/app.ts'
import type { Host } from '../routes/context.ts'
import { localTasks } from '../routes/tasks.ts'
import { Archive } from '../snapshots/archive.ts'
import { type Bucket, r2Store } from '../snapshots/stores/r2.ts'
import { isLoopback } from './assets/hosts.ts'
import { A2uiError } from './diagnostics.ts'
import { type Renderer, rendererOf } from './renderer.ts'
import { type AppConfig, withSettings } from './settings.ts'
import { createSetup, type RendererConfig } from './setup.ts'
import { type WorkerEnv, workerPlatform } from './worker-platform.ts'

export { isActionAllowed } from './actions.ts'
export { A2uiError, type WorkerEnv }

/**
 * Makes a renderer inside a Worker.
 *
 * @example
 * const { png } = await createRenderer({}, env).png(agentOutput)
 */
export const createRenderer = (config: RendererConfig, env: WorkerEnv): Renderer =>
  rendererOf(createSetup(config, workerPlatform(env)))

function noBucket(): never {
  throw new A2uiError(503, 'store_failed', 'The Worker has no store. Bind an R2 bucket as SNAPSHOTS in wrangler.toml.')
}

const NO_BUCKET: Bucket = { get: noBucket, put: noBucket, delete: noBucket, list: noBucket }

/**
 * Makes the HTTP API as a Hono app, to export or to mount. The Worker's vars override the config.
 * Its `scheduled` handler removes expired snapshots.
 *
 * @example
 * export default createApp({ catalogs: [acme] })
 */
export function createApp(given: AppConfig = {}): Hono & { scheduled(event: unknown, env: WorkerEnv): Promise<void> } {
  const hosts = new WeakMap<object, Host>()

  function hostOf(env: WorkerEnv): Host {
    const known = hosts.get(env)
    if (known) return known
    const config = withSettings(given, { ...env })
    const setup = createSetup(config, workerPlatform(env))
    const host: Host = {
      config,
      setup,
      tasks: localTasks(setup),
      archive: new Archive(typeof config.store === 'object' ? config.store : r2Store(env.SNAPSHOTS ?? NO_BUCKET)),
      // Cloudflare routes by host name, so a request to localhost can only be in local development.
      isExposed: (c) => !isLoopback(new URL(c.req.url).hostname),
    }
    hosts.set(env, host)
    return host
  }

  return Object.assign(
    buildApp(({ env }) => hostOf(env)),
    { scheduled: (_: unknown, env: WorkerEnv) => hostOf(env).archive.sweep() },
  )
}

export default createApp()
