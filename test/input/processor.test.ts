import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { Processor } from '../../src/input/processor.ts'
import { Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'
import { column, hello, surface, text, update, write } from '../support/messages.ts'
import { cut } from '../support/streams.ts'

const renderer = createRenderer()
const json = JSON.stringify
const components = column(text('a', 'One'), text('b', { path: '/b' }), text('c', 'Three'))
const card = json(surface(components, { b: 'Two' }))

test('a message that grows gives each of its components once', () => {
  const processor = new Processor(new Budget(resolveLimits()), new Diagnostics(10))
  const added = cut(card, 5).flatMap((chunk) => {
    processor.push(chunk)
    return processor.changes().surfaces.flatMap((change) => change.added)
  })
  expect(added.flatMap((message) => message.updateComponents?.components.map(({ id }) => id) ?? 'other')).toEqual([
    'other',
    'root',
    'a',
    'b',
    'c',
    'other',
  ])
})

test.each([
  ['sender', 'body'],
  ['from', 'value'],
  ['role', 'message'],
  ['type', 'text'],
])('with no reader, a message whose %s is the user or the system is left out', async (who, what) => {
  const other = (id) => json([update([text('root', 'Not the answer')], id)])
  const input = [
    { [who]: 'system', [what]: other('a') },
    { [who]: 'Human', [what]: other('b') },
    { [who]: 'bot', [what]: json(hello) },
    { [who]: 'user', [what]: { attached: JSON.parse(other('s')) } },
  ]
  expect(await renderer.text(input)).toEqual({ text: 'Hello', warnings: [] })
})

test('a value that goes to and fro over several turns is shown in each', async () => {
  const turn = (...messages) => [
    { role: 'user', content: 'Switch' },
    { role: 'assistant', content: json(messages) },
  ]
  const writes = ['on', 'off', 'on', 'off'].flatMap((value) => turn(write('/v', value)))
  const { turns } = await renderer.json([...turn(...surface([text('root', { path: '/v' })])), ...writes], {
    transcript: true,
  })
  expect(turns.flatMap(({ surfaces }) => surfaces.map(({ dataModel }) => dataModel.v))).toEqual([
    undefined,
    'on',
    'off',
    'on',
    'off',
  ])
})
