import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Miniflare } from 'miniflare'
import { Agent, fetch } from 'undici'
import { unstable_getMiniflareWorkerOptions } from 'wrangler'
import { OFFLINE, ROOT, scratch, WRANGLER } from '../test/support/processes.ts'

export const wrangler = (...args) =>
  execFileSync(process.execPath, [WRANGLER, ...args], {
    cwd: ROOT,
    env: { ...process.env, ...OFFLINE },
    encoding: 'utf8',
    stdio: 'pipe',
  })

/**
 * The bundle that would be deployed, in workerd, with no dev proxy before it. A busy workerd closes connections
 * that have been idle for 5 s even as a request arrives on them, so `post` opens a new one each time.
 */
export async function startWorkerd(vars) {
  const folder = scratch()
  wrangler('deploy', '--dry-run', '--outdir', folder)
  const wasm = readdirSync(folder).filter((file) => file.endsWith('.wasm'))
  const { workerOptions } = unstable_getMiniflareWorkerOptions(join(ROOT, 'wrangler.toml'))
  const miniflare = new Miniflare({
    ...workerOptions,
    name: 'ours',
    bindings: vars,
    modulesRoot: folder,
    modules: [
      { type: 'ESModule', path: join(folder, 'worker.js') },
      ...wasm.map((file) => ({ type: 'CompiledWasm', path: join(folder, file) })),
    ],
    host: '127.0.0.1',
    cf: false,
    inspectorPort: 0,
    handleRuntimeStdio(stdout, stderr) {
      stdout.resume()
      stderr.pipe(process.stderr)
    },
  })
  const url = (await miniflare.ready).origin
  const dispatcher = new Agent({ pipelining: 0 })
  return {
    url,
    inspectorUrl: new URL('/core:user:ours', await miniflare.getInspectorURL()),
    post: (path, body) =>
      fetch(url + path, { method: 'POST', dispatcher, body: typeof body === 'string' ? body : JSON.stringify(body) }),
    stop: () => miniflare.dispose(),
  }
}
