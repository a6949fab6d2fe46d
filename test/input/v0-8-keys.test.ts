import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'

const renderer = createRenderer()
const label = { id: 'label', component: { Text: { text: { literalString: 'Go' } } } }
const old = (component, contents = [], begin = {}) => [
  { surfaceUpdate: { surfaceId: 's', components: [{ id: 'root', component }, label] } },
  { dataModelUpdate: { surfaceId: 's', contents } },
  { beginRendering: { surfaceId: 's', root: 'root', ...begin } },
]
const withData = (...contents) =>
  old({ Text: { text: { path: '/boat' } } }, [{ key: 'boat', valueString: 'Tern' }, ...contents])
const withAction = (action) => old({ Button: { child: 'label', action: { name: 'go', ...action } } })
const withChildren = (children) => old({ Column: { children } })
const template = { componentId: 'label', dataBinding: '/rows' }

test.each([
  ['valueStrng', withData({ key: 'pier', valueStrng: 'North' })],
  ['valueNumbr', withData({ key: 'a', valueMap: [{ key: 'b', valueNumbr: 2 }] })],
  ['valueInt', withData({ key: 'a', valueInt: 2 })],
  ['valueNumber', withData({ key: 'a', valueString: 'two', valueNumber: 2 })],
  ['kye', withData({ kye: 'a', valueString: 'b' })],
  ['not an object', withData('pier')],
  ['contxt', withAction({ contxt: [] })],
  ['valeu', withAction({ context: [{ key: 'a', valeu: { path: '/a' } }] })],
  ['pth', withAction({ context: [{ key: 'a', value: { pth: '/a' } }] })],
  ['literalStrng', withAction({ context: [{ key: 'a', value: { literalStrng: 'b' } }] })],
  ['not a list', withAction({ context: 'a' })],
  ['pth', old({ Text: { text: { literalString: 'Hi', pth: '/a' } } })],
  ['templat', withChildren({ explicitList: ['label'], templat: template })],
  ['explicitList', withChildren({ explicitList: ['label'], template })],
  ['limit', withChildren({ template: { ...template, limit: 2 } })],
  ['weight', old({ Text: { text: { literalString: 'Hi' } }, weight: 1 })],
  ['validationRegexp', old({ Button: { child: 'label', action: { name: 'go' }, validationRegexp: 'a' } })],
  ['primaryColour', old(label.component, [], { styles: { primaryColour: '#112233' } })],
])('%# what the upgrade would drop is a problem: %s', async (word, input) => {
  const { valid, diagnostics } = await renderer.validate(input)
  expect(valid).toBe(false)
  expect(diagnostics.map(({ message }) => message).join()).toContain(word)
})

test('a misspelt value is kept, and an entry with no key leaves the others alone', async () => {
  const input = withData(
    { key: 'pier', valueStrng: 'North' },
    { key: 'crew', valueMap: [{ key: 'size', value_number: 4 }] },
    { kye: 'lost', valueString: 'x' },
  )
  expect((await renderer.json(input)).surfaces[0].dataModel).toEqual({ boat: 'Tern', pier: 'North', crew: { size: 4 } })
})

test('the nulls that an SDK writes for unset fields are no problem', async () => {
  const text = { path: '/n', literalString: null }
  const input = old({ Text: { text } }, [{ key: 'n', valueString: null, valueNumber: 0, valueMap: null }])
  expect(await renderer.text(input)).toMatchObject({ text: '0', warnings: [] })
})
