import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { allExamples, column, hello, surface, text, update } from '../support/messages.ts'
import { callStreams, sse, textStreams } from '../support/protocols.ts'
import { all, cut } from '../support/streams.ts'

const renderer = createRenderer()
const comparable = (entry) => JSON.parse(JSON.stringify(entry).replaceAll(entry.settings.idPrefix, 'id'))
const byId = (surfaces) => Object.fromEntries(surfaces.map((entry) => [entry.surfaceId, comparable(entry)]))
const remove = { version: 'v0.9', deleteSurface: { surfaceId: 's' } }

function lastState(events) {
  const surfaces = new Map()
  for (const { event, data } of events) {
    if (event === 'surface') surfaces.set(data.surfaceId, data)
    if (event === 'delete') surfaces.delete(data.surfaceId)
  }
  return { surfaces: byId([...surfaces.values()]), warnings: events.at(-1).data.warnings }
}

const card = JSON.stringify(surface(column(text('a', 'Grüße 日本語 🎉'), text('b', { path: '/b' })), { b: 'é', c: 1 }))
const inputs = [
  card,
  card.slice(0, -30),
  `\uFEFF<think>${JSON.stringify(hello)}</think>Here:\n\`\`\`json\n${card}\n\`\`\``,
  JSON.stringify([...hello, update([text('root', 'Other')], 't'), remove]),
  ...Object.values(callStreams).map((events) => sse(events(cut(card, 9)))),
  ...Object.values(textStreams).map((events: any) => sse(events(cut(card, 9), 'Hm'))),
  ...allExamples.slice(0, 10).map(({ body }) => body),
]

test('the last events equal the batch render, however the bytes are cut', async () => {
  const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 400 })), { minLength: 1 })
  const property = fc.asyncProperty(fc.constantFrom(...inputs), sizes, async (input, lengths) => {
    const bytes = new TextEncoder().encode(input)
    const chunks = []
    for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
      chunks.push(bytes.slice(at, at + lengths[chunks.length % lengths.length]))
    const { surfaces, warnings } = await renderer.json(bytes)
    expect(lastState(await all(renderer.stream(chunks)))).toEqual({ surfaces: byId(surfaces), warnings })
  })
  await fc.assert(property, { seed: 16, numRuns: 100, examples: [[card, [1]]] })
})
