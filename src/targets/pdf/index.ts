import type { Bytes } from '../../shared/bytes.ts'
import { clip } from '../../shared/diagnostics.ts'
import type { PdfNeeds } from '../needs.ts'
import { shownText, titleOf } from '../text/index.ts'
import { preparePages } from './content.ts'
import { toNode } from './nodes.ts'
import { footerOf } from './page.ts'
import { writePdf } from './write.ts'

export async function drawPdf(job: PdfNeeds): Promise<{ pdf: Bytes }> {
  const { options, theme, regional } = job
  const title = options.subject?.trim() || clip(titleOf(job, await shownText(job)), 150)
  const { tree, emoji, page, ...content } = await preparePages(job)
  const { size, landscape, margin } = page
  const pdf = await writePdf(job, toNode({ root: tree.root, emoji }), content, {
    size,
    landscape,
    margin,
    footer: footerOf(theme.tokens),
    // The page's own grey would only cost ink.
    backgroundColor: theme.scheme === 'dark' ? theme.tokens.background : theme.tokens.surface,
    lang: regional.locale,
    metadata: { title, creator: 'a2ui-ssr' },
    outline: true,
    uncoveredText: 'placeholder',
  })
  job.lap('layout')
  return { pdf }
}
