import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { Processor } from '../../src/input/processor.ts'
import { Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'
import { allExamples, column, hello, surface, surface1, text, update, write } from '../support/messages.ts'
import { callStreams, sse, textStreams } from '../support/protocols.ts'
import { cut } from '../support/streams.ts'

const renderer = createRenderer()
const json = JSON.stringify
const components = column(text('a', 'One'), text('b', { path: '/b' }), text('c', 'Three'))
const card = json(surface(components, { b: 'Two' }))
const activity = (content) => ({ type: 'ACTIVITY_SNAPSHOT', messageId: 'a', activityType: 'ui', content })

const inputs = [
  card,
  json(surface1(column(text('a', 'One'), text('b', { '@path': '/b' })), { b: 'Two' })),
  json({ components, data: { b: 'Two' }, surfaceId: 'late' }),
  components.map((component) => json(component)).join('\n'),
  `<think>${json(hello)}</think>Here: ${card} and ${json(update([text('a', 'Uno')]))}`,
  sse([activity(JSON.parse(card)), activity(hello), activity([...hello, write('/x', 1)]), activity(hello)]),
  sse([...callStreams['AG-UI'](cut(json({ components }), 30)), activity(JSON.parse(card))]),
  ...Object.values(callStreams).map((events) => sse(events(cut(card, 25)))),
  ...Object.values(textStreams).map((events: any) => sse(events(cut(card, 25), json(hello)))),
  ...allExamples.slice(0, 3).map(({ body }) => body),
]

const stateOf = async (input) =>
  Object.fromEntries((await renderer.json(input)).surfaces.map(({ surfaceId, messages }) => [surfaceId, messages]))

test('following the changes gives what a whole render does, however the input is cut', async () => {
  const sizes = fc.integer({ min: 1, max: 200 })
  const property = fc.asyncProperty(fc.constantFrom(...inputs), sizes, async (input, size) => {
    const processor = new Processor(new Budget(resolveLimits()), new Diagnostics(10))
    const followed = new Map()
    function follow() {
      for (const { surfaceId, added, all } of processor.changes().surfaces)
        followed.set(surfaceId, structuredClone(added ? [...(followed.get(surfaceId) ?? []), ...added] : all()))
    }
    for (const chunk of cut(input, size)) {
      processor.push(chunk)
      follow()
    }
    processor.end()
    follow()
    expect(await stateOf([...followed.values()].flat())).toEqual(await stateOf(input))
  })
  await fc.assert(property, { seed: 23, numRuns: 80, examples: inputs.map((input) => [input, 7]) })
})
