import { readPackageFile, write } from '../files.ts'
import { writeFactory } from './factory.ts'
import { resvgBundle } from './resvg.ts'
import { SATORI_PATCHES } from './satori-patches.ts'
import { satoriBundle } from './satori-source.ts'
import { pdfWasm, subsetWasm } from './wasm-patches.ts'

/** The module that HarfBuzz would compile to call back into JavaScript: it re-exports one `(i32) => void` import. */
const CALLBACK_MODULE = Buffer.from('0061736d0100000001050160017f0002070101650166000007050101660000', 'hex')

/** Returns the files that went into Satori's bundle, whose licences we must carry. */
export async function buildEngines(): Promise<string[]> {
  const carried = await writeFactory(
    'satori',
    satoriBundle(SATORI_PATCHES),
    "(host: Record<'harfbuzz' | 'callback' | 'rememberStyles' | 'glyphPath' | 'readGlyph' | 'splitAscii' | 'stackedShadow' | 'bidi', unknown>): typeof import('satori/standalone')",
  )
  await writeFactory('resvg', resvgBundle(), "(): typeof import('@resvg/resvg-wasm')")
  await writeFactory(
    'takumi-pdf',
    {
      stdin: { contents: "export { initSync, PdfRenderer } from 'takumi-pdf/no-init'", resolveDir: '.' },
      external: ['react', 'react-dom', 'preact'],
    },
    "(): Pick<typeof import('takumi-pdf/no-init'), 'initSync' | 'PdfRenderer'>",
  )
  write('dist/wasm/pdf.wasm', pdfWasm())
  await writeFactory('takumi', { entryPoints: ['@takumi-rs/wasm'] }, "(): typeof import('@takumi-rs/wasm')")
  write('dist/wasm/takumi.wasm', readPackageFile('@takumi-rs/wasm/pkg/takumi_wasm_bg.wasm'))
  write('dist/wasm/layout.wasm', readPackageFile('satori/layout.wasm'))
  write('dist/wasm/harfbuzz.wasm', readPackageFile('harfbuzzjs/hb.wasm'))
  write('dist/wasm/subset.wasm', subsetWasm())
  write('dist/wasm/callback.wasm', CALLBACK_MODULE)
  write('dist/wasm/jpeg-encoder.wasm', readPackageFile('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm'))
  write('dist/wasm/webp-encoder.wasm', readPackageFile('@jsquash/webp/codec/enc/webp_enc_simd.wasm'))
  write('dist/wasm/resvg.wasm', readPackageFile('@resvg/resvg-wasm/index_bg.wasm'))
  write('dist/wasm/avif.wasm', readPackageFile('@jsquash/avif/codec/dec/avif_dec.wasm'))
  write('dist/wasm/jpeg-decoder.wasm', readPackageFile('@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm'))
  write('dist/wasm/webp.wasm', readPackageFile('@jsquash/webp/codec/dec/webp_dec.wasm'))
  // The files from the source map are not in node_modules. The notices name their packages already.
  return carried.filter((file) => !file.startsWith('satori:'))
}
