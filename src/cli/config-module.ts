// A config file is the operator's own code. It is compiled here so that it can be TypeScript with JSX.
import { realpathSync } from 'node:fs'
import { dirname, isAbsolute, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { BuildFailure, BuildOptions, Plugin } from 'esbuild'
import type { Catalog } from '../define/catalog.ts'
import type { CatalogModule } from './catalog-module.ts'
import { UsageError } from './command.ts'

/** These must be our own copies, or a view's hooks and context would belong to another Preact. */
const SHARED = /^(a2ui-ssr|preact|zod)(\/|$)/

const COMPILE: BuildOptions = {
  bundle: true,
  write: false,
  format: 'esm',
  logLevel: 'silent',
  loader: { '.JSON': 'json' },
  tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact' } },
}

async function compile(file: string, contents: string, options: BuildOptions): Promise<string> {
  const { build } = await import('esbuild')
  const result = await build({ ...COMPILE, ...options, stdin: { contents, resolveDir: process.cwd() } }).catch(
    ({ errors, message }: BuildFailure) => {
      const { text = message, location } = errors?.[0] ?? {}
      const where = location && location.file !== '<stdin>' ? ` (${location.file}, line ${location.line})` : ''
      throw new UsageError(`Cannot load ${file}: ${text}${where}.`)
    },
  )
  return result.outputFiles?.[0]?.text ?? ''
}

const importAll = (files: string[]): string =>
  `${files.map((file, index) => `import * as m${index} from ${JSON.stringify(file)}`).join('\n')}
const exported = [${files.map((_, index) => `m${index}`)}].flatMap(Object.values).flat()`

/** Leaves packages to Node, by their full paths, and notes the files that define catalogs. */
const forNode = (catalogFiles: Set<string>): Plugin => ({
  name: 'for-node',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, async ({ path, importer, kind, resolveDir, pluginData }) => {
      if (pluginData || isAbsolute(path)) return undefined
      if (path === 'a2ui-ssr/catalog') catalogFiles.add(importer)
      if (SHARED.test(path)) return { path: import.meta.resolve(path), external: true }
      const found = await bundler.resolve(path, { importer, kind, resolveDir, pluginData: true })
      return found.external || found.errors.length || found.path.endsWith('.json')
        ? undefined
        : { path: pathToFileURL(found.path).href, external: true }
    })
  },
})

export interface ConfigModule {
  config: unknown
  /** The other files that define catalogs. Unlike the config, which may hold a key, they can go to a browser. */
  catalogFiles: string[]
  /** All that those files export. */
  exported: unknown[]
}

function run<Exports>(file: string, code: string): Promise<Exports> {
  // Without a name, each line of a stack trace would hold the whole module.
  const named = `${code}\n//# sourceURL=${pathToFileURL(file).href}`
  return import(`data:text/javascript;base64,${Buffer.from(named).toString('base64')}`).catch((error: Error) => {
    throw new UsageError(`Cannot load ${file}: ${error.message.replace(/data:text\/javascript\S+/g, file)}`)
  })
}

export async function importConfig(file: string): Promise<ConfigModule> {
  const path = resolve(file)
  const found = new Set<string>()
  const options: BuildOptions = {
    platform: 'node',
    plugins: [forNode(found)],
    define: {
      'import.meta.url': JSON.stringify(pathToFileURL(path).href),
      'import.meta.dirname': JSON.stringify(dirname(path)),
    },
  }
  const entry = `export { default as config } from ${JSON.stringify(path)}`
  await compile(file, entry, options)
  const catalogFiles = [...found].filter((other) => other !== path && other !== realpathSync(path))
  const code = await compile(file, `${entry}\n${importAll(catalogFiles)}\nexport { exported }`, options)
  const module = await run<ConfigModule>(file, code)
  return { config: module.config, exported: module.exported, catalogFiles }
}

export async function importCatalog(file: string, { code }: CatalogModule): Promise<Catalog> {
  const linked = await compile(file, code, { platform: 'node', plugins: [forNode(new Set())] })
  return (await run<{ default: Catalog }>(file, linked)).default
}

/** A browser runtime whose `hydrate` knows the catalogs with these ids, from the files or from their JSON. */
export function bundleRuntime(
  catalogFiles: string[],
  ids: string[],
  jsonCatalogs: { json: unknown; name?: string }[],
  modules: CatalogModule[],
): Promise<string> {
  const contents = `import { hydrate as plain } from 'a2ui-ssr/client'
import { loadCatalog } from 'a2ui-ssr/catalog'
${importAll([...catalogFiles, ...modules.map((_, index) => `bundled:${index}`)])}
const known = [...exported, ...${JSON.stringify(jsonCatalogs)}.map(({ json, name }) => loadCatalog(json, { name }))]
const catalogs = ${JSON.stringify(ids)}.flatMap((id) => known.find((one) => one?.id === id && one.components) ?? [])
export const hydrate = (element, state, options) => plain(element, state, { catalogs, ...options })`
  const shared: Plugin = {
    name: 'shared',
    setup(bundler) {
      bundler.onResolve({ filter: SHARED }, ({ path, importer }) =>
        /web_core|zod-to-json-schema/.test(importer) ? undefined : { path: fileURLToPath(import.meta.resolve(path)) },
      )
      // The typesetters stay among the assets, beside the runtime.
      bundler.onResolve({ filter: /^#typeset\// }, ({ path }) => ({ path: `./${path.slice(1)}.js`, external: true }))
    },
  }
  const bundled: Plugin = {
    name: 'bundled',
    setup(bundler) {
      bundler.onResolve({ filter: /^bundled:/ }, ({ path }) => ({
        path: path.replace(/\D+/, ''),
        namespace: 'bundled',
      }))
      bundler.onLoad({ filter: /./, namespace: 'bundled' }, ({ path }) => ({
        contents: modules[Number(path)]?.codeWithoutCss,
      }))
    },
  }
  return compile('the catalogs for the browser', contents, {
    minify: true,
    target: 'es2022',
    plugins: [bundled, shared],
  })
}
