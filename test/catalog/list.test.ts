import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { surface, text } from '../support/messages.ts'

const renderer = createRenderer()
const list = (listStyle, second: object = text('b', 'Board\nMind the gap')) =>
  surface([{ id: 'root', component: 'List', listStyle, children: ['a', 'b'] }, text('a', 'Pay'), second])
const box = { id: 'b', component: 'CheckBox', label: 'Board', value: false }
const words = (html) => html.replace(/<(style|title)[\s\S]*?<\/\1>|<[^>]*>/g, ' ').replace(/\s+/g, ' ')

test.each([
  ['ordered', 'ol', '1. Pay\n2. Board\n   Mind the gap'],
  ['unordered', 'ul', '• Pay\n• Board\n  Mind the gap'],
  ['none', 'ul', 'Pay\nBoard\nMind the gap'],
])('a List that is %s reads the same in HTML, email and text', async (style, tag, expected) => {
  expect(await renderer.text(list(style))).toMatchObject({ text: expected, warnings: [] })
  const [{ html }] = (await renderer.json(list(style))).surfaces
  expect(html).toContain(`<${tag} `)
  for (const markup of [html, (await renderer.email(list(style))).html])
    expect(words(markup)).toContain(words(expected))
})

test('in chat, a List of words is a list of the service, and any other has its markers', async () => {
  const sent = async (service, input) => JSON.stringify(await renderer[service](input))
  expect(await sent('slack', list('ordered'))).toContain('"style":"ordered"')
  expect(await sent('slack', list('unordered'))).toContain('"style":"bullet"')
  for (const input of [list('ordered'), list('ordered', box)])
    expect(await sent('teams', input)).toMatch(/1\W*\..*Pay.*2\W*\..*Board/)
  expect(await sent('slack', list('ordered', box))).toMatch(/1\..*Pay.*2\..*Board/)
})
