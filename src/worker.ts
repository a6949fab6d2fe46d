import type { Hono } from 'hono'
import { buildApp } from '../routes/app.ts'
import type { Host } from '../routes/context.ts'
import { isLoopback } from './assets/hosts.ts'
import type { Platform } from './platform.ts'
import { type Renderer, rendererOf } from './renderer.ts'
import { type AppConfig, withSettings } from './settings.ts'
import { createSetup, type RendererConfig } from './setup.ts'
import { localTasks } from './tasks.ts'
// The build puts these beside the bundle, and wrangler compiles them: workerd compiles no wasm at run time.
import callback from './wasm/callback.wasm'
import harfbuzz from './wasm/harfbuzz.wasm'
import layout from './wasm/layout.wasm'
import resvg from './wasm/resvg.wasm'
import webp from './wasm/webp.wasm'

export { isActionAllowed } from './actions.ts'
export { A2uiError } from './diagnostics.ts'

/** The bindings that the Worker uses, beside the `A2UI_*` vars. */
export interface WorkerEnv {
  /** Static assets that hold the package's `dist/assets`. */
  ASSETS: { fetch(url: string): Promise<Response> }
}

const workerPlatform = (env: WorkerEnv): Platform => ({
  async readAsset(path) {
    if (!env.ASSETS)
      throw new Error(
        'The Worker has no ASSETS binding. Bind [assets] to node_modules/a2ui-ssr/dist/assets in wrangler.toml.',
      )
    const response = await env.ASSETS.fetch(`https://assets.invalid/${path}`)
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined
  },
  wasm: async (name) => ({ callback, harfbuzz, layout, resvg, webp })[name],
  deflate: async (bytes) =>
    new Uint8Array(
      await new Response(new Response(bytes).body?.pipeThrough(new CompressionStream('deflate'))).arrayBuffer(),
    ),
  // A deployed Worker's `fetch` reaches no private network.
  fetch: (url, init) => fetch(url, init),
})

/**
 * Makes a renderer inside a Worker.
 *
 * @example
 * const { png } = await createRenderer({}, env).png(agentOutput)
 */
export const createRenderer = (config: RendererConfig, env: WorkerEnv): Renderer =>
  rendererOf(createSetup(config, workerPlatform(env)))

/**
 * Makes the HTTP API as a Hono app, to export or to mount. The Worker's vars override the config.
 *
 * @example
 * export default createApp({ catalogs: [acme] })
 */
export function createApp(given: AppConfig = {}): Hono {
  const hosts = new WeakMap<object, Host>()
  return buildApp(({ env }) => {
    const known = hosts.get(env)
    if (known) return known
    const config = withSettings(given, env)
    const setup = createSetup(config, workerPlatform(env))
    // Cloudflare routes by host name, so a request to localhost can only be in local development.
    const host: Host = {
      config,
      setup,
      tasks: localTasks(setup),
      isExposed: (c) => !isLoopback(new URL(c.req.url).hostname),
    }
    hosts.set(env, host)
    return host
  })
}

export default createApp()
