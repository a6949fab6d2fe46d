import { redrawnWith } from '../../settings/needs.ts'
import { hasButtonsToLink, type MarkupOptions, surfaceMarkup } from '../html/markup.tsx'
import type { PdfNeeds } from '../needs.ts'
import { type Page, pageOf } from './page.ts'

function markupAt(job: PdfNeeds, { contentWidth: width }: Page, turnPage?: MarkupOptions['turnPage']): string {
  const surfaces = job.cards.map((card, index) =>
    surfaceMarkup(job, card, {
      target: 'picture',
      paged: true,
      turnPage,
      idPrefix: `a2ui-${index}`,
      width,
      traced: hasButtonsToLink(card),
    }),
  )
  return `<div class="a2ui-page">${surfaces.join('')}</div>`
}

/** The page and the markup for it. Takumi gives all pages one size, so a table that asks for width turns them all. */
export async function pagedMarkup(job: PdfNeeds): Promise<{ page: Page; markup: string }> {
  const { paper, orientation } = job.options
  const page = pageOf(paper, orientation === 'landscape')
  if (orientation !== 'auto') return { page, markup: markupAt(job, page) }
  const turned = pageOf(paper, true)
  let isWanted = false
  const markup = markupAt(job, page, (lacking) => {
    const helps = lacking <= turned.contentWidth - page.contentWidth
    isWanted ||= helps
    return helps
  })
  if (!isWanted) return { page, markup }
  await job.refit?.(turned.contentWidth)
  return { page: turned, markup: markupAt(redrawnWith(job, {}), turned) }
}
