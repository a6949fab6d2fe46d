import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { BASIC_1, button, call, codes, column, surface, surface1, text } from '../support/messages.ts'

const renderer = createRenderer()
const V = { path: '/v' }

test.each([
  ...[true, 'true', 'True', 'TRUE', 1, -2, { valid: true }].map((v) => [v, true]),
  ...[false, 'False', 'no', 'yes', '0', '1', '', 0, null, [], {}, { valid: 'yes' }].map((v) => [v, false]),
])('as a boolean, %j is %s', async (v, truth) => {
  const box = { id: 'box', component: 'CheckBox', label: 'Dog', value: V }
  const result = await renderer.text(surface(column(box, text('not', call('not', { value: V }))), { v }))
  expect(result.text).toBe(`[${truth ? 'x' : ' '}] Dog\n${!truth}`)
})

test('a ValidationResult passes only if `valid` is true', async () => {
  const card = (valid) =>
    surface(button('root', 'Go', 'go', { checks: [{ condition: V, message: 'No' }] }), { v: { valid } })
  const isDisabled = async (valid) => /<button[^>]*disabled/.test((await renderer.json(card(valid))).surfaces[0].html)
  expect([await isDisabled(true), await isDisabled('yes')]).toEqual([false, true])
})

test.each(['not a uri', '', 'data:image/png;base64,AA', 'javascript:go()'])('openUrl refuses %j', async (url) => {
  const input = surface(button('root', 'Go', '', { action: { functionCall: call('openUrl', { url }) } }))
  expect(codes((await renderer.validate(input)).diagnostics)).toEqual(['invalid_url'])
})

test('openUrl is checked in a component that is not drawn', async () => {
  const spare = button('spare', 'Go', '', { action: { functionCall: call('openUrl', { url: 'not a uri' }) } })
  expect(codes((await renderer.validate(surface([text('root', 'Hi'), ...spare]))).diagnostics)).toEqual(['invalid_url'])
})

test('in 1.0 a call needs a catalog, which the calls in its template share', async () => {
  const problems = async (more) => {
    const value = { '@call': 'formatString', args: { value: `\${not(value: true)}` }, ...more }
    const input = surface1([text('root', value, { catalogId: BASIC_1 })], undefined, { catalogId: undefined })
    return codes((await renderer.validate(input)).diagnostics)
  }
  expect(await problems({})).toEqual(['unknown_catalog'])
  expect(await problems({ catalogId: BASIC_1 })).toEqual([])
  expect(await problems({ catalogId: 'basic' })).toEqual([])
  expect(await problems({ catalogId: 'urn:absent' })).toEqual(['unknown_catalog'])
})

test("before 1.0 a call's catalog is passed over", async () => {
  const input = surface([text('root', { ...call('not', { value: true }), catalogId: 'urn:absent' })])
  expect(await renderer.text(input)).toMatchObject({ text: 'false', warnings: [] })
})

test.each([
  [{ component: 'Text', content: 'Hi' }, 'has other props'],
  [{ component: 'Text', text: 'Hi', subtitle: 'There' }, 'has other props'],
  [{ component: 'Greeting', text: 'Hi' }, 'is in no registered catalog'],
])('nothing is claimed of a catalog that is not registered: %j', async (props, words) => {
  const result = await renderer.text(surface([{ id: 'root', ...props }], undefined, { catalogId: 'urn:theirs' }))
  expect(result.text).toContain('Hi')
  expect(result.warnings).toMatchObject([{ code: 'unknown_catalog' }, { message: expect.stringContaining(words) }])
})
