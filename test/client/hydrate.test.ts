import { hydrate } from 'a2ui-ssr/client'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { addElement, click, components, drawn, fill, inputs, installDom, press, textsOf } from '../support/dom.ts'
import { field, form, sender } from '../support/forms.ts'
import { hydrated, rendered } from '../support/hydrated.ts'
import { button, codes, column, surface, surface1, text, update, write } from '../support/messages.ts'

installDom()

const status = () => components('status')[0].textContent

test("it keeps the server's elements, and what was typed before it came", async () => {
  const state = await rendered(form({ name: 'Ada' }))
  const element = addElement(state.html)
  const before = [...element.querySelectorAll('*')]
  const announced = []
  element.addEventListener('a2ui-hydrated', ({ detail }: any) => announced.push(detail))
  await fill(inputs('field')[0], 'Grace')
  const store = hydrate(element, state)
  onTestFinished(() => store.dispose())
  await drawn()
  expect(before.filter((one) => !element.contains(one))).toEqual([])
  expect(element.querySelectorAll('*')).toHaveLength(before.length)
  expect([store.dataModel, inputs('field')[0].value]).toEqual([{ name: 'Grace' }, 'Grace'])
  expect(hydrate(element, state)).toBe(store)
  expect(announced).toEqual([store])
})

test('it says what it needs, when given another element or a whole result', async () => {
  const state = await rendered(form({}))
  expect(() => hydrate(addElement(), state)).toThrow("a surface's element")
  expect(() => hydrate(addElement(state.html), { surfaces: [state] } as any)).toThrow('its entry in the `surfaces`')
})

describe('an edit', () => {
  test('reaches the data, and all that is bound to it', async () => {
    const { store } = await hydrated(surface(column(field(), text('status', { path: '/name' })), { name: 'Ada' }))
    await fill(inputs('field')[0], 'Grace')
    expect([store.dataModel, status()]).toEqual([{ name: 'Grace' }, 'Grace'])
  })

  test('of a box or a choice keeps its type', async () => {
    const options = ['tea', 'milk'].map((value) => ({ label: value, value }))
    const box = { id: 'box', component: 'CheckBox', label: 'Agree', value: { path: '/agreed' } }
    const pick = {
      id: 'pick',
      component: 'ChoicePicker',
      variant: 'multipleSelection',
      options,
      value: { path: '/to' },
    }
    const { store } = await hydrated(surface(column(box, pick), { agreed: false, to: ['tea'] }))
    await click(inputs('box')[0])
    await click(inputs('pick')[1])
    expect(store.dataModel).toEqual({ agreed: true, to: ['tea', 'milk'] })
  })
})

describe('an action', () => {
  test("is the protocol's message, with the values at the click", async () => {
    const onAction = vi.fn()
    await hydrated(form({ name: 'Ada' }), { onAction })
    await fill(inputs('field')[0], 'Grace')
    await press('send')
    const action = { name: 'send', surfaceId: 's', sourceComponentId: 'send', context: { name: 'Grace' } }
    expect(onAction.mock.calls).toEqual([
      [{ version: 'v0.9', action: { ...action, timestamp: expect.any(String) } }, {}],
    ])
  })

  test('has null for data that is missing', async () => {
    const { sent } = await hydrated(surface(sender('root')))
    await press('root')
    expect(sent).toEqual([{ name: null }])
  })

  test.each([
    ['v0.9', 'a2uiClientDataModel', surface(button('root', 'Go', 'go'), { n: 1 }, { sendDataModel: true })],
    ['1.0', 'a2uiRendererDataModel', surface1(button('root', 'Go', 'go'), { n: 1 }, { sendDataModel: true })],
  ])('of %s takes the data model along as %s', async (version, key, input) => {
    const onMessage = vi.fn()
    await hydrated(input, { onMessage })
    await press('Go')
    expect(onMessage.mock.calls).toMatchObject([[{ version }, { [key]: { version, surfaces: { s: { n: 1 } } } }]])
  })

  test("must pass both the server's allowlist and the page's", async () => {
    const onAction = vi.fn()
    const input = surface(column(sender('a'), sender('b'), sender('c')))
    await hydrated(input, { rendererConfig: { actions: ['a', 'b'] }, actions: ['b', 'c'], onAction })
    for (const label of 'abc') await press(label)
    expect(onAction.mock.calls.map(([{ action }]) => action.name)).toEqual(['b'])
  })

  test('cannot come from a read-only surface, even by a button that came later', async () => {
    const { sent, push } = await hydrated(form({ name: 'Ada' }), { renderOptions: { readOnly: true } })
    await push(update(column(sender('late'))))
    expect(components('late')[0].disabled).toBe(true)
    components('late')[0].disabled = false
    await press('late')
    expect(sent).toEqual([])
  })
})

describe('a push', () => {
  test('draws what changed, and leaves the other elements', async () => {
    const { push } = await hydrated(form({ status: 'One' }))
    const [input] = inputs('field')
    expect(await push(write('/status', 'Two'))).toEqual({ applied: true, diagnostics: [] })
    expect(status()).toBe('Two')
    expect(inputs('field')[0]).toBe(input)
  })

  test('keeps markup in a text as text', async () => {
    const { push, root } = await hydrated(form({ status: 'One' }))
    await push(write('/status', '<b>Two</b>'))
    expect([status(), root.querySelector('b')]).toEqual(['<b>Two</b>', null])
  })

  test('that is refused changes nothing, and the agent hears why', async () => {
    const onMessage = vi.fn()
    const { push, store } = await hydrated(form({ status: 'One' }), { strict: true, onMessage })
    const { applied } = await push(write('/status', 'Two'), update([text('status', 'A', { variant: 7 })]))
    expect([applied, status(), store.dataModel]).toEqual([false, 'One', { status: 'One' }])
    expect(onMessage.mock.calls).toMatchObject([
      [{ error: { code: 'VALIDATION_FAILED', surfaceId: 's', path: '/components/0/variant' } }, {}],
    ])
  })

  test('for another surface is not claimed', async () => {
    const { push } = await hydrated(form({ status: 'One' }))
    const { applied, diagnostics } = await push(write('/status', 'Two', 'other'))
    expect([applied, codes(diagnostics), status()]).toEqual([false, ['missing_surface'], 'One'])
  })

  test('that deletes the surface empties it', async () => {
    const { push, store, root } = await hydrated(form({ status: 'One' }))
    await push({ version: 'v0.9', deleteSurface: { surfaceId: 's' } })
    expect([root.textContent, store.dataModel]).toEqual(['', undefined])
  })
})

test('a tab shows its own content', async () => {
  const tabs = ['a', 'b'].map((child) => ({ title: child.toUpperCase(), child }))
  await hydrated(surface([{ id: 'root', component: 'Tabs', tabs }, text('a', 'First'), text('b', 'Second')]))
  const shown = () => [textsOf('[role=tab][aria-selected=true]'), textsOf('[role=tabpanel]:not([hidden])')]
  expect(shown()).toEqual([['A'], ['First']])
  await press('B')
  expect(shown()).toEqual([['B'], ['Second']])
})

test('a listener hears each push and edit until it stops, and gets a copy of the data', async () => {
  const { store, push } = await hydrated(form({ name: 'Ada' }))
  const heard = []
  const stop = store.subscribe(({ dataModel }) => heard.push(dataModel))
  await push(write('/name', 'Bo'))
  await fill(inputs('field')[0], 'Cy')
  stop()
  await push(write('/status', 'Late'))
  expect(heard).toEqual([{ name: 'Bo' }, { name: 'Cy' }])
  store.dataModel.name = 'Changed'
  expect(store.dataModel.name).toBe('Cy')
})

test('a store that was disposed of leaves an empty root, and takes no push', async () => {
  const { store, root } = await hydrated(form({}))
  expect(root.hasAttribute('data-a2ui-hydrated')).toBe(true)
  store.dispose()
  expect([root.innerHTML, root.hasAttribute('data-a2ui-hydrated')]).toEqual(['', false])
  expect(() => store.push(write('/name', 'Ada'))).toThrow('disposed of')
})
