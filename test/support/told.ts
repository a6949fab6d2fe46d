// What the readers make of a conversation, as lines that a test can list.
import { expect } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { Processor } from '../../src/input/processor.ts'
import { Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'
import { create, text, update } from './messages.ts'
import { proseOf } from './prose.ts'
import { cut } from './streams.ts'

export const renderer = createRenderer()

/** A surface that has one word for its id and its text. */
export const card = (word) => [create({ surfaceId: word }), update([text('root', word)], word)]

export const tagged = (word) => `<a2ui-json>${JSON.stringify(card(word))}</a2ui-json>`

/** The text of the surfaces that an input ends with. Any warning is thrown. */
export const shown = async (input) => (await renderer.text(input, { strict: true })).text

function linesOf(part) {
  if (part.type === 'content') {
    const cards = part.messages.flatMap(({ updateComponents }) => updateComponents?.surfaceId ?? [])
    return [proseOf(part.prose) || [], cards.map((id) => `[${id}]`)].flat()
  }
  const label = part.name ?? part.title
  const words =
    part.type === 'error'
      ? [part.cause, part.toolName, part.message]
      : [part.type, ...(label ? [label] : [part.mediaType, part.url])]
  return `(${words.filter(Boolean).join(' ')})`
}

/** Pushes the pieces in turn. What was drawn on the way must be what the input ends with. */
function follow(pieces) {
  const diagnostics = new Diagnostics(10)
  const processor = new Processor(new Budget(resolveLimits()), diagnostics)
  const drawn = new Map()
  for (const piece of pieces) {
    processor.push(piece)
    for (const { surfaceId, all } of processor.changes().surfaces) drawn.set(surfaceId, all())
  }
  const { turns, messages } = processor.end(true)
  expect(new Set([...drawn.values()].flat())).toEqual(new Set(messages))
  expect(diagnostics.list.filter(({ code }) => code !== 'stream_error')).toEqual([])
  return turns.flatMap(({ role, parts }) =>
    parts.flatMap(linesOf).map((line) => (role === 'user' ? `> ${line}` : line)),
  )
}

/**
 * What an input tells, in order: words, `[card]` and `(note)`, with `> ` before the user's.
 * It must tell the same when it is read whole, value by value, and as text in chunks.
 */
export function told(input) {
  const isText = typeof input === 'string'
  const lines = follow([isText ? `${input}\n` : input])
  if (Array.isArray(input)) expect(follow(input), 'value by value').toEqual(lines)
  expect(follow(cut(`${isText ? input : JSON.stringify(input)}\n`, 997)), 'in chunks').toEqual(lines)
  return lines
}
