import type { Hono } from 'hono'
import { buildApp } from '../routes/app.ts'
import { isLoopback } from './assets/hosts.ts'
import { nodePlatform } from './node.ts'
import { type Renderer, rendererOf } from './renderer.ts'
import type { AppConfig } from './settings.ts'
import { createSetup, type RendererConfig } from './setup.ts'
import { localTasks } from './tasks.ts'

export { type ActionMessage, isActionAllowed } from './actions.ts'
export { A2uiError, type Diagnostic } from './diagnostics.ts'
export type { Results, Validation } from './formats.ts'
export type { Input } from './input/read.ts'
export type { Limits } from './limits.ts'
export type { RenderOptions } from './options.ts'
export type { ThemeOptions } from './view/theme.ts'
export type { AppConfig, Renderer, RendererConfig }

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
    isExposed: (c: { env?: { incoming?: { socket?: { localAddress?: string } } } }) =>
      !isLoopback(c.env?.incoming?.socket?.localAddress ?? 'localhost'),
  }
  return buildApp(() => host)
}
