import { type Drawing, type Job, viewFailed } from '../../render/job.ts'
import { attributionOf } from '../../surface/attribution.ts'
import { flatten } from '../../surface/node.ts'
import { markdownText } from '../../view/markdown/plain-text.ts'
import { nodeText, type TextEnvironment, type ViewText } from '../../view/text.ts'

/** Control characters could drive a terminal, or start a new header. Tabs and line feeds stay. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '')

const SPEAKERS = { user: 'User:\n', assistant: 'Assistant:\n' }

function attributionLine({ surface, opensTurnOf }: Drawing): string {
  const name = attributionOf(surface)?.name
  return (opensTurnOf ? SPEAKERS[opensTurnOf] : '') + (name ? `${name}:\n` : '')
}

type Detail = Pick<TextEnvironment, 'expanded' | 'addresses'>

const ON_SHOW: Detail = { expanded: false }

function joinText(job: Job, detail: Detail, viewTexts: (ViewText | undefined)[] = []): string {
  const texts = job.drawings.map(({ surface, root, concealed }, index) =>
    nodeText(root, {
      regional: job.regional,
      open: job.options.open,
      concealed,
      ...detail,
      viewText: viewTexts[index],
      onViewError: (node, error) => viewFailed(job, surface.id, node, error),
    }),
  )
  const attributed = job.drawings.map((drawing, index) => texts[index] && attributionLine(drawing) + texts[index])
  return printable(attributed.filter(Boolean).join('\n\n'))
}

async function readViews(job: Job, detail: Detail): Promise<string> {
  const viewTexts = job.drawings.map(async (drawing) =>
    flatten(drawing.root).some(({ component }) => component?.plainHtml && !component.text)
      ? (await import('./plain-views.ts')).plainViewText(job, drawing, detail.expanded)
      : undefined,
  )
  return joinText(job, detail, await Promise.all(viewTexts))
}

/** The surfaces as plain text, in reading order, with every tab and Modal. A preview has no room for addresses. */
export const drawText = (job: Job, isPreview = false): Promise<string> =>
  readViews(job, { expanded: true, addresses: !isPreview })

/** Only the words that a picture of the surfaces shows. */
export const shownText = (job: Job): Promise<string> => readViews(job, ON_SHOW)

/** The first heading that is on show or, without one, the first line. An agent's name is no title. */
export function titleOf(job: Job, text = joinText(job, ON_SHOW)): string {
  const headings = job.drawings
    .flatMap(({ root }) => flatten(root))
    .filter(({ layout }) => layout.heading)
    .slice(0, 20)
    .map(({ layout }) => printable(markdownText(layout.text ?? '', ON_SHOW)).split('\n')[0] as string)
  const opening = job.drawings.map(attributionLine).find((line) => line && text.startsWith(line))
  const body = text.slice(opening?.length)
  // A conversation is about what the user asked, even if a file came first.
  const [first] = job.turns ?? []
  const words = (first?.role === 'user' && printable(first.text)) || body
  const title =
    headings.find((heading) => /\p{L}/u.test(heading) && body.includes(heading)) ?? words.trimStart().split('\n', 1)[0]
  return title?.replace(/\s+/g, ' ').trim() || 'Agent message'
}
