// next/font works only in Next's compiler. While a team's module is bundled, each call of it becomes a stylesheet here.
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { runInNewContext } from 'node:vm'
import type { Plugin } from 'esbuild'
import { foldersFrom } from './font-files.ts'

interface LocalFile {
  path: string
  weight?: string
  style?: string
}

interface Options {
  src?: string | LocalFile[]
  weight?: string | string[]
  style?: string | string[]
  axes?: string[]
  variable?: string
  fallback?: string[]
}

interface Call {
  /** What the module exports it as: a Google font's name, or `default`. */
  name: string
  options: Options
}

interface Declared {
  family: string
  faces: string
}

const NEXT_FONT = /^(next|@next)\/font\/(google|local)$/

/** Next allows only literals as options, so they can be read from the source. */
function callsIn(source: string, module: string): Call[] {
  const imports = source.matchAll(new RegExp(`import\\s*(\\{[^}]*\\}|[\\w$]+)\\s*from\\s*["']${module}["']`, 'g'))
  return [...imports].flatMap(([, clause = '']) =>
    [...clause.matchAll(/([\w$]+)(?:\s+as\s+([\w$]+))?/g)].flatMap(([, name = '', local = name]) => {
      const call = new RegExp(`=\\s*${local.replaceAll('$', '\\$')}\\(\\s*(\\{.*?\\})?[\\s,]*\\)`, 'gs')
      return Array.from(source.matchAll(call), ([, literal = '{}']) => ({
        name: clause.startsWith('{') ? name : 'default',
        options: runInNewContext(`(${literal})`),
      }))
    }),
  )
}

function localFont({ src = [], weight, style }: Options): Declared {
  const files = typeof src === 'string' ? [{ path: src }] : src
  const family = basename(files[0]?.path ?? 'font').replace(/\.\w+$/, '')
  const faces = files.map((file: LocalFile) => {
    const weights = file.weight ?? weight
    return `@font-face{font-family:"${family}";${weights ? `font-weight:${weights};` : ''}font-style:${file.style ?? style ?? 'normal'};src:url(${JSON.stringify(file.path)})}`
  })
  return { family, faces: faces.join('\n') }
}

/** Next downloads a Google font as it builds. We take it from Fontsource's package, if the app has that. */
function googleFont(
  { name, options: { weight = 'variable', style = 'normal', axes = [] } }: Call,
  folder: string,
): Declared {
  const family = name.replaceAll('_', ' ')
  const id = family.toLowerCase().replaceAll(' ', '-')
  const sheet = (scope: string, stems: string[], slant: string): string | undefined =>
    foldersFrom(folder)
      .flatMap((above) => stems.map((stem) => join(above, 'node_modules', scope, id, `${stem}${slant}.css`)))
      .find((file) => existsSync(file))
  const variableStems = [axes.length > 1 ? 'full' : (axes[0]?.toLowerCase() ?? 'wght'), 'wght']
  const weights = weight === 'variable' ? [100, 200, 300, 400, 500, 600, 700, 800, 900] : [weight].flat()
  const sheets = [style].flat().flatMap((one) => {
    const slant = one === 'italic' ? '-italic' : ''
    const variable = sheet('@fontsource-variable', variableStems, slant)
    const fixed = weights.flatMap((each) => sheet('@fontsource', [`${each}`], slant) ?? [])
    return variable && (weight === 'variable' || !fixed.length) ? [variable] : fixed
  })
  const faces = sheets.map((file) =>
    readFileSync(file, 'utf8')
      .replace(/font-family:[^;]*/g, `font-family:"${family}"`)
      .replace(/url\(\.\/([^)]*)\)/g, (_, path: string) => `url(${JSON.stringify(join(dirname(file), path))})`),
  )
  return { family, faces: faces.join('\n') }
}

/** What a call returns, and the CSS behind it. The variable is on the root too, where the app's layout would put it. */
function fontOf(call: Call, folder: string): { result: object; css: string } {
  const { variable, fallback = [], weight, style } = call.options
  const { family, faces } = call.name === 'default' ? localFont(call.options) : googleFont(call, folder)
  const fontFamily = [`'${family}'`, ...fallback].join(', ')
  const fontWeight = (typeof weight === 'string' && Number(weight)) || undefined
  const fontStyle = typeof style === 'string' ? style : undefined
  const className = `font-${family}-${fontWeight ?? ''}${fontStyle ?? ''}`.replace(/\W+/g, '-')
  const own = `${fontWeight ? `font-weight:${fontWeight};` : ''}${fontStyle ? `font-style:${fontStyle};` : ''}`
  return {
    result: { className, style: { fontFamily, fontWeight, fontStyle }, variable: variable && `${className}-variable` },
    css: `${faces}.${className}{${own}font-family:${fontFamily}}${variable ? `:root,.${className}-variable{${variable}:${fontFamily}}` : ''}`,
  }
}

export function nextFonts(): Plugin {
  /** Each importer gets a module and a stylesheet of its own, which go by its place here. */
  const uses: { module: string; importer: string; css?: string }[] = []
  const useOf = (path: string): (typeof uses)[number] => uses[Number.parseInt(path, 10)] as (typeof uses)[number]
  return {
    name: 'next-fonts',
    setup(bundler) {
      bundler.onResolve({ filter: NEXT_FONT }, ({ path, importer }) => ({
        path: `${uses.push({ module: path, importer }) - 1}.js`,
        namespace: 'next-font',
      }))
      bundler.onResolve({ filter: /^\d+\.css$/, namespace: 'next-font' }, ({ path }) => ({
        path,
        namespace: 'next-font',
      }))
      bundler.onLoad({ filter: /js$/, namespace: 'next-font' }, ({ path }) => {
        const use = useOf(path)
        const calls = callsIn(readFileSync(use.importer, 'utf8'), use.module)
        const fonts = calls.map((call) => ({ key: JSON.stringify(call), ...fontOf(call, dirname(use.importer)) }))
        use.css = fonts.map(({ css }) => css).join('\n')
        const exports = [...new Set(calls.map(({ name }) => name))].map(
          (name) => `const _${name} = (options = {}) => results[JSON.stringify({ name: '${name}', options })]
            export { _${name} as ${name} }`,
        )
        const results = JSON.stringify(Object.fromEntries(fonts.map(({ key, result }) => [key, result])))
        return {
          contents: `import '${path.replace('.js', '.css')}'\nconst results = ${results}\n${exports.join('\n')}`,
        }
      })
      bundler.onLoad({ filter: /css$/, namespace: 'next-font' }, ({ path }) => {
        const { css, importer } = useOf(path)
        return { contents: css, loader: 'css', resolveDir: dirname(importer) }
      })
    },
  }
}
