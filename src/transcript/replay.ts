import type { Role } from '../input/conversation.ts'
import type { ActionNote, ErrorNote, FileNote, SourceNote } from '../input/notes.ts'
import type { Reading } from '../input/reading.ts'
import { dueIndex } from '../input/upgrade.ts'
import { Budget } from '../shared/limits.ts'
import { applyOne, noteLaterFields, operationsOf } from '../surface/apply.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import { cloneSurface, compact, type Surface, type Surfaces } from '../surface/surface.ts'
import { showEntries } from './entries.ts'
import { type Step, stepsOf, type Words } from './steps.ts'

/** A surface as it stood at the end of a turn. */
export interface TurnCard {
  type: 'card'
  surface: Surface
  /** What a later turn did to it. A current card has none. */
  fate?: 'changed' | 'deleted'
  /** The user sent one of its actions. */
  answered?: boolean
}

/** An action, with the card that it came from if the conversation holds that. */
export type Answer = ActionNote & { card?: TurnCard }

export type ReplayedPart = Words | TurnCard | Answer | FileNote | SourceNote | ErrorNote

export interface ReplayedTurn {
  role: Role
  parts: ReplayedPart[]
}

export interface Replay {
  turns: ReplayedTurn[]
  /** Every surface that there ever was, as it ended, with all the components that it had on the way. */
  finished: Surface[]
}

/** Where a turn first touched a surface. What stands there is known only at the turn's end. */
interface Touch {
  type: 'touch'
  surfaceId: string
}

/** Applies each message once, and copies the surfaces that a turn has changed when it ends. */
export function replay(reading: Reading, surfaces: Surfaces, batch: BatchContext, until?: number): Replay {
  const operations = operationsOf(surfaces, reading.messages, batch, until).values()
  const finished = new Set(surfaces.values())
  /** Each surface's last card, oldest first. */
  const latest = new Map<string, { card: TurnCard; content: string; original: Surface }>()
  const turns: ReplayedTurn[] = []
  // Finding a card's place reads some text again, which must not count twice.
  const rereading = new Budget(batch.budget.limits)
  let next = operations.next()
  let messageCount = 0

  function cardOf(id: string): TurnCard[] {
    const surface = surfaces.get(id)
    const before = latest.get(id)
    const content = surface ? JSON.stringify(compact(surface)) : ''
    batch.budget.spend('transcriptBytes', content.length)
    // A turn that sends the same again has changed nothing, unless it deleted an answered card to ask anew.
    if (content === before?.content && !(before.card.answered && surface !== before.original)) return []
    if (before) before.card.fate = surface ? 'changed' : 'deleted'
    latest.delete(id)
    if (!surface) return []
    const secrets = { paths: new Set(surface.secrets.paths), removed: new Set(surface.secrets.removed) }
    const card: TurnCard = { type: 'card', surface: { ...cloneSurface(surface), secrets } }
    latest.set(id, { card, content, original: surface })
    return [card]
  }

  /** An action that names no surface answers the newest card that has its event. */
  function cardAnswered({ surfaceId, name }: ActionNote): TurnCard | undefined {
    if (surfaceId !== undefined) return latest.get(surfaceId)?.card
    return [...latest.values()].findLast(({ content }) => {
      batch.budget.spend('textLength', content.length / 1000)
      return content.includes(`"name":${JSON.stringify(name)}`)
    })?.card
  }

  function take(step: Step, touched: Set<string>): (ReplayedPart | Touch)[] {
    if (step.type === 'action') {
      const card = cardAnswered(step)
      if (card) {
        showEntries(card.surface, step, batch)
        card.answered = true
      }
      return [{ ...step, card }]
    }
    if (step.type !== 'messages') return [step]
    messageCount += step.count
    const touches: Touch[] = []
    for (; !next.done && dueIndex(next.value) < messageCount; next = operations.next()) {
      const { surfaceId } = next.value
      applyOne(surfaces, next.value, batch)
      if (!touched.has(surfaceId)) touches.push({ type: 'touch', surfaceId })
      touched.add(surfaceId)
      const surface = surfaces.get(surfaceId)
      if (surface) finished.add(surface)
    }
    return touches
  }

  // What a continued snapshot held comes first.
  if (surfaces.size) turns.push({ role: 'assistant', parts: [...surfaces.keys()].flatMap(cardOf) })
  const stop = until !== undefined && until < reading.messages.length ? until : Infinity
  for (const turn of reading.turns) {
    if (messageCount >= stop) break
    batch.budget.spend('transcriptTurns')
    const touched = new Set<string>()
    const parts = stepsOf(turn, rereading)
      .flatMap((step) => take(step, touched))
      .flatMap((part): ReplayedPart[] => (part.type === 'touch' ? cardOf(part.surfaceId) : [part]))
    turns.push({ role: turn.role, parts })
  }
  noteLaterFields(surfaces, reading.messages, batch, until)
  return { turns, finished: [...finished] }
}
