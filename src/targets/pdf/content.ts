import { isTag } from 'domhandler'
import type { Glyphs } from '../../assets/fonts.ts'
import type { Budget } from '../../shared/limits.ts'
import { linkButtons } from '../controls/links.ts'
import { linkPlainButtons } from '../html/link-buttons.ts'
import { hasButtonsToLink } from '../html/markup.tsx'
import type { PdfNeeds } from '../needs.ts'
import { type Content, prepareContent } from '../picture/content.ts'
import { asksForSmallCaps, engineMedium } from '../picture/drawn-css.ts'
import { chooseFonts, TEAM_FONT } from '../picture/fonts.ts'
import { reportMissingGlyphs } from '../picture/layout.ts'
import { adapt } from '../picture/takumi/adapt.ts'
import { rewritePlain } from '../picture/takumi/plain-html.ts'
import { replaceGifs } from './gifs.ts'
import { pagedMarkup } from './markup.ts'
import { type Page, paperCss } from './page.ts'

const medium = engineMedium({
  name: 'a PDF',
  properties: 'text-(underline-position|wrap-(mode|style)) white-space-collapse (-webkit-)?box-decoration-break',
  // A PDF has no way to blur, and its page is no layer to blend with.
  lacks: ([name, value]) =>
    /(backdrop-filter|mix-blend-mode)$/.test(name) ||
    (name.endsWith('filter') && /(blur|drop-shadow)\(/.test(value)) ||
    asksForSmallCaps([name, value]),
})

/** A PDF holds text as text and no pixels, so it may be far longer than a picture. */
const underPdfLimits = (budget: Budget): Pick<Budget, 'spend'> => ({
  spend: (name, amount) => budget.spend(name === 'pictureTextLength' ? 'pdfTextLength' : 'pdfElements', amount),
})

/** The tree, fonts and vetted images of a picture, with every tab shown and every link kept. */
export async function preparePages(job: PdfNeeds): Promise<Content & Glyphs & { page: Page }> {
  const { config, budget } = job
  await linkButtons(job)
  const { page, markup } = await pagedMarkup(job)
  const content = await prepareContent(job, markup, {
    width: page.contentWidth,
    scale: job.options.scale,
    budget: underPdfLimits(budget),
    css: paperCss,
    addLinks(root) {
      for (const [index, surface] of root.children.filter(isTag).entries()) {
        const card = job.cards[index]
        if (card && hasButtonsToLink(card)) linkPlainButtons(surface, card, true)
      }
    },
    engine: {
      medium,
      adapt,
      loadPlainRewrite: async () => rewritePlain,
    },
  })
  const { tree } = content
  for (const uri of job.images.values()) budget.spend('pdfElements', uri.length / 2000)
  await replaceGifs(config.platform, tree)
  content.finish()
  const glyphs = await chooseFonts(job, tree)
  const { fonts, emoji, missing } = glyphs
  reportMissingGlyphs(job, missing, 'PDF')
  for (const [grapheme, image] of Object.entries(emoji))
    budget.spend('pdfElements', (tree.text.split(grapheme).length - 1) * (3 + image.length / 2000))
  // Each word of Thai becomes two elements.
  budget.spend('pdfElements', (tree.text.match(/\p{sc=Thai}/gu)?.length ?? 0) / 4)
  const ours = fonts.filter(({ name }) => !name.startsWith(TEAM_FONT))
  // Our unpacked fonts share the engine's memory with the elements, as images do. A team answers for the size of its own.
  for (const { data } of ours) budget.spend('pdfElements', data.byteLength / 1500)
  job.lap('assets')
  // An SVG's text that needs two files of a family is set wholly in the first font that has it all, so ours come last.
  return { ...content, ...glyphs, page, fonts: [...fonts.filter((font) => !ours.includes(font)), ...ours] }
}
