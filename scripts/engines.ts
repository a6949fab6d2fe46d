// Satori and resvg each keep one wasm instance in module state. Wrapping them in factories lets us
// start them on first use, from precompiled modules, and replace an instance that has panicked.
import { buildSync } from 'esbuild'
import { readPackageFile, write } from './files.ts'

const SATORI_PATCHES: [RegExp, string][] = [
  // workerd has no `location` and compiles no wasm at run time. Satori's inlined HarfBuzz needs both.
  [/self\.location\.href/g, '""'],
  [/"AGFzbQ[A-Za-z0-9+/=]{100000,}"/g, '""'],
  [/await WebAssembly\.instantiate\(SA,IA\)/g, '{instance:new WebAssembly.Instance(wasm.harfbuzz,IA)}'],
  [/new WebAssembly\.Module\(SA\)/g, 'wasm.callback'],
  // HarfBuzz's y axis points up and SVG's down. Unpatched, the dots and vowels of Arabic land on the wrong side.
  [/z=c\+R\.dy\*S/g, 'z=c-R.dy*S'],
  // Satori moves each word of a wrapped text to a whole CSS pixel, which spaces words unevenly.
  [/C&&\(X=Math\.round\(X\),kA=Math\.round\(kA\)\)/g, '0'],
  [/C&&\(QA=Math\.round\(QA\),hA=Math\.round\(hA\)\)/g, '0'],
]

/** The module that HarfBuzz would compile to call back into JavaScript: it re-exports one `(i32) => void` import. */
const CALLBACK_MODULE = Buffer.from('0061736d0100000001050160017f0002070101650166000007050101660000', 'hex')

function patch(source: string, [pattern, replacement]: [RegExp, string]): string {
  if (source.match(pattern)?.length !== 1) throw new Error(`Satori changed: ${pattern} no longer matches exactly once`)
  return source.replace(pattern, replacement)
}

/** Returns the files that went into the factory. */
function writeFactory(name: string, source: string, signature: string): string[] {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: source, resolveDir: `node_modules/${name}` },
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
    `export default function create(wasm) {\nconst module = { exports: {} };\n${code}\nreturn module.exports }\n`,
  )
  write(`generated/${name}.d.ts`, `export default function create${signature}\n`)
  return Object.keys(metafile.inputs)
}

export function buildEngines(): string[] {
  const carried = writeFactory(
    'satori',
    SATORI_PATCHES.reduce(patch, readPackageFile('satori/dist/standalone.js').toString()),
    "(wasm: Record<'harfbuzz' | 'callback', WebAssembly.Module>): typeof import('satori/standalone')",
  )
  writeFactory(
    'resvg',
    readPackageFile('@resvg/resvg-wasm/index.mjs').toString(),
    "(): typeof import('@resvg/resvg-wasm')",
  )
  write('dist/wasm/layout.wasm', readPackageFile('satori/layout.wasm'))
  write('dist/wasm/harfbuzz.wasm', readPackageFile('harfbuzzjs/hb.wasm'))
  write('dist/wasm/callback.wasm', CALLBACK_MODULE)
  write('dist/wasm/resvg.wasm', readPackageFile('@resvg/resvg-wasm/index_bg.wasm'))
  write('dist/wasm/webp.wasm', readPackageFile('@jsquash/webp/codec/dec/webp_dec.wasm'))
  return carried
}
