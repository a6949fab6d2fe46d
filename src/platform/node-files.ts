// Finds the package's fonts, wasm and scripts, whether its code runs where it was installed or from an app's bundle.
import { existsSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import stamp from '../../generated/assets-stamp.json' with { type: 'json' }
import type { Bytes } from '../shared/bytes.ts'
import { own } from '../shared/json.ts'
import type { Platform } from './platform.ts'

// Next's standalone output, and other tracers of files, copy the folders that they see joined to `__dirname`.
if (typeof __dirname === 'string') {
  join(__dirname, '../../dist/assets')
  join(__dirname, '../../dist/wasm')
}

/**
 * The folder of this code, by each of its names. A CommonJS bundle has no `import.meta.url`, Turbopack's `__dirname`
 * is made up, and webpack's `import.meta.url` is the place where the app was built.
 */
const HOMES = [
  import.meta.url && dirname(fileURLToPath(import.meta.url)),
  typeof __dirname === 'string' ? __dirname : '',
].filter(Boolean)

/** Without the comment, Next would copy all of `dist`, and so programs that cannot run without their packages. */
const fromHere = (path: string): string => join(/* turbopackIgnore: true */ HOMES[0] as string, path)

/** Where the code is not bundled, it runs from `dist/chunks` or `src/platform`. Next keeps that address too. */
export const DIST = fromHere('../../dist')

const ancestorsOf = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))]

/** The wasm of another release would not fit this code, so a folder counts only if it has this build's stamp. */
function isOurs(folder: string): boolean {
  const path = join(folder, stamp.path)
  return existsSync(path) && readFileSync(path, 'utf8') === stamp.hash
}

const modules = new Map<string, Promise<WebAssembly.Module>>()

type Files = Pick<Platform, 'readAsset' | 'wasm'> & { folder?: string }

const filesIn = (folder: string): Files => ({
  folder,
  readAsset: (path) =>
    (readFile(join(folder, 'assets', path)) as Promise<Bytes>).catch((error) =>
      /^E(NOENT|ISDIR|NOTDIR|NAMETOOLONG)$/.test(error.code) ? undefined : Promise.reject(error),
    ),
  wasm(name) {
    const path = join(folder, 'wasm', `${name}.wasm`)
    const module = modules.get(path) ?? readFile(path).then((bytes) => WebAssembly.compile(bytes))
    modules.set(path, module)
    return module
  },
})

/** What a bundle has with nothing beside it: the files that HTML needs, which are in its code. */
function carriedFiles(expected: string): Files {
  async function refuse(): Promise<never> {
    throw new Error(
      `Run \`npx a2ui-ssr assets -o DIR\` and deploy DIR as ${expected}, or name it in the config's \`assetsDir\`. This needs the fonts and wasm of a2ui-ssr, which are missing there or are from another release.`,
    )
  }
  return {
    async readAsset(path) {
      const packed = own((await import('../../generated/carried-assets.js')).default, path)
      return packed ? gunzipSync(Buffer.from(packed, 'base64')) : refuse()
    },
    wasm: refuse,
  }
}

export function findFiles(assetsDir?: string): Files {
  const expected = assetsDir ? resolve(assetsDir) : fromHere('a2ui-assets')
  const installed = [DIST, ...HOMES.flatMap(ancestorsOf).map((folder) => `${folder}/node_modules/a2ui-ssr/dist`)]
  const folder = [expected, ...(assetsDir ? [] : installed)].find(isOurs)
  return folder ? filesIn(folder) : carriedFiles(expected)
}
