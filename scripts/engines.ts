// Satori and resvg each keep one wasm instance in module state. Wrapping them in factories lets us
// start them on first use, from precompiled modules, and replace an instance that has panicked.
import { buildSync } from 'esbuild'
import { readPackageFile, write } from './files.ts'
import { CORRECTIONS, LENT_PIXELS, LOADING, patched, SHORTCUTS } from './patches.ts'

/** The module that HarfBuzz would compile to call back into JavaScript: it re-exports one `(i32) => void` import. */
const CALLBACK_MODULE = Buffer.from('0061736d0100000001050160017f0002070101650166000007050101660000', 'hex')

/** Returns the files that went into the factory. */
export function writeFactory(name: string, source: string, signature: string): string[] {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: source, resolveDir: '.' },
    bundle: true,
    format: 'cjs',
    minifyWhitespace: true,
    write: false,
    metafile: true,
    logLevel: 'error',
  })
  const code = outputFiles[0]?.text
  write(
    `generated/${name}.js`,
    `export default function create(host) {\nconst module = { exports: {} };\n${code}\nreturn module.exports }\n`,
  )
  write(`generated/${name}.d.ts`, `export default function create${signature}\n`)
  return Object.keys(metafile.inputs)
}

export function buildEngines(): string[] {
  const carried = writeFactory(
    'satori',
    patched('satori/dist/standalone.js', [...LOADING, ...CORRECTIONS, ...SHORTCUTS]),
    "(host: Record<'harfbuzz' | 'callback' | 'rememberStyles' | 'glyphPath' | 'readGlyph', unknown>): typeof import('satori/standalone')",
  )
  writeFactory('resvg', patched('@resvg/resvg-wasm/index.mjs', LENT_PIXELS), "(): typeof import('@resvg/resvg-wasm')")
  write('dist/wasm/layout.wasm', readPackageFile('satori/layout.wasm'))
  write('dist/wasm/harfbuzz.wasm', readPackageFile('harfbuzzjs/hb.wasm'))
  write('dist/wasm/callback.wasm', CALLBACK_MODULE)
  write('dist/wasm/resvg.wasm', readPackageFile('@resvg/resvg-wasm/index_bg.wasm'))
  write('dist/wasm/webp.wasm', readPackageFile('@jsquash/webp/codec/dec/webp_dec.wasm'))
  return carried
}
