import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { type BuildOptions, build, type Plugin } from 'esbuild'
import { type MinifyOptions, minify } from 'terser'
import type { Catalog } from '../src/define/catalog.ts'
import { FORMATS, WIDGETS } from '../src/protocol/runtime-parts.ts'
import { resolveLimits } from '../src/shared/limits.ts'
import { write } from './files.ts'

const SOURCE = 'src/client/lean'
const OUTPUT = 'dist/assets/lean'
/** The limits of work that a browser never does, such as painting a picture or decoding an image. */
const SERVER_LIMIT = /^(picture|pdf|email|chat|takumi|font|answer|transcript|download|decoded|totalImage|image)[A-Z]/

const withoutServerLimits: Plugin = {
  name: 'without-server-limits',
  setup: (bundler) =>
    bundler.onLoad({ filter: /default-limits\.json$/ }, () => ({
      loader: 'json',
      contents: JSON.stringify(resolveLimits(), (name, value) => (SERVER_LIMIT.test(name) ? undefined : value)),
    })),
}

/** Terser's output gzips smaller than esbuild's, and smaller again the second time. That is for what every page loads. */
export async function squeezed(source: string, options: MinifyOptions = {}): Promise<string> {
  const once = async (code: string): Promise<string> =>
    (await minify(code, { ...options, ecma: 2020, compress: { passes: 2 } })).code as string
  return once(await once(source))
}

/** Descriptions are for agents. The browser only validates. */
const writeTable = (name: string, table: object): void =>
  write(
    `generated/${name}.json`,
    JSON.stringify(table, (key, value) => (key === 'description' && typeof value === 'string' ? undefined : value)),
  )

const withoutCode = ({ components, functions }: Catalog): object => ({
  components: [...components].map(([name, { component, ...entry }]) => [name, entry]),
  functions: [...functions].map(([name, { implementation, ...entry }]) => [name, entry]),
})

/** Works out the basic catalog's schemas, its catalog.json files and the limits, so that a page needs no code for them. */
async function writeTables(): Promise<void> {
  const { basicCatalog, basicCatalogV1, basicViews } = await import('../catalog/basic/index.ts')
  const { basicFunctions } = await import('../catalog/basic/functions.ts')
  const schemas = [
    ...basicViews.map(({ name, props, zod }) => {
      if (zod.parse) throw new Error(`${name} has a prop that only Zod can check, and the lean runtime has no Zod.`)
      return [name, props] as const
    }),
    ...basicFunctions.map(({ name, parameters }) => [name, parameters] as const),
  ]
  const partOf = (name: string): string =>
    WIDGETS.includes(name) ? 'widget' : FORMATS.includes(name) ? 'format' : 'form'
  for (const part of ['form', 'widget', 'format'])
    writeTable(`${part}-schemas`, Object.fromEntries(schemas.filter(([name]) => partOf(name) === part)))
  writeTable('default-limits', resolveLimits())
  writeTable(
    'official-entries',
    Object.fromEntries([basicCatalog, basicCatalogV1].map((catalog) => [catalog.id, withoutCode(catalog)])),
  )
}

/**
 * Each part is an entry under its own name, so that the loader can fetch it beside `main.js`. Each also exports `hydrate`,
 * which keeps all that a first touch needs in one chunk: that compresses better than several.
 */
export async function bundleLeanRuntime(options: BuildOptions): Promise<void> {
  rmSync(OUTPUT, { recursive: true, force: true })
  await writeTables()
  const { metafile } = await build({
    ...options,
    plugins: [withoutServerLimits, ...(options.plugins ?? [])],
    entryPoints: [`${SOURCE}/main.ts`, ...readdirSync(`${SOURCE}/parts`).map((file) => `${SOURCE}/parts/${file}`)],
    entryNames: '[name]',
    outdir: OUTPUT,
    format: 'esm',
    splitting: true,
  })
  for (const [file, { inputs }] of Object.entries(metafile?.outputs ?? {})) {
    if (!inputs[`${SOURCE}/main.ts`]?.bytesInOutput) continue
    write(file, await squeezed(readFileSync(file, 'utf8'), { module: true }))
  }
}
