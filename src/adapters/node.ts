import type { Context } from 'hono'
import type { AppConfig } from '../../routes/app-config.ts'
import type { AppServices } from '../../routes/context.ts'
import { localTasks } from '../../routes/tasks.ts'
import { Archive } from '../../snapshots/archive.ts'
import { storeOnNode } from '../../snapshots/stores/directory.ts'
import { isLoopback } from '../assets/hosts.ts'
import { nodePlatform } from '../platform/node.ts'
import { resolveConfig } from '../settings/config.ts'

/** Hono's Node server passes the socket along. A request without one, such as `app.request()`, is from this process. */
const isExposed = (c: Context): boolean => !isLoopback(c.env?.incoming?.socket?.localAddress ?? 'localhost')

/** The services of an app on Node that draws on the calling thread. */
export function nodeServices(appConfig: AppConfig): AppServices {
  const config = resolveConfig(appConfig, nodePlatform(appConfig))
  return { appConfig, config, tasks: localTasks(config), archive: new Archive(storeOnNode(appConfig.store)), isExposed }
}
