import { readdirSync } from 'node:fs'
import { type BuildOptions, build, type Plugin } from 'esbuild'

/** Leaves each typesetting library out of a bundle, which imports it from `pathOf(kind)` when a text needs it. */
export const withoutTypesetters = (pathOf: (kind: string) => string): Plugin => ({
  name: 'without-typesetters',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/\w+\/index\.ts$/ }, ({ path, importer }) =>
      /typeset.libraries\.ts$/.test(importer) ? { path: pathOf(path.split('/')[1] ?? ''), external: true } : undefined,
    ),
})

/** Makes one file of each, which serves Node, a Worker and a browser. Returns the files that went into them. */
export async function bundleTypesetters(options: BuildOptions): Promise<string[]> {
  const folders = readdirSync('src/typeset', { withFileTypes: true }).filter((entry) => entry.isDirectory())
  const { metafile } = await build({
    ...options,
    entryPoints: Object.fromEntries(folders.map(({ name }) => [name, `src/typeset/${name}/index.ts`])),
    outdir: 'dist/assets/typeset',
    format: 'esm',
  })
  return Object.keys(metafile?.inputs ?? {})
}
