import { expect } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { Processor } from '../../src/input/processor.ts'
import { Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'
import { create, text, update } from './messages.ts'
import { proseOf } from './prose.ts'

export const renderer = createRenderer()

/** A surface that shows its own id. */
export const card = (id) => [create({ surfaceId: id }), update([text('root', id)], id)]
export const tagged = (id) => `<a2ui-json>${JSON.stringify(card(id))}</a2ui-json>`

const surfaceOf = (message) => Object.values<any>(message).find((body) => body.surfaceId).surfaceId

function linesOf(role, part) {
  if (part.type === 'error') return [[part.cause, part.toolName, part.message].filter(Boolean).join(': ')]
  if (part.type !== 'content') return [`${role} ${part.type}: ${part.name ?? part.title ?? part.url}`]
  const prose = proseOf(part.prose)
  const cards = part.messages.filter((message) => message.updateComponents)
  return [...(prose ? [`${role}: ${prose}`] : []), ...cards.map((message) => `card: ${surfaceOf(message)}`)]
}

/** A conversation as one line for each part. It checks that following the events one by one ends in the same surfaces. */
export function chatLines(events) {
  const processor = new Processor(new Budget(resolveLimits()), new Diagnostics(10))
  const followed = new Map()
  for (const event of [events].flat()) {
    processor.push(event)
    for (const { surfaceId, all } of processor.changes().surfaces) followed.set(surfaceId, all())
  }
  const { messages, turns } = processor.end(true)
  const standing = [...followed].filter(([, list]) => list.length).map(([id]) => id)
  expect(new Set(standing)).toEqual(new Set(messages.map(surfaceOf)))
  return turns.flatMap(({ role, parts }) => parts.flatMap((part) => linesOf(role, part)))
}

export const shown = async (input) => (await renderer.text(input, { strict: true })).text
