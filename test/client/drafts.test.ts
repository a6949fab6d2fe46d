// What a live form keeps and holds back while the agent goes on writing.
import { describe, expect, test } from 'vitest'
import { alerts, fill, inputs, installDom, press, textsOf, type } from '../support/dom.ts'
import { form, NAME, rows } from '../support/forms.ts'
import { hydrated } from '../support/hydrated.ts'
import { call, write } from '../support/messages.ts'

installDom()

const values = () => inputs('field').map(({ value }) => value)

describe('an entry that was not sent', () => {
  test.each([
    ['outlasts a write above it', { name: '' }, write('/', { name: 'Guest' }), 'Ada'],
    ['outlasts a write that leaves it out', { name: '' }, write('/', { status: 'Ready' }), 'Ada'],
    ["outlasts the field's first value", {}, write('/name', 'Guest'), 'Ada'],
    ['gives way to a later write to its own path', { name: '' }, write('/name', 'Guest'), 'Guest'],
  ])('%s', async (_, data, message, name) => {
    const { push, store } = await hydrated(form(data))
    await fill(inputs('field')[0], 'Ada')
    await push(message)
    expect([values(), store.dataModel.name]).toEqual([[name], name])
  })

  test('stays in view while it has the focus, though the data has changed', async () => {
    const { push, store } = await hydrated(form({ name: '' }))
    await type(inputs('field')[0], 'Ada')
    await push(write('/name', 'Guest'))
    expect([values(), store.dataModel.name]).toEqual([['Ada'], 'Guest'])
  })

  test.each(['send', 'cancel'])('is cleared by the answer to %s', async (label) => {
    const { push } = await hydrated(form({ name: '' }))
    await fill(inputs('field')[0], 'Ada')
    await press(label)
    await push(write('/', { name: '' }))
    expect(values()).toEqual([''])
  })
})

describe('an entry in a row', () => {
  const list = (titles) => [...titles].map((title) => ({ title, note: '' }))

  test.each(['BC', 'NABC', 'CBA', 'BAC', 'ACB', 'AC', 'ANC'])('follows B when ABC becomes %s', async (titles) => {
    const { push, store } = await hydrated(rows(list('ABC')))
    await fill(inputs('field')[1], 'hello')
    await push(write('/rows', list(titles)))
    const notes = [...titles].map((title) => (title === 'B' ? 'hello' : ''))
    expect(textsOf('[data-a2ui-id=title]').join('')).toBe(titles)
    expect([values(), store.dataModel.rows.map(({ note }) => note)]).toEqual([notes, notes])
  })

  test("outlasts the answer to another row's action, and is sent with its own row", async () => {
    const { push, sent } = await hydrated(rows(list('AB')))
    await fill(inputs('field')[1], 'hello')
    await press('send')
    await push(write('/rows', list('B')))
    await press('send')
    expect(sent).toEqual([
      { title: 'A', note: '' },
      { title: 'B', note: 'hello' },
    ])
  })
})

describe('an action waits for', () => {
  const checks = [{ condition: call('required', { value: NAME.name }), message: 'Fill it in' }]

  test.each([
    ['a check that fails', { checks }, '', 'Fill it in'],
    ['a secret that the page was not given', { variant: 'obscured' }, 'sk-old', 'Enter this again to send'],
  ])('%s, if it reads that field', async (_, props, name, reason) => {
    const { sent, state } = await hydrated(form({ name }, props))
    expect([alerts(), JSON.stringify(state).includes('sk-old')]).toEqual([[], false])
    await press('send')
    expect([sent, alerts()]).toEqual([[], [expect.stringContaining(reason)]])
    expect(document.activeElement).toBe(inputs('field')[0])
    await press('cancel')
    await fill(inputs('field')[0], 'new')
    await press('send')
    expect([sent, alerts()]).toEqual([[{}, { name: 'new' }], []])
  })
})
