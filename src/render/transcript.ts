// A transcript is a list of drawings like any other: words and notes become drawings too, so every format can draw them.
import type * as z from 'zod'
import type { Component } from '../define/component.ts'
import type { Reading } from '../input/reading.ts'
import { Budget } from '../shared/limits.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import { Node } from '../surface/node.ts'
import { emptySurface, type Surface } from '../surface/surface.ts'
import type { DrawnTurn } from '../targets/needs.ts'
import {
  actionPart,
  errorPart,
  type FilePart,
  filePart,
  isImage,
  type SourcePart,
  sourcePart,
  type TurnPart,
} from '../transcript/parts.ts'
import { type Answer, type ReplayedPart, type ReplayedTurn, replay, type TurnCard } from '../transcript/replay.ts'
import { concealThroughout, type Redact } from '../transcript/secrets.ts'
import type { Card } from '../view/card.ts'
import { markdownProblem } from '../view/markdown/parse.ts'
import { type Attachment, Attachments } from '../view/transcript/attachments.tsx'
import { ActionLine, CardNote, ErrorLine } from '../view/transcript/lines.tsx'
import { AssistantWords, UserWords } from '../view/transcript/words.tsx'
import type { Job } from './job.ts'
import { pressedLabel } from './pressed-button.ts'

/** Gives nothing for a surface that is not to be drawn. */
type ResolveCard = (surface: Surface, state: Pick<Card, 'superseded' | 'answered'>) => Card | undefined

const FATES = { changed: 'Updated later', deleted: 'Removed later' } as const

function drawn<Props extends z.ZodObject>(
  prose: Card['prose'],
  component: Component<Props>,
  props: z.output<Props>,
): Card {
  const root = new Node('prose', 'prose', { path: '' })
  // With wiring, its element does not pass for one of the agent's components.
  const wiring = { ownerKey: root.key }
  Object.assign(root, { kind: 'component', type: component.name, component, props, parsed: props, wiring })
  return { surface: emptySurface('', 'v0.9'), root, concealed: [], prose, readOnly: true }
}

const attachmentOf = (part: FilePart | SourcePart): Attachment =>
  part.type === 'source'
    ? { kind: 'source', name: part.title, url: part.url }
    : { kind: isImage(part) ? 'image' : 'file', name: part.name, mediaType: part.mediaType, url: part.url }

/** Texts with nothing shown between them are one, as where a card was sent again unchanged. */
function withTextsJoined(parts: TurnPart[]): TurnPart[] {
  const joined: TurnPart[] = []
  for (const part of parts) {
    const last = joined.at(-1)
    if (part.type === 'text' && last?.type === 'text') last.text += `\n\n${part.text}`
    else joined.push(part)
  }
  return joined
}

/** Fills a job with each turn's parts and cards. It returns what removes the conversation's secrets from a text. */
export function resolveTranscript(job: Job, reading: Reading, batch: BatchContext, resolveCard: ResolveCard): Redact {
  const { budget, report } = batch
  const { say } = job.regional
  const replayed = replay(reading, job.surfaces, batch, job.options.until)
  job.lap('apply')
  const redact = concealThroughout(replayed, { ...batch, budget: new Budget(budget.limits) }, job.regional)
  const resolved = new Map<TurnCard | undefined, Card>()

  function answerPart({ card, ...action }: Answer): TurnPart {
    const shown = resolved.get(card)
    const pressed = shown && pressedLabel(job, shown, action)
    // The browser fills this message in, perhaps with what was typed into an obscured field, which we never learn.
    const userMessage = card?.surface.secrets.paths.size ? undefined : action.userMessage
    return actionPart({ ...action, userMessage }, pressed && redact(pressed), say)
  }

  function partOf(part: ReplayedPart): TurnPart | undefined {
    if (part.type === 'card') {
      const shown = resolveCard(part.surface, { superseded: Boolean(part.fate), answered: part.answered })
      if (shown) resolved.set(part, shown)
      return shown && { type: 'surface', surfaceId: part.surface.id }
    }
    budget.spend('nodes')
    if (part.type === 'action') return answerPart(part)
    if (part.type === 'file') return filePart(part, say)
    if (part.type === 'source') return sourcePart(part, say)
    return part.type === 'error' ? errorPart(part, say) : part
  }

  function drawTurn({ role, parts: given }: ReplayedTurn): DrawnTurn {
    const parts = withTextsJoined(given.flatMap((part) => partOf(part) ?? []))
    const cards = new Map(given.flatMap((part) => (part.type === 'card' ? [[part.surface.id, part]] : [])))
    const written: Card[] = []
    let attachments: Attachment[] = []

    function draw(part: TurnPart, before: TurnPart | undefined): Card[] {
      switch (part.type) {
        case 'surface': {
          const card = cards.get(part.surfaceId)
          const note = card?.fate ? [drawn('note', CardNote, { text: say(FATES[card.fate]) })] : []
          return [resolved.get(card) as Card, ...note]
        }
        case 'text': {
          const problem = role === 'assistant' && markdownProblem(part.text, budget)
          if (problem) report('invalid_message', problem)
          return [drawn(role, role === 'user' ? UserWords : AssistantWords, { text: part.text })]
        }
        case 'action':
          return [drawn(role, ActionLine, part)]
        case 'error':
          return [drawn('note', ErrorLine, part)]
        default:
          // Files that follow one another share a row, and so do sources.
          if (before?.type !== part.type) attachments = []
          attachments.push(attachmentOf(part))
          return attachments.length > 1 ? [] : [drawn(role, Attachments, { role, items: attachments })]
      }
    }

    for (const [index, part] of parts.entries()) {
      // An inline image is long but cheap, so it counts for less than text, as in an Image.
      for (const [key, value = ''] of Object.entries(part))
        budget.spend('textLength', key === 'url' && value.startsWith('data:') ? value.length / 8 : value.length)
      written.push(...draw(part, parts[index - 1]))
    }
    if (written[0]) written[0].opensTurnOf = role
    job.cards.push(...written)
    const text = parts.flatMap((part) => (part.type === 'text' || part.type === 'action' ? part.text : [])).join('\n\n')
    return { role, text, cards: written.filter(({ prose }) => !prose), parts }
  }

  job.turns = replayed.turns.map(drawTurn)
  return redact
}
