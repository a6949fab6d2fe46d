// A light DOM for the client's tests. It has no layout and no keyboard: what needs those is in test/browser.
import { Window } from 'happy-dom'
import { afterAll, afterEach, vi } from 'vitest'

const GLOBALS = [
  'window',
  'document',
  'navigator',
  'Event',
  'CustomEvent',
  'AbortController',
  'MutationObserver',
  'CSS',
]

/** Gives this file a page, which loads nothing and is emptied after each test. Call it before importing react-dom. */
export function installDom() {
  const window = new Window({ settings: { disableCSSFileLoading: true, disableJavaScriptFileLoading: true } })
  for (const name of GLOBALS) vi.stubGlobal(name, window[name])
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window))
  afterEach(() => document.body.replaceChildren())
  afterAll(() => window.happyDOM.close())
}

export const addElement = (innerHTML = '') =>
  document.body.appendChild(Object.assign(document.createElement('main'), { innerHTML }))

/** Lets the views be drawn, and promises that wait for nothing settle. */
export const drawn = () => new Promise((resolve) => setImmediate(resolve))

const all = (selector): any[] => [...document.querySelectorAll(selector)]
export const textsOf = (selector) => all(selector).map(({ textContent }) => textContent.trim())
export const components = (id) => all(`[data-a2ui-id="${id}"]`)
export const inputs = (id) => components(id).flatMap((component) => [...component.querySelectorAll('input')])
export const alerts = () => textsOf('[role=alert]')

export async function click(element) {
  element.click()
  await drawn()
}

export const press = (label, nth = 0) => click(all('button').filter((one) => one.textContent.trim() === label)[nth])

/** Enters a value, and leaves the focus in the field. */
export async function type(input, value) {
  input.focus()
  input.value = value
  input.dispatchEvent(new Event('input', { bubbles: true }))
  await drawn()
}

export async function fill(input, value) {
  await type(input, value)
  input.blur()
  await drawn()
}
