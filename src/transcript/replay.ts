import type { Role } from '../input/conversation.ts'
import type { Reading } from '../input/reading.ts'
import { proseOf } from '../input/scan.ts'
import { dueIndex } from '../input/upgrade.ts'
import { applyOne, noteLaterFields, operationsOf } from '../surface/apply.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import { cloneSurface, compact, type Surface, type Surfaces } from '../surface/surface.ts'

/** A surface as it stood at the end of a turn. */
export interface Card {
  surface: Surface
  /** What a later turn did to it. A current card has none. */
  fate?: 'changed' | 'deleted'
}

export interface ReplayedTurn {
  role: Role
  text: string
  cards: Card[]
}

export interface Replay {
  turns: ReplayedTurn[]
  /** Every surface that there ever was, as it ended, with all the components that it had on the way. */
  finished: Surface[]
}

/** Applies each message once, and copies the surfaces that a turn has changed when it ends. */
export function replay(reading: Reading, surfaces: Surfaces, batch: BatchContext, until?: number): Replay {
  const operations = operationsOf(surfaces, reading.messages, batch, until).values()
  const finished = new Set(surfaces.values())
  const latest = new Map<string, { card: Card; content: string }>()
  const turns: ReplayedTurn[] = []

  function cardOf(id: string): Card[] {
    const surface = surfaces.get(id)
    const before = latest.get(id)
    const content = surface ? JSON.stringify(compact(surface)) : ''
    batch.budget.spend('transcriptBytes', content.length)
    // A turn that sends the same again has changed nothing.
    if (content === before?.content) return []
    if (before) before.card.fate = surface ? 'changed' : 'deleted'
    latest.delete(id)
    if (!surface) return []
    const secrets = { paths: new Set(surface.secrets.paths), removed: new Set(surface.secrets.removed) }
    const card = { surface: { ...cloneSurface(surface), secrets } }
    latest.set(id, { card, content })
    return [card]
  }

  // What a continued snapshot held comes first.
  if (surfaces.size) turns.push({ role: 'assistant', text: '', cards: [...surfaces.keys()].flatMap(cardOf) })
  const stop = until !== undefined && until < reading.messages.length ? until : Infinity
  let next = operations.next()
  let messageCount = 0
  for (const { role, parts } of reading.turns) {
    if (messageCount >= stop) break
    const contents = parts.filter((part) => part.type === 'content')
    for (const { messages } of contents) messageCount += messages.length
    const words = contents.map(({ prose }) => (role === 'user' ? prose : proseOf(prose)).trim())
    const touched = new Set<string>()
    for (; !next.done && dueIndex(next.value) < messageCount; next = operations.next()) {
      applyOne(surfaces, next.value, batch)
      touched.add(next.value.surfaceId)
      const surface = surfaces.get(next.value.surfaceId)
      if (surface) finished.add(surface)
    }
    batch.budget.spend('transcriptTurns')
    turns.push({ role, text: words.filter(Boolean).join('\n\n'), cards: [...touched].flatMap(cardOf) })
  }
  noteLaterFields(surfaces, reading.messages, batch, until)
  return { turns, finished: [...finished] }
}
