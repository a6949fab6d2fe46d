import type { RenderOptions } from 'takumi-pdf/no-init'
import createTakumi from '../../../generated/takumi-pdf.js'
import type { Glyphs } from '../../assets/fonts.ts'
import type { Bytes } from '../../shared/bytes.ts'
import type { PdfNeeds } from '../needs.ts'
import type { Content } from '../picture/content.ts'
import { drawFailed } from '../picture/draw-failed.ts'
import { exclusively, releaseIdleMemory } from '../picture/wasm-queue.ts'
import type { PdfNode } from './nodes.ts'
import { gatherStyles } from './styles.ts'

/** Each PDF has an instance of its own, since wasm memory never shrinks and a font cannot be unregistered. */
export async function writePdf(
  job: PdfNeeds,
  root: PdfNode,
  { document, fonts }: Pick<Content & Glyphs, 'document' | 'fonts'>,
  options: RenderOptions,
): Promise<Bytes> {
  const module = await job.config.platform.wasm('pdf')
  return exclusively(async () => {
    releaseIdleMemory()
    const takumi = createTakumi()
    takumi.initSync({ module })
    const renderer = new takumi.PdfRenderer()
    const css = await gatherStyles(renderer, root, document.refused)
    const pdf = await renderer.render(root, { ...options, css, fonts })
    renderer.free()
    return pdf as Bytes
  }).catch((cause) => drawFailed(cause, 'PDF'))
}
