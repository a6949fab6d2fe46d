import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { build } from 'esbuild'

const PICTURE = 'src/targets/picture'
/** What these make is in the scene, which is fingerprinted itself. */
const BEFORE_THE_SCENE = ['*/html/markup.tsx', '*/document/index.ts', '*/assets/download.ts', '*/assets/fonts.ts']

const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .sort()

/**
 * A hash of all that turns a scene into a PNG: our code, the patched engines, their wasm and the versions of the
 * packages that they import. The code is minified first, so a comment, a type or an unused export changes nothing.
 */
export async function hashDrawingCode(): Promise<string> {
  const sources = [
    ...filesUnder(PICTURE).filter((file) => /(?<!\.d)\.tsx?$/.test(file)),
    'src/platform/node-deflate.ts',
  ]
  const { outputFiles, metafile } = await build({
    stdin: { contents: sources.map((file, at) => `export * as m${at} from './${file}'`).join('\n'), resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    packages: 'external',
    external: ['*.wasm', ...BEFORE_THE_SCENE],
    write: false,
    metafile: true,
    logLevel: 'error',
  })
  const hash = createHash('sha256').update(outputFiles[0]?.contents ?? '')
  for (const file of filesUnder('dist/wasm')) hash.update(readFileSync(file))
  const imported = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => `${path}/`))
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
  for (const [name, version] of Object.entries(dependencies)) {
    // An engine's package may be loaded by a path that no bundler sees.
    if (name.includes('takumi') || imported.some((path) => path.startsWith(`${name}/`)))
      hash.update(`${name}@${version}`)
  }
  return hash.digest('hex')
}
