import { isTag } from 'domhandler'
import { linkActions } from '../../actions/links.ts'
import type { Budget } from '../../shared/limits.ts'
import { linkPlainButtons } from '../html/link-buttons.ts'
import { hasButtonsToLink, surfaceMarkup } from '../html/markup.tsx'
import type { PdfNeeds } from '../needs.ts'
import { type Content, prepareContent } from '../picture/content.ts'
import { asksForSmallCaps, engineMedium } from '../picture/drawn-css.ts'
import { adapt } from '../picture/takumi/adapt.ts'
import { rewritePlain } from '../picture/takumi/plain-html.ts'
import type { Element } from '../picture/tree.ts'
import { replaceGifs } from './gifs.ts'
import { paperCss } from './page.ts'
import { keepColumnsReadable } from './tables.ts'

const medium = engineMedium({
  name: 'a PDF',
  properties:
    'font-(stretch|variation-settings) text-(underline-position|wrap-(mode|style)) white-space-collapse (-webkit-)?box-decoration-break',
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
export async function preparePages(job: PdfNeeds, width: number): Promise<Content> {
  const { config, theme, budget } = job
  await linkActions(job)
  const surfaces = job.cards.map((card, index) =>
    surfaceMarkup(job, card, {
      target: 'picture',
      paged: true,
      idPrefix: `a2ui-${index}`,
      width,
      traced: hasButtonsToLink(card),
    }),
  )
  const content = await prepareContent(job, `<div class="a2ui-page">${surfaces.join('')}</div>`, {
    width,
    scale: job.options.scale,
    budget: underPdfLimits(budget),
    css: paperCss,
    addLinks(page) {
      for (const [index, surface] of page.children.filter(isTag).entries()) {
        const card = job.cards[index]
        if (card && hasButtonsToLink(card)) linkPlainButtons(surface, card, true)
      }
    },
    engine: {
      medium,
      adapt(root: Element) {
        adapt(root)
        keepColumnsReadable(root, width)
      },
      loadPlainRewrite: async () => rewritePlain,
    },
  })
  const { tree, fonts, emoji } = content
  for (const [grapheme, image] of Object.entries(emoji))
    budget.spend('pdfElements', (tree.text.split(grapheme).length - 1) * (3 + image.length / 2000))
  // Each word of Thai becomes two elements.
  budget.spend('pdfElements', (tree.text.match(/\p{sc=Thai}/gu)?.length ?? 0) / 4)
  // Unpacked fonts and images share the engine's memory with the elements.
  for (const { data } of fonts.slice(0, fonts.length - theme.fonts.length))
    budget.spend('pdfElements', data.byteLength / 1500)
  for (const uri of job.images.values()) budget.spend('pdfElements', uri.length / 2000)
  await replaceGifs(config.platform, tree)
  content.finish()
  job.lap('assets')
  return content
}
