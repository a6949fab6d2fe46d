// Two pinned wasm modules each have one constant changed. The build fails if a patch no longer applies.
import { readPackageFile } from '../files.ts'

function patched(file: string, find: string, replace: string): Buffer {
  const wasm = readPackageFile(file)
  const at = wasm.indexOf(find, 'hex')
  if (at < 0 || at !== wasm.lastIndexOf(find, 'hex'))
    throw new Error(`${file} does not hold the bytes ${find} exactly once. Update or drop its patch.`)
  wasm.write(replace, at, 'hex')
  return wasm
}

/** HarfBuzz's subsetter declares a fixed memory of 65 MB, half of a Worker. This starts it at 2 MB, and allows 1 GB. */
export const subsetWasm = (): Buffer => patched('harfbuzzjs/hb-subset.wasm', '0506010190089008', '05060101a000ff7f')

/** A PDF slants a font that has no italic backwards. This negates the π / 180 in the tangent of that slant. */
export const pdfWasm = (): Buffer =>
  patched('takumi-pdf/pkg/takumi_pdf_wasm_bg.wasm', '044020014335fa8e3c9410a105', '044020014335fa8ebc9410a105')
