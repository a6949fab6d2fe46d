// What lets the library run from an app's own bundle, where there is no node_modules.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { writeFactory } from './engines/factory.ts'
import { write } from './files.ts'

/** undici is CommonJS, and an ES module bundle has no `require` for Node's modules. So its factory is given one. */
export const wrapUndici = (): Promise<string[]> =>
  writeFactory(
    'undici',
    {
      stdin: { contents: "export { Agent, fetch } from 'undici'", resolveDir: '.' },
      platform: 'node',
      banner: { js: 'const require = host;' },
    },
    "(require: (name: string) => unknown): Pick<typeof import('undici'), 'Agent' | 'fetch'>",
  )

/** Puts the files that HTML may need into a module, which any bundler takes along. */
export function carryAssets(): void {
  const paths = ['client.js', ...readdirSync('dist/assets/icons').map((file) => `icons/${file}`)]
  const packed = paths.map((path) => [path, gzipSync(readFileSync(`dist/assets/${path}`)).toString('base64')])
  write('generated/carried-assets.js', `export default ${JSON.stringify(Object.fromEntries(packed))}\n`)
  write('generated/carried-assets.d.ts', 'declare const files: Record<string, string>\nexport default files\n')
}

/** Gives the code and the assets one hash, by which a bundle knows a copy of its own assets from an older one. */
export function stampAssets(): void {
  const hash = createHash('sha256')
  const wasm = readdirSync('dist/wasm').map((file) => `wasm/${file}`)
  for (const file of ['assets/client.js', 'assets/fonts/index.json', ...wasm]) hash.update(readFileSync(`dist/${file}`))
  const stamp = { path: 'assets/stamp.txt', hash: hash.update(readFileSync('package.json')).digest('hex') }
  write(`dist/${stamp.path}`, stamp.hash)
  write('generated/assets-stamp.json', JSON.stringify(stamp))
}
