import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { ROOT } from './processes.ts'

export const DIST = join(ROOT, 'dist')

/** What Miniflare needs to run a Worker whose source may import the built `./worker.js`. */
export async function workerModules(contents): Promise<any[]> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: DIST },
    bundle: true,
    format: 'esm',
    conditions: ['workerd'],
    external: ['*.wasm'],
    write: false,
  })
  const wasm = readdirSync(join(DIST, 'wasm')).map((file) => ({ type: 'CompiledWasm', path: join(DIST, 'wasm', file) }))
  return [{ type: 'ESModule', path: join(DIST, 'bundle.js'), contents: outputFiles[0].text }, ...wasm]
}
