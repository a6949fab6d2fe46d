import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, relative, resolve } from 'node:path'
import { type BuildOptions, build, type Plugin } from 'esbuild'
import { minify } from 'terser'
import { write } from './files.ts'
import { writeLeanTables } from './lean-tables.ts'

const SOURCE = resolve('src/client/lean')
const OUTPUT = 'dist/assets/lean'

/** A heavy module's proxy fetches it when it is needed, or reads the build's tables. The model's waits for the parts. */
const PROXIES = new Map([
  [resolve('catalog/index.ts'), 'catalogs.ts'],
  [resolve('catalog/basic/index.ts'), 'basic.ts'],
  [resolve('catalog/basic/own-icons.ts'), 'own-icons.ts'],
  [resolve('src/define/from-zod.ts'), 'from-zod.ts'],
  [resolve('catalog/stand-ins/index.ts'), 'stand-ins.ts'],
  [resolve('catalog/basic/pattern.ts'), 'patterns.ts'],
  [resolve('src/view/markdown/parse.ts'), 'markdown.ts'],
  [resolve('src/input/v0-8.ts'), 'v0-8.ts'],
  [resolve('src/client/model.ts'), 'model.ts'],
])

const withProxies: Plugin = {
  name: 'with-proxies',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, importer, resolveDir }) => {
      const proxy = importer.startsWith(SOURCE) ? undefined : PROXIES.get(resolve(resolveDir, path))
      return proxy ? { path: resolve(SOURCE, 'proxies', proxy), sideEffects: false } : undefined
    }),
}

const read = (path: string): string => readFileSync(path, 'utf8')

const BARREL = resolve('src/view/index.ts')
/** The catalog modules of the core. Any other needs the late tables before it defines its components. */
const CORE_CATALOG = /catalog.basic.(?!(icon|media|modal|tabs)\.tsx)/

/**
 * esbuild puts all that a barrel reaches into its importer's chunk, so each catalog module gets a barrel of only the
 * names in its source. One that is wrongly left out fails the build as a missing export.
 */
const withOwnBarrels: Plugin = {
  name: 'with-own-barrels',
  setup(bundler) {
    bundler.onResolve({ filter: /src\/view\/index\.ts$/ }, ({ importer }) => ({
      path: BARREL,
      suffix: `?${relative('.', importer)}`,
      sideEffects: true,
    }))
    bundler.onLoad({ filter: /view.index\.ts$/ }, ({ suffix }) => {
      const words = new Set(read(suffix.slice(1)).match(/\w+/g))
      const exports = [...read(BARREL).matchAll(/^export \{([^}]*)\} (from .*)$/gm)].flatMap(([, names = '', from]) =>
        names
          .split(',')
          .filter((name) => words.has(name.trim()))
          .map((name) => `export { ${name} } ${from}`),
      )
      const tables = `import { addLateTables } from '../client/lean/late-tables.ts'; addLateTables()`
      return { loader: 'ts', contents: [...exports, CORE_CATALOG.test(suffix) ? '' : tables].join('\n') }
    })
  },
}

/** A page has its stylesheet already. */
const REWRITES: [file: RegExp, rewrite: (source: string) => string][] = [
  [/define.css-problems\.ts$/, () => 'export const cssProblems = () => []'],
  [/(catalog.basic|view.primitives).[\w-]+\.tsx$/, (source) => source.replace(/`\n\.a2ui[^`]*\n`/g, "''")],
  // An entry that reaches all of the core keeps the core in one chunk, which compresses better than six.
  [/lean.parts.[\w-]+\.ts$/, (source) => `${source}export { hydrate } from '../main.ts'`],
  [/client.chunk-reader\.ts$/, (source) => `${source}export { hydrate } from './lean/main.ts'`],
]

const withRewrites: Plugin = {
  name: 'with-rewrites',
  setup(bundler) {
    const unused = new Set(REWRITES)
    for (const rule of REWRITES) {
      const [filter, rewrite] = rule
      bundler.onLoad({ filter }, ({ path }) => {
        const source = read(path)
        const contents = rewrite(source)
        if (contents !== source) unused.delete(rule)
        return { loader: path.endsWith('x') ? 'tsx' : 'ts', contents }
      })
    }
    bundler.onEnd(() => ({
      errors: [...unused].map(([file]) => ({ text: `The rewrite of ${file} changes nothing. Correct or remove it.` })),
    }))
  },
}

/** The parts keep their names, so that the loader can fetch them beside `main.js`. */
export async function bundleLeanRuntime(options: BuildOptions, plugins: Plugin[]): Promise<void> {
  const parts = readdirSync(`${SOURCE}/parts`).map((file) => [basename(file, '.ts'), `${SOURCE}/parts/${file}`])
  rmSync(OUTPUT, { recursive: true, force: true })
  await writeLeanTables()
  const { metafile } = await build({
    ...options,
    entryPoints: { main: `${SOURCE}/main.ts`, ...Object.fromEntries(parts) },
    outdir: OUTPUT,
    format: 'esm',
    splitting: true,
    plugins: [withProxies, withOwnBarrels, withRewrites, ...plugins],
  })
  // Terser's output gzips smaller than esbuild's, which is worth its time for the chunk that every page loads.
  for (const [file, { inputs }] of Object.entries(metafile?.outputs ?? {}))
    if (inputs['src/client/lean/main.ts']?.bytesInOutput)
      write(file, (await minify(read(file), { module: true, ecma: 2020, compress: { passes: 2 } })).code as string)
}
