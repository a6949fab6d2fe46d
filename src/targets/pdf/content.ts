import { linkActions } from '../../actions/links.ts'
import type { Budget } from '../../shared/limits.ts'
import { linkedMarkup } from '../html/markup.tsx'
import type { PdfNeeds } from '../needs.ts'
import { type Content, prepareContent } from '../picture/content.ts'
import { adaptText } from '../picture/takumi/adapt.ts'
import type { Element } from '../picture/tree.ts'
import { replaceGifs } from './gifs.ts'
import { keepColumnsReadable } from './tables.ts'

/** A PDF holds text as text and no pixels, so it may be far longer than a picture. */
const underPdfLimits = (budget: Budget): Pick<Budget, 'spend'> => ({
  spend: (name, amount) => budget.spend(name === 'pictureTextLength' ? 'pdfTextLength' : 'pdfElements', amount),
})

/** The markup, stylesheet, fonts and vetted images of a picture, with every tab shown and every link kept. */
export async function preparePages(job: PdfNeeds, width: number): Promise<Content> {
  const { config, theme, budget } = job
  await linkActions(job)
  const surfaces = await Promise.all(
    job.cards.map((card, index) =>
      linkedMarkup(job, card, { target: 'picture', paged: true, idPrefix: `a2ui-${index}`, width }),
    ),
  )
  const given = `<div class="a2ui-page">${surfaces.join('')}</div>`
  const content = await prepareContent(job, given, {
    width,
    scale: job.options.scale,
    budget: underPdfLimits(budget),
    keepLinks: true,
    engine: {
      adapt(root: Element) {
        adaptText(root)
        keepColumnsReadable(root, width)
      },
      loadPlainRewrite: async () => (await import('../picture/takumi/plain-html.ts')).rewritePlain,
    },
  })
  const { tree, fonts, emoji, plain } = content
  for (const [grapheme, image] of Object.entries(emoji))
    budget.spend('pdfElements', (tree.text.split(grapheme).length - 1) * (3 + image.length / 2000))
  // Each word of Thai becomes two elements.
  budget.spend('pdfElements', (tree.text.match(/\p{sc=Thai}/gu)?.length ?? 0) / 4)
  // Unpacked fonts and images share the engine's memory with the elements.
  for (const { data } of fonts.slice(0, fonts.length - theme.fonts.length))
    budget.spend('pdfElements', data.byteLength / 1500)
  for (const uri of job.images.values()) budget.spend('pdfElements', uri.length / 2000)
  await replaceGifs(config.platform, tree)
  plain?.finish()
  job.lap('assets')
  return content
}
