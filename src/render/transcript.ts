// A transcript is a list of drawings like any other: words and notes become drawings too, so every format can draw them.
import type * as z from 'zod'
import type { Component } from '../define/component.ts'
import type { Role } from '../input/conversation.ts'
import type { Reading } from '../input/reading.ts'
import { Budget } from '../shared/limits.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import { Node } from '../surface/node.ts'
import { emptySurface, type Surface } from '../surface/surface.ts'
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
import { type Answer, type Card, type ReplayedPart, type ReplayedTurn, replay } from '../transcript/replay.ts'
import { concealThroughout, type Redact } from '../transcript/secrets.ts'
import { markdownProblem } from '../view/markdown/parse.ts'
import { type Attachment, Attachments } from '../view/transcript/attachments.tsx'
import { ActionLine, CardNote, ErrorLine } from '../view/transcript/lines.tsx'
import { AssistantWords, UserWords } from '../view/transcript/words.tsx'
import type { Drawing, Job } from './job.ts'
import { pressedLabel } from './pressed-button.ts'

export interface DrawnTurn {
  role: Role
  text: string
  cards: Drawing[]
  parts: TurnPart[]
}

/** Gives nothing for a surface that is not to be drawn. */
type ResolveCard = (surface: Surface, state: Pick<Drawing, 'superseded' | 'answered'>) => Drawing | undefined

const FATES = { changed: 'Updated later', deleted: 'Removed later' }

function drawn<Props extends z.ZodObject>(
  prose: Drawing['prose'],
  component: Component<Props>,
  props: z.output<Props>,
): Drawing {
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

/** Fills a job with each turn's parts and drawings. It returns what removes the conversation's secrets from a text. */
export function resolveTranscript(job: Job, reading: Reading, batch: BatchContext, resolveCard: ResolveCard): Redact {
  const { budget, report } = batch
  const replayed = replay(reading, job.surfaces, batch, job.options.until)
  job.lap('apply')
  const redact = concealThroughout(replayed, { ...batch, budget: new Budget(budget.limits) }, job.regional)
  const resolved = new Map<Card | undefined, Drawing>()

  function answerPart({ card, ...action }: Answer): TurnPart {
    const drawing = resolved.get(card)
    const pressed = drawing && pressedLabel(job, drawing, action)
    // The browser fills this message in, perhaps with what was typed into an obscured field, which we never learn.
    const userMessage = card?.surface.secrets.paths.size ? undefined : action.userMessage
    return actionPart({ ...action, userMessage }, pressed && redact(pressed))
  }

  function partOf(part: ReplayedPart): TurnPart | undefined {
    if (part.type === 'card') {
      const drawing = resolveCard(part.surface, { superseded: Boolean(part.fate), answered: part.answered })
      if (drawing) resolved.set(part, drawing)
      return drawing && { type: 'surface', surfaceId: part.surface.id }
    }
    budget.spend('nodes')
    if (part.type === 'action') return answerPart(part)
    if (part.type === 'file') return filePart(part)
    if (part.type === 'source') return sourcePart(part)
    return part.type === 'error' ? errorPart(part) : part
  }

  function drawTurn({ role, parts: given }: ReplayedTurn): DrawnTurn {
    const parts = withTextsJoined(given.flatMap((part) => partOf(part) ?? []))
    const cards = new Map(given.flatMap((part) => (part.type === 'card' ? [[part.surface.id, part]] : [])))
    const drawings: Drawing[] = []
    let attachments: Attachment[] = []

    function draw(part: TurnPart, before: TurnPart | undefined): Drawing[] {
      switch (part.type) {
        case 'surface': {
          const card = cards.get(part.surfaceId)
          const note = card?.fate ? [drawn('note', CardNote, { text: FATES[card.fate] })] : []
          return [resolved.get(card) as Drawing, ...note]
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
      drawings.push(...draw(part, parts[index - 1]))
    }
    if (drawings[0]) drawings[0].opensTurnOf = role
    job.drawings.push(...drawings)
    const text = parts.flatMap((part) => (part.type === 'text' || part.type === 'action' ? part.text : [])).join('\n\n')
    return { role, text, cards: drawings.filter(({ prose }) => !prose), parts }
  }

  job.turns = replayed.turns.map(drawTurn)
  return redact
}
