// What is secret in any turn is secret in every turn, also in those before its field arrived.
import { mapValues } from '../shared/json.ts'
import type { Budget } from '../shared/limits.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import type { Regional } from '../surface/format-date.ts'
import { conceal, without } from '../surface/secrets/conceal.ts'
import { type Admitted, literalKey, type Surface } from '../surface/surface.ts'
import { percentDecoded } from './parts.ts'
import type { Replay, ReplayedPart } from './replay.ts'

/** A shorter value would match ordinary words and numbers in prose. */
const MIN_QUOTED_LENGTH = 4
const DOTS = '••••••••'

/** Blanks a field's own value in the turns before it was obscured. */
function blankLiterals({ components }: Surface, ids: Set<string>, values: Set<unknown>): void {
  for (const [id, admitted] of components) {
    if (!ids.has(literalKey(id))) continue
    const wire = mapValues(admitted.wire, (value, prop) =>
      prop === 'id' || prop === 'component' ? value : without(values, value),
    )
    components.set(id, { ...admitted, wire: wire as Admitted['wire'] })
  }
}

/** Conceals all states of one surface, and returns the values that were removed. */
function concealStates(finished: Surface[], cards: Surface[], batch: BatchContext, regional: Regional): Set<unknown> {
  const values = new Set<unknown>()
  const states = [...finished, ...cards]
  const everSent = finished.flatMap(({ replaced, components }) => [...replaced, ...components.values()])
  for (const state of states) conceal(state, batch, regional, values)
  const paths = new Set(states.flatMap(({ secrets }) => [...secrets.paths]))
  const removed = new Set(states.flatMap(({ secrets }) => [...secrets.removed]))
  if (!paths.size && !removed.size) return values
  for (const state of states) {
    // A later field in a template also hides the items that only this turn's data has.
    batch.budget.spend('textLength', everSent.length + paths.size)
    for (const path of paths) state.secrets.paths.add(path)
    conceal({ ...state, replaced: everSent }, batch, regional, values)
    blankLiterals(state, removed, values)
  }
  return values
}

/** Puts dots in place of each secret that a text repeats. */
export type Redact = (text: string) => string

export function redactorOf(secrets: Iterable<unknown>, budget: Budget): Redact {
  const quotable = [...secrets]
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map(String)
    .filter(({ length }) => length >= MIN_QUOTED_LENGTH)
    .sort((a, b) => b.length - a.length)
  return (text) => {
    budget.spend('textLength', (quotable.length * (text.length + 100)) / 1000)
    return quotable.reduce((rest, secret) => rest.replaceAll(secret, DOTS), text)
  }
}

/** The keys of a part whose values are shown. */
const SHOWN_KEYS = ['text', 'name', 'userMessage', 'mediaType', 'title', 'message', 'toolName']

function redactPart(part: ReplayedPart, redact: Redact): void {
  const fields = part as unknown as Record<string, unknown>
  for (const key of SHOWN_KEYS) if (typeof fields[key] === 'string') fields[key] = redact(fields[key])
  if (!('url' in part) || !part.url || /^data:[^,]*;base64,/i.test(part.url)) return
  // An address with dots in it would lead nowhere, so all of it goes.
  const spellings = [part.url, percentDecoded(part.url), percentDecoded(part.url.replaceAll('+', ' '))]
  if (spellings.some((spelling) => redact(spelling) !== spelling)) part.url = undefined
}

/** Removes the secrets from every card of a conversation, and from the words and notes that repeat them. */
export function concealThroughout({ turns, finished }: Replay, batch: BatchContext, regional: Regional): Redact {
  const parts = turns.flatMap((turn) => turn.parts)
  const byId = new Map(finished.map(({ id }) => [id, { ended: [] as Surface[], cards: [] as Surface[] }]))
  for (const surface of finished) byId.get(surface.id)?.ended.push(surface)
  for (const part of parts) if (part.type === 'card') byId.get(part.surface.id)?.cards.push(part.surface)
  const secrets = [...byId.values()].flatMap(({ ended, cards }) => [...concealStates(ended, cards, batch, regional)])
  const redact = redactorOf(secrets, batch.budget)
  for (const part of parts) redactPart(part, redact)
  return redact
}
