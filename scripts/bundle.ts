import { rmSync } from 'node:fs'
import { build } from 'esbuild'
import { hashDrawingCode } from './drawing-code.ts'
import { write } from './files.ts'
import { withoutTypesetters } from './typesetters.ts'

/** The package's entries share chunks, so that a catalog and a renderer see the same Preact contexts. */
export async function bundleLibrary(): Promise<void> {
  rmSync('dist/chunks', { recursive: true, force: true })
  const { outputFiles } = await build({
    entryPoints: {
      index: 'src/entries/node.ts',
      worker: 'src/entries/worker.ts',
      catalog: 'src/entries/catalog.ts',
      compat: 'src/entries/compat.ts',
      client: 'src/entries/client.ts',
      react: 'src/entries/react.ts',
      vitest: 'src/entries/vitest.ts',
      cli: 'src/cli/main.ts',
      takumi: 'src/targets/picture/takumi/process.ts',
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
    plugins: [withoutTypesetters((kind) => `#typeset/${kind}`)],
    define: { DRAWING_CODE: JSON.stringify(await hashDrawingCode()) },
    write: false,
    logLevel: 'error',
  })
  // No chunk has side effects, and a user's bundler would warn of each import that is only for them.
  for (const { path, text } of outputFiles) write(path, text.replace(/^import "\.\/[^"]+";\n/gm, ''))
}
