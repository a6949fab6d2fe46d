import { type AppConfig, withVariables } from '../../routes/app-config.ts'
import type { AppServices } from '../../routes/context.ts'
import { localTasks } from '../../routes/tasks.ts'
import { Archive } from '../../snapshots/archive.ts'
import { type Bucket, r2Store } from '../../snapshots/stores/r2.ts'
import { isLoopback } from '../assets/hosts.ts'
import { type AssetsBinding, workerPlatform } from '../platform/worker.ts'
import { resolveConfig } from '../settings/config.ts'
import { A2uiError } from '../shared/diagnostics.ts'

/** The bindings that the Worker uses, beside the `A2UI_*` vars. */
export interface WorkerEnv extends AssetsBinding {
  /** The R2 bucket for stored snapshots. */
  SNAPSHOTS?: Bucket
}

function noBucket(): never {
  throw new A2uiError(503, 'store_failed', 'The Worker has no store. Bind an R2 bucket as SNAPSHOTS in wrangler.toml.')
}

const NO_BUCKET: Bucket = { get: noBucket, put: noBucket, delete: noBucket, list: noBucket }

export const storeOf = ({ store }: AppConfig, env: WorkerEnv): Pick<AppServices, 'archive' | 'lacksStore'> => ({
  archive: new Archive(typeof store === 'object' ? store : r2Store(env.SNAPSHOTS ?? NO_BUCKET)),
  lacksStore: typeof store !== 'object' && !env.SNAPSHOTS,
})

function createServices(given: AppConfig, env: WorkerEnv): AppServices {
  const appConfig = withVariables(given, { ...env })
  const config = resolveConfig(appConfig, workerPlatform(env))
  return {
    appConfig,
    config,
    tasks: localTasks(config),
    ...storeOf(appConfig, env),
    // Cloudflare routes by host name, so a request to localhost can only be in local development.
    isExposed: (c) => !isLoopback(new URL(c.req.url).hostname),
  }
}

/** A Worker learns its bindings only with an event, so the services are made on first use and kept for each `env`. */
export function workerServices(given: AppConfig): (env: WorkerEnv) => AppServices {
  const made = new WeakMap<WorkerEnv, AppServices>()
  return (env) => {
    const services = made.get(env) ?? createServices(given, env)
    made.set(env, services)
    return services
  }
}
