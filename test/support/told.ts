import { expect } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { Processor, read } from '../../src/input/processor.ts'
import { Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'
import { create, text, update } from './messages.ts'
import { proseOf } from './prose.ts'

export const renderer = createRenderer()

/** A surface that has one word for its id and its text. */
export const card = (word) => [create({ surfaceId: word }), update([text('root', word)], word)]

const idOf = (message) => message.updateComponents?.surfaceId ?? []

function linesOf(part) {
  if (part.type === 'content')
    return [proseOf(part.prose) || [], part.messages.flatMap(idOf).map((id) => `[${id}]`)].flat()
  const words =
    part.type === 'error'
      ? [part.cause, part.toolName, part.message]
      : [part.type, part.name ?? part.title ?? part.mediaType]
  return `(${words.filter(Boolean).join(' ')})`
}

/**
 * What an input tells, in order: words, `[card]` and `(note)`, with `> ` before the user's.
 * It also checks that following the input value by value ends with the cards that reading it whole gives.
 */
export function told(input) {
  const { turns, messages } = read(input, new Budget(resolveLimits()), new Diagnostics(10), true)
  const processor = new Processor(new Budget(resolveLimits()), new Diagnostics(10))
  const surfaces = new Map()
  for (const value of [input].flat()) {
    processor.push(value)
    for (const { surfaceId, all } of processor.changes().surfaces) surfaces.set(surfaceId, all())
  }
  expect([...surfaces.values()].flat().flatMap(idOf).sort()).toEqual(messages.flatMap(idOf).sort())
  return turns.flatMap(({ role, parts }) =>
    parts.flatMap(linesOf).map((line) => (role === 'user' ? `> ${line}` : line)),
  )
}

/** A `fetch` that answers with these events, as a model's API does. */
export const answerWith = (events) => async () =>
  new Response(
    events.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`).join(''),
    {
      headers: { 'content-type': 'text/event-stream' },
    },
  )

export async function collect(source, copy = structuredClone) {
  const values = []
  for await (const value of source) values.push(copy(value))
  return values
}
