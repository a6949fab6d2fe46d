import type { PdfRenderer, RenderOptions } from 'takumi-pdf/no-init'
import createTakumi from '../../../generated/takumi-pdf.js'
import type { Bytes } from '../../shared/bytes.ts'
import type { PdfNeeds } from '../needs.ts'
import type { Content } from '../picture/content.ts'
import { drawFailed } from '../picture/draw-failed.ts'
import { reportMissingGlyphs } from '../picture/layout.ts'
import { exclusively, releaseIdleMemory } from '../picture/wasm-queue.ts'
import type { PdfNode } from './nodes.ts'
import { gatherStyles } from './styles.ts'

/** Takumi tells what its fonts lack only by failing, so the characters are tried in ever smaller groups. */
async function inNoFont(renderer: PdfRenderer, fonts: Content['fonts'], characters: string[]): Promise<string[]> {
  const trial = renderer.render({ type: 'text', text: characters.join(' ') }, { fonts, uncoveredText: 'error' })
  if (await trial.catch(() => false)) return []
  if (characters.length < 2) return characters
  const half = characters.length >> 1
  const found = await inNoFont(renderer, fonts, characters.slice(0, half))
  // A warning names only the first few.
  return found.length >= 8 ? found : [...found, ...(await inNoFont(renderer, fonts, characters.slice(half)))]
}

/** Each PDF has an instance of its own, since wasm memory never shrinks and a font cannot be unregistered. */
export async function writePdf(
  job: PdfNeeds,
  root: PdfNode,
  { document, fonts, missing }: Pick<Content, 'document' | 'fonts' | 'missing'>,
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
    // We know what our own fonts cover. Only the engine reads a theme's.
    reportMissingGlyphs(job, job.theme.fonts.length ? await inNoFont(renderer, fonts, missing) : missing, 'PDF')
    renderer.free()
    return pdf as Bytes
  }).catch((cause) => drawFailed(cause, 'PDF'))
}
