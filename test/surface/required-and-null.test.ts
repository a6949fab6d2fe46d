import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { surface, surface1, text, write } from '../support/messages.ts'

const renderer = createRenderer()

test('a null keeps its key in v0.9, and removes it in 1.0', async () => {
  const after = async (card, version) =>
    (await renderer.json([...card([text('root', 'Hi')], { a: 1 }), { ...write('/a', null), version }])).surfaces[0]
      .dataModel
  expect(await after(surface, 'v0.9')).toEqual({ a: null })
  expect(await after(surface1, '1.0')).toEqual({})
})

test('a TextField needs a value in 1.0 only, and is drawn without one', async () => {
  const field = [{ id: 'root', component: 'TextField', label: 'Berth' }]
  expect((await renderer.validate(surface(field))).valid).toBe(true)
  expect(await renderer.text(surface1(field))).toMatchObject({
    text: expect.stringContaining('Berth'),
    warnings: [{ message: expect.stringContaining('lacks `value`') }],
  })
})
