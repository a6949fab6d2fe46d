import type { Hono } from 'hono'
import { buildApp } from '../../routes/app.ts'
import type { AppConfig } from '../../routes/app-config.ts'
import { warnOfUnknownKeys } from '../../routes/config-keys.ts'
import { nodeServices } from '../adapters/node.ts'
import { type Renderer, rendererOf } from '../render/renderer.ts'
import type { RendererConfig } from '../settings/config.ts'

export { readAction } from '../actions/read.ts'
export { isActionAllowed } from '../protocol/actions.ts'
export { A2uiError } from './public-error.ts'
export type * from './public-types.ts'

/**
 * Makes a renderer, with one method for each format.
 *
 * @example
 * const { png } = await createRenderer().png(agentOutput, { theme: 'dark' })
 */
export function createRenderer(config: RendererConfig & Pick<AppConfig, 'store'> = {}): Renderer {
  warnOfUnknownKeys('createRenderer', config)
  const { config: resolved, archive } = nodeServices(config)
  return rendererOf({ ...resolved, keepCard: archive.saveCard })
}

/**
 * Makes the HTTP API as a Hono app, to serve or to mount.
 *
 * @example
 * new Hono().route('/a2ui', createApp({ apiKey }))
 */
export function createApp(config: AppConfig = {}): Hono {
  warnOfUnknownKeys('createApp', config)
  const services = nodeServices(config)
  return buildApp(() => services)
}
