import { action, defineCatalog, defineComponent, dynamic } from 'a2ui-ssr/catalog'
import { A2uiSurface } from 'a2ui-ssr/react'
import { h } from 'preact'
import { act, createElement, StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import * as z from 'zod'
import { addElement, components, drawn, fill, inputs, installDom, press, textsOf, type } from '../support/dom.ts'
import { form, rows } from '../support/forms.ts'
import { rendered } from '../support/hydrated.ts'
import { surface as messagesOf } from '../support/messages.ts'
import { cut } from '../support/streams.ts'

installDom()
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
const { createRoot, hydrateRoot } = await import('react-dom/client')

const app = (props) => createElement(StrictMode, null, createElement(A2uiSurface, props))
const input = () => inputs('field')[0]
const status = () => components('status')[0].textContent
const isLive = () => Boolean(document.querySelector('[data-a2ui-hydrated]'))
const eventually = (read) => expect.poll(read, { interval: 5, timeout: 60_000 })

/** Shows the component. `show` replaces its props, and `sent` gathers the context of each action. */
async function open(first) {
  const root = createRoot(addElement())
  onTestFinished(() => act(() => root.unmount()))
  const sent = []
  async function show(props) {
    act(() => root.render(app({ onAction: ({ action }) => void sent.push(action.context), ...props })))
    await drawn()
  }
  await show(first)
  return { show, sent }
}

async function openLive(props) {
  const page = await open(props)
  input().focus()
  await eventually(isLive).toBe(true)
  input().blur()
  await drawn()
  return page
}

describe('on a server', () => {
  test("it writes the surface's markup, and a script with the nonce", async () => {
    const surface = await rendered(form({ name: 'Ada' }))
    const html = renderToString(app({ surface, className: 'card', nonce: 'n0"nce' }))
    expect(html).toContain(`<div class="card">${surface.html}<script nonce="n0nce">`)
  })

  test('React takes that markup over as it is', async () => {
    const props = { surface: await rendered(form({ name: 'Ada' })) }
    const element = addElement(renderToString(app(props)))
    const before = input()
    const onRecoverableError = vi.fn()
    const root = await act(async () => hydrateRoot(element, app(props), { onRecoverableError }))
    onTestFinished(() => act(() => root.unmount()))
    expect(input()).toBe(before)
    expect(onRecoverableError).not.toHaveBeenCalled()
  })

  test('props that cannot work are refused', async () => {
    const surface = await rendered(form({}))
    expect(() => renderToString(app({ surface, chunks: [] }))).toThrow('not both')
    expect(() => renderToString(app({ surface: { surfaces: [surface] } }))).toThrow('one entry of `surfaces`')
  })
})

describe('with `surface`', () => {
  test('it follows its prop with no runtime, until a click wakes it and is sent once', async () => {
    const { show, sent } = await open({ surface: await rendered(form({ name: 'Ada', status: 'One' })) })
    await show({ surface: await rendered(form({ name: 'Bo', status: 'Two' })) })
    expect([status(), isLive()]).toEqual(['Two', false])
    await press('send')
    await eventually(() => sent).toEqual([{ name: 'Bo' }])
  })

  test.each([
    ['other data', {}],
    ['another theme', { theme: 'dark' }],
  ])('an entry and the focus outlast a render with %s', async (_, options) => {
    const { show } = await openLive({ surface: await rendered(form({ name: '', status: 'One' })) })
    await type(input(), 'Grace')
    await show({ surface: await rendered(form({ name: 'Guest', status: 'Two' }), options) })
    expect([input().value, status()]).toEqual(['Grace', 'Two'])
    expect(document.activeElement).toBe(input())
  })

  test('the server may change a value once it was sent', async () => {
    const { show } = await openLive({ surface: await rendered(form({ name: '' })) })
    await fill(input(), 'Grace')
    await press('send')
    await show({ surface: await rendered(form({ name: 'Grace Hopper' })) })
    expect(input().value).toBe('Grace Hopper')
  })

  test('an entry follows its row', async () => {
    const list = (titles) => rendered(rows([...titles].map((title) => ({ title, note: '' }))))
    const { show } = await openLive({ surface: await list('AB') })
    await fill(inputs('field')[1], 'hello')
    await show({ surface: await list('BNA') })
    expect(inputs('field').map(({ value }) => value)).toEqual(['hello', '', ''])
  })

  test('an action goes to the latest callback', async () => {
    const surface = await rendered(form({ name: 'Ada' }))
    const { show, sent } = await openLive({ surface })
    const onAction = vi.fn()
    await show({ surface, onAction })
    await press('send')
    expect([sent, onAction.mock.calls.length]).toEqual([[], 1])
  })
})

describe('when it becomes read-only', () => {
  test('it hides what was not sent and sends nothing, until the lock is lifted', async () => {
    const surface = await rendered(form({ name: 'Ada' }))
    const { show, sent } = await openLive({ surface })
    await fill(input(), 'Unsent')
    await show({ surface, readOnly: true })
    await press('send')
    expect([input().value, sent]).toEqual(['Ada', []])
    await show({ surface })
    await press('send')
    expect([input().value, sent]).toEqual(['Unsent', [{ name: 'Unsent' }]])
  })

  test('it shows what was sent, unless the action then fails', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    const surface = await rendered(form({ name: 'Ada' }))
    let fail: any
    const { show } = await openLive({ surface, onAction: () => new Promise((_, reject) => (fail = reject)) })
    await fill(input(), 'Grace')
    await press('send')
    await show({ surface, readOnly: true })
    expect(input().value).toBe('Grace')
    fail(new Error('offline'))
    await drawn()
    expect(input().value).toBe('Ada')
  })
})

describe('with `chunks`', () => {
  const chunksOf = (data) => cut(JSON.stringify(form(data)), 40)

  test('it draws them as they come, and keeps the elements that it has drawn', async () => {
    const chunks = chunksOf({ name: 'Ada', status: 'Ready' })
    const { show, sent } = await open({ chunks: chunks.slice(0, -2) })
    await eventually(() => textsOf('button')).toEqual(['send', 'cancel'])
    const before = input()
    expect(before.value).toBe('')
    await show({ chunks, done: true })
    expect(input()).toBe(before)
    await press('send')
    expect(sent).toEqual([{ name: 'Ada' }])
  })

  test('other chunks start afresh', async () => {
    const statuses = () => textsOf('[data-a2ui-id=status]')
    const { show } = await open({ chunks: chunksOf({ status: 'One' }), done: true })
    await eventually(statuses).toEqual(['One'])
    await show({ chunks: chunksOf({ status: 'Two' }), done: true })
    expect(statuses()).toEqual(['Two'])
  })
})

describe('with `catalogs` as a function', () => {
  const Note = defineComponent({
    name: 'Note',
    schema: z.object({ value: dynamic(z.string()), save: action() }),
    view: ({ value, save }, { set }) =>
      h('div', null, [
        h('input', { value, onInput: ({ currentTarget }) => set('value', currentTarget.value) }),
        h('button', { onClick: save.run }, 'Save'),
      ]),
  })
  const catalog = defineCatalog({ id: 'notes', name: 'notes', components: [Note] })
  const value = { path: '/note' }
  const root = { id: 'root', component: 'Note', value, save: { event: { name: 'save', context: { note: value } } } }
  const messages = messagesOf([root], { note: '' }, { catalogId: 'notes' })
  const note = () => rendered(messages, {}, { catalogs: [catalog] })

  test('it is called at the first touch, and what is typed and clicked meanwhile is sent', async () => {
    let arrive: any
    const catalogs = vi.fn(() => new Promise((resolve) => (arrive = resolve)))
    const { sent } = await open({ surface: await note(), catalogs })
    expect(catalogs).not.toHaveBeenCalled()
    await type(inputs('root')[0], 'Taxi')
    await press('Save')
    expect(isLive()).toBe(false)
    arrive({ default: catalog })
    await eventually(() => sent).toEqual([{ note: 'Taxi' }])
    expect(catalogs).toHaveBeenCalledOnce()
  })

  test('a failure is shown, and the next touch calls it again', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    const catalogs = vi.fn().mockRejectedValueOnce(new Error('Offline')).mockResolvedValue([catalog])
    const { sent } = await open({ surface: await note(), catalogs })
    await press('Save')
    await eventually(() => document.body.textContent).toContain('Try again')
    await press('Save')
    await eventually(() => sent).toEqual([{ note: '' }])
  })

  test('`chunks` are drawn with what it gives', async () => {
    await open({ chunks: messages, catalogs: async () => [catalog] })
    await eventually(() => textsOf('button')).toEqual(['Save'])
  })
})
