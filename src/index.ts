import type { Hono } from 'hono'
import { buildApp } from '../routes/app.ts'
import { localTasks } from '../routes/tasks.ts'
import { Archive } from '../snapshots/archive.ts'
import { storeOnNode } from '../snapshots/stores/directory.ts'
import { isLoopback } from './assets/hosts.ts'
import { nodePlatform } from './node.ts'
import { type Renderer, rendererOf } from './renderer.ts'
import type { AppConfig, RequestLog } from './settings.ts'
import { createSetup, type RendererConfig } from './setup.ts'

export type { SnapshotStore } from '../snapshots/stores/store.ts'
export { type ActionMessage, isActionAllowed } from './actions.ts'
export { A2uiError, type Diagnostic } from './diagnostics.ts'
export type { Results, Validation } from './formats.ts'
export type { Input } from './input/read.ts'
export type { Limits } from './limits.ts'
export type { RenderOptions } from './options.ts'
export type { ThemeOptions } from './view/theme.ts'
export type { AppConfig, Renderer, RendererConfig, RequestLog }

/**
 * Makes a renderer, with one method for each format.
 *
 * @example
 * const { png } = await createRenderer().png(agentOutput, { theme: 'dark' })
 */
export const createRenderer = (config: RendererConfig = {}): Renderer => rendererOf(createSetup(config, nodePlatform()))

/**
 * Makes the HTTP API as a Hono app, to serve or to mount.
 *
 * @example
 * new Hono().route('/a2ui', createApp({ apiKey }))
 */
export function createApp(config: AppConfig = {}): Hono {
  const setup = createSetup(config, nodePlatform())
  const host = {
    config,
    setup,
    tasks: localTasks(setup),
    archive: new Archive(storeOnNode(config.store)),
    isExposed: (c: { env?: { incoming?: { socket?: { localAddress?: string } } } }) =>
      !isLoopback(c.env?.incoming?.socket?.localAddress ?? 'localhost'),
  }
  return buildApp(() => host)
}
