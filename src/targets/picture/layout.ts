import { quote } from '../../shared/diagnostics.ts'
import type { PictureNeeds } from '../needs.ts'
import { prepareContent } from './content.ts'
import { drawFailed } from './draw-failed.ts'
import type { Engine, Layout, Scene } from './engine.ts'
import { chooseFonts } from './fonts.ts'
import type { Element } from './tree.ts'

export interface Canvas extends Pick<Scene, 'onlyPng'> {
  width: number
  height?: number
  scale: number
  /** CSS for the element around the surfaces. */
  css: string
  /** Sees the tree before it is laid out, and gives a `key` to each element whose box it wants. */
  markElements?(root: Element): void
}

const engineOf = async ({ options, config }: PictureNeeds): Promise<Engine> =>
  (options.engine ?? config.engine) === 'takumi'
    ? (await import('./takumi/index.ts')).takumiEngine
    : (await import('./satori/index.ts')).satoriEngine

export function reportMissingGlyphs({ diagnostics }: PictureNeeds, characters: string[], output = 'picture'): void {
  if (!characters.length) return
  const codes = characters
    .slice(0, 8)
    .map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`)
  diagnostics.report(
    'missing_glyph',
    `No font has ${quote(characters.join(''))} (${codes.join(', ')}), so the ${output} shows boxes. Add a font to a theme.`,
  )
}

/** Lays out markup, whose root is one element, with the same stylesheet that a browser gets. */
export async function layOutMarkup(job: PictureNeeds, given: string, canvas: Canvas): Promise<Layout> {
  const { config, budget } = job
  const engine = await engineOf(job)
  const { document, tree, finish } = await prepareContent(job, given, { ...canvas, engine, budget })
  finish()
  // A diff is to see the families as they were written.
  canvas.markElements?.(tree.root)
  const { fonts, emoji, missing } = await chooseFonts(job, tree)
  reportMissingGlyphs(job, missing)
  // An emoji is a small drawing, repeated wherever it is used.
  for (const [grapheme, image] of Object.entries(emoji))
    budget.spend('pictureElements', ((tree.text.split(grapheme).length - 1) * image.length) / 2000)
  job.lap('assets')

  const scene: Scene = {
    root: tree.root,
    fonts,
    emoji,
    width: canvas.width,
    height: canvas.height,
    scale: canvas.scale,
    plainHtml: document.isCustom,
    measure: Boolean(canvas.markElements),
    onlyPng: canvas.onlyPng,
    mostBytes: config.limits.takumiBytes,
    onRefusedCss: document.refused,
  }
  job.onScene?.(scene, document)
  const layout = await engine.layOut(config.platform, scene).catch(drawFailed)
  job.lap('layout')
  return layout
}
