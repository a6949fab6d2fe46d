import { attributionOf } from '../../surface/attribution.ts'
import { flatten } from '../../surface/node.ts'
import type { Card } from '../../view/card.ts'
import { markdownText } from '../../view/markdown/plain-text.ts'
import { nodeText, type TextEnvironment, type ViewText } from '../../view/text.ts'
import { viewFailed } from '../../view/view-failed.ts'
import type { Say } from '../../words/say.ts'
import type { TextNeeds } from '../needs.ts'

/** Control characters could drive a terminal, or start a new header. Tabs and line feeds stay. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '')

export const SPEAKERS = { user: 'User', assistant: 'Assistant' } as const

function attributionLine({ surface, opensTurnOf }: Card, say: Say): string {
  const name = attributionOf(surface)?.name
  return (opensTurnOf ? `${say(SPEAKERS[opensTurnOf])}:\n` : '') + (name ? `${name}:\n` : '')
}

type Detail = Pick<TextEnvironment, 'expanded' | 'addresses'>

const ON_SHOW: Detail = { expanded: false }

function joinText(job: TextNeeds, detail: Detail, viewTexts: (ViewText | undefined)[] = []): string {
  const texts = job.cards.map(({ surface, root, concealed }, index) =>
    nodeText(root, {
      regional: job.regional,
      open: job.options.open,
      concealed,
      ...detail,
      viewText: viewTexts[index],
      onViewError: (node, error) => viewFailed(job, surface.id, node, error),
    }),
  )
  const attributed = job.cards.map(
    (card, index) => texts[index] && attributionLine(card, job.regional.say) + texts[index],
  )
  return printable(attributed.filter(Boolean).join('\n\n'))
}

async function readViews(job: TextNeeds, detail: Detail): Promise<string> {
  const viewTexts = job.cards.map(async (card) =>
    flatten(card.root).some(({ component }) => component?.plainHtml && !component.text)
      ? (await import('./plain-html.ts')).plainViewText(job, card, detail.expanded)
      : undefined,
  )
  return joinText(job, detail, await Promise.all(viewTexts))
}

/** The surfaces as plain text, in reading order, with every tab and Modal. A preview has no room for addresses. */
export const drawText = (job: TextNeeds, isPreview = false): Promise<string> =>
  readViews(job, { expanded: true, addresses: !isPreview })

/** Only the words that a picture of the surfaces shows. */
export const shownText = (job: TextNeeds): Promise<string> => readViews(job, ON_SHOW)

/** The first heading that is on show or, without one, the first line. An agent's name is no title. */
export function titleOf(job: TextNeeds, text = joinText(job, ON_SHOW)): string {
  const headings = job.cards
    .flatMap(({ root }) => flatten(root))
    .filter(({ layout }) => layout.heading)
    .slice(0, 20)
    .map(({ layout }) => printable(markdownText(layout.text ?? '', ON_SHOW)).split('\n')[0] as string)
  const opening = job.cards
    .map((card) => attributionLine(card, job.regional.say))
    .find((line) => line && text.startsWith(line))
  const body = text.slice(opening?.length)
  // A conversation is about what the user asked, even if a file came first.
  const [first] = job.turns ?? []
  const words = (first?.role === 'user' && printable(first.text)) || body
  const title =
    headings.find((heading) => /\p{L}/u.test(heading) && body.includes(heading)) ?? words.trimStart().split('\n', 1)[0]
  return title?.replace(/\s+/g, ' ').trim() || job.regional.say('Agent message')
}
