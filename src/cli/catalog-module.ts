// Bundles the operator's module, with its packages, styles and assets, into one whose default export is a catalog.
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { BuildFailure, BuildOptions, BuildResult, Plugin } from 'esbuild'
import { builtInCatalogs } from '../../catalog/index.ts'
import { WINDOW_NAMES } from '../server-dom/window.ts'
import { hash } from '../shared/hash.ts'
import { catalogPackages } from './catalog-packages.ts'
import { UsageError } from './command.ts'
import { fontFiles } from './font-files.ts'
import { lowerCss } from './lower-css.ts'
import { nextFonts } from './next-fonts.ts'
import { reactPackages } from './react-packages.ts'

export interface CatalogModule {
  /** Imports nothing but this package and its own dependencies. */
  code: string
  /** The same without the stylesheet, which a page already has. */
  codeWithoutCss: string
  files: string[]
}

const ASSETS = 'png jpg jpeg gif webp avif svg ico woff woff2 ttf otf eot'.split(' ')

const BUNDLE = {
  bundle: true,
  write: false,
  metafile: true,
  outfile: 'catalog.js',
  format: 'esm',
  target: 'es2022',
  // The one bundle runs on Node, in a Worker and in a browser, so it takes no package's build for just one of them.
  platform: 'neutral',
  mainFields: ['module', 'main'],
  conditions: ['worker', 'module', 'style'],
  jsx: 'automatic',
  logLevel: 'silent',
  loader: { '.js': 'jsx', ...Object.fromEntries(ASSETS.map((kind) => [`.${kind}`, 'dataurl' as const])) },
} satisfies BuildOptions

/** `name` differs between modules, since one that we built may be bundled again. */
const globalsFor = (name: string): BuildOptions => ({
  banner: { js: `import { viewWindow as ${name} } from "a2ui-ssr/catalog";` },
  define: {
    // On a server the browser's global names lead to a window of our own.
    ...Object.fromEntries(WINDOW_NAMES.map((global) => [global, `${name}.${global}`])),
    // The operator's environment stays out of a module that goes to browsers.
    'process.env.NODE_ENV': '"production"',
    'process.env': '{}',
    'import.meta.env': '{}',
  },
})

/** A stylesheet may name files that only the app's own server has. */
const appStyles: Plugin = {
  name: 'app-styles',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\// }, ({ path, kind }) =>
      kind === 'url-token' || (kind === 'import-rule' && !existsSync(path)) ? { path, external: true } : undefined,
    ),
}

/** A view may import Tailwind's input. What comes out of that is the stylesheet that was named. */
const withoutTailwindInput = (stylesheets: string[]): Plugin => ({
  name: 'without-tailwind-input',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => {
      if (!/^\s*@(tailwind\s|import\s+["']tailwindcss)/m.test(readFileSync(path, 'utf8'))) return undefined
      if (stylesheets.length && !stylesheets.some((sheet) => realpathSync(sheet) === path))
        return { contents: '', loader: 'css' }
      throw new Error(`${basename(path)} is Tailwind's input. Build it with Tailwind, and give the result to --css`)
    }),
})

/** Vite's template keeps its paths in a file that tsconfig.json only refers to. */
function viteTsconfig(folder: string): string | undefined {
  if (existsSync(join(folder, 'tsconfig.app.json'))) return join(folder, 'tsconfig.app.json')
  const isTop = existsSync(join(folder, 'tsconfig.json')) || dirname(folder) === folder
  return isTop ? undefined : viteTsconfig(dirname(folder))
}

/** A file such as `src/acme/renderers.tsx` is better known by its folder. */
function nameOf(path: string): string {
  const stem = basename(path).replace(/\.\w+$/, '')
  const name = /^(index|entry|catalog|renderers?)$/.test(stem) ? basename(dirname(path)) : stem
  if (builtInCatalogs.some((catalog) => catalog.name === name)) return `custom-${name}`
  return name.replace(/[^\w.-]+/g, '-') || 'custom'
}

function explain(file: string, { errors, message }: BuildFailure): never {
  const { text = message, location } = errors?.[0] ?? {}
  const where =
    location && !/^<stdin>$|esbuild|dist.chunks/.test(location.file) ? ` (${location.file}, line ${location.line})` : ''
  const advice = /^Could not resolve/.test(text)
    ? " Install the app's packages, and check the path. A view cannot use Node's own modules."
    : ''
  throw new UsageError(`Cannot load ${file}: ${text}${where}.${advice}`)
}

export async function bundleCatalog(
  file: string,
  stylesheets: string[] = [],
  wrapper?: string,
): Promise<CatalogModule> {
  const missing = [file, ...stylesheets, ...(wrapper ? [wrapper] : [])].find((one) => !existsSync(one))
  if (missing) throw new UsageError(`Cannot read ${missing}: there is no such file.`)
  const { build } = await import('esbuild')
  const path = resolve(file)
  const contents = `import { adoptCatalog } from 'a2ui-ssr/catalog'
${stylesheets.map((sheet) => `import ${JSON.stringify(resolve(sheet))}`).join('\n')}
import * as exported from ${JSON.stringify(path)}
${wrapper ? `import * as wrapper from ${JSON.stringify(resolve(wrapper))}` : 'const wrapper = undefined'}
export default adoptCatalog(exported, ${JSON.stringify(nameOf(path))}, a2uiStylesheet, { wrapper })`
  const bundle = (options: BuildOptions): Promise<BuildResult> =>
    build({
      ...BUNDLE,
      ...globalsFor(`a2uiWindow_${hash(readFileSync(path, 'utf8')).toString(36)}`),
      tsconfig: viteTsconfig(dirname(path)),
      stdin: { contents, resolveDir: dirname(path) },
      ...options,
    })
  const plugins = [
    reactPackages,
    catalogPackages,
    nextFonts(),
    fontFiles(dirname(path)),
    appStyles,
    withoutTailwindInput(stylesheets),
  ]
  const ours = ['a2ui-ssr', 'preact']
  // A module of our own kind takes our Zod and plain Preact, as a config file does.
  let isOurKind = false
  const noteKind: Plugin = {
    name: 'note-kind',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^a2ui-ssr\/catalog$/ }, ({ importer, namespace }) => {
        isOurKind ||= namespace === 'file' && existsSync(importer)
        return undefined
      }),
  }
  const asReact = bundle({ external: ours, plugins: [noteKind, ...plugins] })
  await asReact.catch(() => undefined)
  const { outputFiles = [], metafile } = await (isOurKind
    ? bundle({ external: [...ours, 'zod'], jsxImportSource: 'preact', plugins })
    : asReact
  ).catch((failure) => explain(file, failure))
  const output = (kind: string): string => outputFiles.find((one) => one.path.endsWith(kind))?.text ?? ''
  const css =
    output('.css') &&
    (await lowerCss(output('.css'), stylesheets[0] ?? file).catch((failure) => explain(file, failure)))
  const withCss = (text: string): string => `const a2uiStylesheet = ${JSON.stringify(text)};\n${output('.js')}`
  return {
    code: withCss(css),
    codeWithoutCss: withCss(''),
    files: Object.keys(metafile?.inputs ?? {}).filter((input) => !input.includes('node_modules') && existsSync(input)),
  }
}
