import { rmSync } from 'node:fs'
import { build } from 'esbuild'

/** The package's entries share chunks, so that a catalog and a renderer see the same Preact contexts. */
export async function bundleLibrary(): Promise<void> {
  rmSync('dist/chunks', { recursive: true, force: true })
  await build({
    entryPoints: {
      index: 'src/index.ts',
      worker: 'src/worker.ts',
      catalog: 'src/catalog.ts',
      client: 'src/client/index.ts',
      vitest: 'src/vitest.ts',
      cli: 'src/cli/main.ts',
      thread: 'src/cli/thread.ts',
    },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2023',
    packages: 'external',
    external: ['*.wasm'],
    logLevel: 'error',
  })
}
