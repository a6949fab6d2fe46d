import { expect } from 'vitest'
import { Processor } from '../../src/input/processor.ts'
import { Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'
import { cut } from './streams.ts'

const catalogId = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json'

/** A surface that is named by its only words. */
export const card = (text) => [
  { version: 'v0.9', createSurface: { surfaceId: text, catalogId } },
  { version: 'v0.9', updateComponents: { surfaceId: text, components: [{ id: 'root', component: 'Text', text }] } },
]

export const tagged = (text) => `<a2ui-json>${JSON.stringify(card(text))}</a2ui-json>`

function linesOf(role, part) {
  if (part.type === 'error') return part.cause === 'stream' ? `stream: ${part.message}` : part.cause
  if (part.type !== 'content') return part.type
  const words = part.prose.replace(/<a2ui-json>.*<\/a2ui-json>/s, '').trim()
  const cards = part.messages.flatMap(({ updateComponents }) => updateComponents?.surfaceId ?? [])
  return [...(words ? [role === 'user' ? `user: ${words}` : words] : []), ...cards.map((name) => `[${name}]`)]
}

/** What an input says, a line for each thing. It is read in chunks, and what was drawn on the way must be what it ends with. */
export function said(input) {
  const diagnostics = new Diagnostics(10)
  const processor = new Processor(new Budget(resolveLimits()), diagnostics)
  const drawn = new Map()
  for (const chunk of cut(`${typeof input === 'string' ? input : JSON.stringify(input)}\n`, 997)) {
    processor.push(chunk)
    for (const { surfaceId, all } of processor.changes().surfaces) drawn.set(surfaceId, all())
  }
  const { turns, messages } = processor.end(true)
  expect(new Set([...drawn.values()].flat())).toEqual(new Set(messages))
  expect(diagnostics.list.filter(({ code }) => code !== 'stream_error')).toEqual([])
  return turns.flatMap(({ role, parts }) => parts.flatMap((part) => linesOf(role, part)))
}
