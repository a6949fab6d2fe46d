import type { Bytes } from '../../shared/bytes.ts'
import { clip } from '../../shared/diagnostics.ts'
import type { PdfNeeds } from '../needs.ts'
import { shownText, titleOf } from '../text/index.ts'
import { preparePages } from './content.ts'
import { toNode } from './nodes.ts'
import { FOOTER, pageOf, paperCss } from './page.ts'
import { namingThePdf } from './wording.ts'
import { writePdf } from './write.ts'

async function drawPages(job: PdfNeeds, title: string): Promise<Bytes> {
  const { options, theme, regional } = job
  const { size, margin, contentWidth } = pageOf(options.paper)
  const content = await preparePages(job, contentWidth)
  return writePdf(job, toNode(content), content, {
    size,
    margin,
    css: content.css + paperCss(theme.tokens),
    footer: FOOTER,
    // The page's own grey would only cost ink.
    backgroundColor: theme.scheme === 'dark' ? theme.tokens.background : theme.tokens.surface,
    lang: regional.locale,
    metadata: { title, creator: 'a2ui-ssr' },
    outline: true,
    uncoveredText: 'placeholder',
  })
}

export async function drawPdf(job: PdfNeeds): Promise<{ pdf: Bytes }> {
  const title = job.options.subject?.trim() || clip(titleOf(job, await shownText(job)), 150)
  const pdf = await namingThePdf(job, () => drawPages(job, title))
  job.lap('layout')
  return { pdf }
}
