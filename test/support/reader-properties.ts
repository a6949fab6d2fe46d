import fc from 'fast-check'
import { expect, test } from 'vitest'
import { read } from '../../src/input/processor.ts'
import { A2uiError, Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'
import { hello, surface, text } from './messages.ts'
import { proseOf } from './prose.ts'
import { callStreams, sse, storedConversations, textStreams } from './protocols.ts'

export const draft = JSON.stringify([
  { ...hello[1], updateComponents: { surfaceId: 'draft', components: [text('root', 'Draft')] } },
])

export function readAll(input) {
  const diagnostics = new Diagnostics(10)
  const { messages, turns } = read(input, new Budget(resolveLimits()), diagnostics)
  const summary = ({ role, parts }) => [
    role,
    parts
      .map(({ prose = '' }) => proseOf(prose))
      .filter(Boolean)
      .join('\n\n'),
    parts.flatMap((part) => part.messages ?? []),
  ]
  return { messages, turns: turns.map(summary), warnings: diagnostics.list }
}

function cut(whole, sizes) {
  const chunks = []
  for (let start = 0; start < whole.length; start += chunks.at(-1).length)
    chunks.push(whole.slice(start, start + sizes[chunks.length % sizes.length]))
  return chunks
}

const placesIn = (value) =>
  typeof value === 'object' && value ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]) : []

export function testReaderProperties(numRuns) {
  const settings = { seed: 12, numRuns }
  const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 8 })
  const cards = fc.string({ unit: fc.constantFrom(...'ab "\\{}[]\n:é') }).map((words) => surface([text('root', words)]))

  test.each(Object.entries(textStreams))('an answer reads the same however it is cut: %s', (_, stream) => {
    const property = fc.property(cards, sizes, (card, sizes) => {
      const events = stream(cut(`Here it is.\n<a2ui-json>${JSON.stringify(card)}</a2ui-json>`, sizes), draft)
      expect(readAll(sse(events))).toEqual({
        messages: card,
        turns: [['assistant', 'Here it is.', card]],
        warnings: [],
      })
    })
    fc.assert(property, settings)
  })

  test.each(Object.entries(callStreams))('a tool call reads the same however it is cut: %s', (_, stream) => {
    const property = fc.property(cards, sizes, (card, sizes) => {
      const events = stream(cut(JSON.stringify({ messages: card }), sizes))
      expect(readAll(sse(events))).toEqual({ messages: card, turns: [['assistant', '', card]], warnings: [] })
    })
    fc.assert(property, settings)
  })

  test('events with any value in any place are read, or refused with a reason', () => {
    const chunks = cut(JSON.stringify(hello), [90])
    const samples = [
      ...[...Object.values(textStreams), ...Object.values(callStreams)].map((stream) => stream(chunks, draft)),
      ...Object.values(storedConversations(hello, draft)),
    ]
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('__proto__', { toString: 1 }, [null], draft))
    const edits = fc.array(fc.tuple(fc.nat(), values), { maxLength: 6 })
    const property = fc.property(fc.subarray(samples, { minLength: 1, maxLength: 3 }), edits, (chosen, edits) => {
      const events = structuredClone(chosen.flat())
      const places = placesIn(events)
      for (const [index, value] of edits) Reflect.set(...places[index % places.length], value)
      try {
        readAll(sse(events))
      } catch (error) {
        expect(error).toBeInstanceOf(A2uiError)
      }
    })
    fc.assert(property, { ...settings, numRuns: numRuns * 5 })
  })
}
