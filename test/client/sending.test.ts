// A surface sends one action at a time, drops only a double click, and offers to try a failed one again.
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { alerts, drawn, fill, inputs, installDom, press } from '../support/dom.ts'
import { form } from '../support/forms.ts'
import { hydrated } from '../support/hydrated.ts'
import { update, write } from '../support/messages.ts'

installDom()
beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}))
afterEach(() => void vi.useRealTimers())

/** A form whose host is at work on each action until the test settles it. */
async function slowHost() {
  const names = []
  const waiting = []
  const onAction = ({ action }) =>
    new Promise((resolve, reject) => {
      names.push(action.name)
      waiting.push({ resolve, reject })
    })
  const settle = (how) => () => {
    waiting.shift()[how](new Error('Connection to db-7 refused'))
    return drawn()
  }
  const page = await hydrated(form({ name: 'Ada' }), { onAction })
  const isBusy = () => page.root.hasAttribute('aria-busy')
  return { ...page, names, isBusy, succeed: settle('resolve'), fail: settle('reject') }
}

test('the same action is dropped for half a second, unless its values differ', async () => {
  const { sent } = await hydrated(form({ name: 'Ada' }))
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  await press('send')
  vi.advanceTimersByTime(499)
  await press('send')
  expect(sent).toHaveLength(1)
  vi.advanceTimersByTime(1)
  await press('send')
  await fill(inputs('field')[0], 'Bo')
  await press('send')
  expect(sent.map(({ name }) => name)).toEqual(['Ada', 'Ada', 'Bo'])
})

test('actions wait their turn, and one that is pending is not queued again', async () => {
  const { names, isBusy, succeed } = await slowHost()
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  await press('send')
  vi.advanceTimersByTime(5_000)
  await press('cancel')
  await press('send')
  expect([names, isBusy()]).toEqual([['send'], true])
  await succeed()
  expect([names, isBusy()]).toEqual([['send', 'cancel'], true])
  await succeed()
  expect([names, isBusy()]).toEqual([['send', 'cancel'], false])
})

test('a queued action has the values of its click', async () => {
  const { sent, succeed } = await slowHost()
  await press('cancel')
  await press('send')
  await fill(inputs('field')[0], 'Later')
  await succeed()
  expect(sent).toEqual([{}, { name: 'Ada' }])
})

test("failures share one notice, which hides the host's error and tries them all again", async () => {
  const { names, isBusy, succeed, fail } = await slowHost()
  await press('send')
  await press('cancel')
  await fail()
  await fail()
  expect([alerts(), isBusy()]).toEqual([['That did not go through.Try again'], false])
  await press('Try again')
  await succeed()
  await succeed()
  expect([names, alerts()]).toEqual([['send', 'cancel', 'send', 'cancel'], []])
})

test.each([
  ['an edit', () => fill(inputs('field')[0], 'Bo')],
  ['the removal of its button', (push) => push(update([{ id: 'root', component: 'Column', children: ['field'] }]))],
])('a failed action is out of date after %s', async (_, change) => {
  const { push, fail } = await slowHost()
  await press('send')
  await fail()
  await push(write('/status', 'Unrelated'))
  expect(alerts()).toHaveLength(1)
  await change(push)
  expect(alerts()).toEqual([])
})

test("a listener's `waitUntil` keeps the surface busy", async () => {
  const { root } = await hydrated(form({}))
  let finish: any
  root.addEventListener('a2ui-action', (event: any) => event.waitUntil(new Promise((resolve) => (finish = resolve))))
  await press('send')
  expect(root.getAttribute('aria-busy')).toBe('true')
  finish()
  await drawn()
  expect(root.getAttribute('aria-busy')).toBe(null)
})

test('what was queued is still sent after the surface is disposed of', async () => {
  const { names, store, root, isBusy, fail } = await slowHost()
  await press('send')
  await press('cancel')
  store.dispose()
  await fail()
  expect([names, isBusy(), root.innerHTML]).toEqual([['send', 'cancel'], false, ''])
})
