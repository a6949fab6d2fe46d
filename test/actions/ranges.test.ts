import { expect, test } from 'vitest'
import { createRenderer, readAction } from '../../src/entries/node.ts'
import { button, codes, column, surface } from '../support/messages.ts'

const config = { signingKey: 'a key for the tests of ranges, of enough length' }
const renderer = createRenderer(config)

const send = button('send', 'Send', 'send', { action: { event: { name: 'send', context: { v: { path: '/v' } } } } })
const card = (props, v) =>
  surface(column({ id: 'field', label: 'Field', value: { path: '/v' }, ...props }, send), { v })

async function answer(messages, values) {
  const { text } = await renderer.email(messages, { link: 'https://host.example/?t={token}' })
  const received: any = await readAction({ token: /\?t=(.+)$/m.exec(text)[1], values }, config)
  return received.action.context.v
}

test.each([
  ['2026-07-04', '2026-07-04T23:59', '2026-07-05T00:00'],
  ['2028-02', '2028-02-29T18:00', '2028-03-01T00:00'],
  ['2026-07-04T12:00', '2026-07-04T12:00', '2026-07-04T12:01'],
])('a date-time max of %s allows %s and refuses %s', async (max, last, late) => {
  const messages = card({ component: 'DateTimeInput', max }, '')
  expect(await answer(messages, { field: last })).toBe(`${last}:00`)
  await expect(answer(messages, { field: late })).rejects.toThrow(/or earlier/)
})

test('a Slider outside its range shows and sends the nearest end, with a warning', async () => {
  const messages = card({ component: 'Slider', max: 10 }, 15)
  const { surfaces, warnings } = await renderer.json(messages)
  expect(surfaces[0].html).toContain('>10<')
  expect(codes(warnings)).toEqual(['invalid_component'])
  expect(warnings[0].message).toContain('15 is outside 0 to 10')
  expect(await answer(messages, {})).toBe(10)
  await expect(answer(messages, { field: 15 })).rejects.toThrow('Enter 10 or less')
})
