import { hydrate, mount } from 'a2ui-ssr/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addElement, alerts, drawn, installDom, press } from '../support/dom.ts'
import { everyComponent } from '../support/every-component.ts'
import { hydrated, rendered } from '../support/hydrated.ts'
import { button, surface, update } from '../support/messages.ts'

installDom()

const SPOKEN = ['aria-label', 'aria-valuetext', 'title', 'placeholder']
const wordsIn = (root) => [
  root.textContent,
  ...SPOKEN.flatMap((name) => [...root.querySelectorAll(`[${name}]`)].map((one) => one.getAttribute(name))),
]
const date = [{ id: 'root', component: 'DateTimeInput', enableDate: true }]
const messages = { fr: { 'Select a date': 'Quel jour ?', 'Confirm your answer': 'Confirmez' } }

test.each(['ja', 'ar', 'pt-BR'])('a browser draws the words that the server drew, in %s', async (locale) => {
  for (const input of Object.values(everyComponent)) {
    const state = await rendered(input, { locale })
    const element = addElement(state.html)
    const served = wordsIn(element)
    // Hydration keeps the attributes that it finds, so the browser is made to draw them itself.
    element.firstElementChild.replaceChildren()
    const store = hydrate(element, state)
    await drawn()
    expect(wordsIn(element)).toEqual(served)
    store.dispose()
  }
})

test("a notice and a component that arrives later have the server's words", async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const { root, push } = await hydrated(surface(button('root', 'Oui', 'yes')), {
    renderOptions: { locale: 'fr' },
    rendererConfig: { messages },
    onAction: () => Promise.reject(new Error('offline')),
  })
  await press('Oui')
  expect(alerts()).toEqual(['L’envoi a échoué.Réessayer'])
  await push(update(date))
  expect(wordsIn(root)).toContain('Quel jour ?')
})

test.each([
  [{ locale: 'ko-KR' }, '날짜 선택'],
  [{ locale: 'fr-CA', messages }, 'Quel jour ?'],
  [{ messages }, 'Select a date'],
])('mount with %j needs no server to say %s', async (options, words) => {
  const element = addElement()
  const store = mount(element, options)
  onTestFinished(() => store.dispose())
  store.push(surface(date))
  await drawn()
  expect(wordsIn(element)).toContain(words)
})

test('mount refuses a text that we never say', () => {
  expect(() => mount(addElement(), { messages: { fr: { Clse: 'x' } } as any })).toThrow(/Did you mean .Close/)
})
