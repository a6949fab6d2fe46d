import { describe, expect, test } from 'vitest'
import { locator } from '../../routes/playground/locate.ts'
import { createApp, createRenderer } from '../../src/entries/node.ts'
import { column, create, surface, text, update, write } from '../support/messages.ts'

test('the allowed image hosts go only to a caller who may render', async () => {
  const app = createApp({ apiKey: 'a-key-for-this-test', imageHosts: ['images.example.com'] })
  const page = await app.request('/')
  expect(page.status).toBe(200)
  expect(`${[...page.headers]} ${await page.text()}`).not.toContain('example.com')
  expect((await app.request('/v1/image-hosts')).status).toBe(401)
  const answer = await app.request('/v1/image-hosts', { headers: { authorization: 'Bearer a-key-for-this-test' } })
  expect(await answer.json()).toEqual({ imageHosts: ['images.example.com'] })
})

const renderer = createRenderer()
async function underlined(input) {
  const locate = locator(input)
  const spans = (await renderer.text(input)).warnings.map(locate)
  return spans.map((span) => span && input.slice(span.from, span.to).replace(/[\\"' ]/g, ''))
}

describe.each([
  ['an array', (messages) => JSON.stringify(messages, null, 2)],
  ['JSON Lines', (messages) => messages.map((message) => JSON.stringify(message)).join('\n')],
  ['prose', (messages) => `Here's a 5" card:\n<a2ui-json>${JSON.stringify(messages)}</a2ui-json>`],
  [
    'a string of a transcript',
    (messages) =>
      JSON.stringify([
        { role: 'system', content: JSON.stringify(surface([text('a', 'Not read')])) },
        { role: 'assistant', content: JSON.stringify(messages, null, 1) },
      ]),
  ],
])('in %s, a diagnostic underlines', (_, wrap) => {
  const root = column(text('a', 'Hi'))
  test.each([
    ['an unknown key', surface(column(text('a', 'Hi', { bold: true }))), 'bold'],
    ['a wrong value', surface(column(text('a', 'Hi', { variant: 'huge' }))), 'huge'],
    ['an unknown component', surface(column(text('a', 'Hi', { component: 'Txet' }))), 'Txet'],
    ['a misspelt path', surface(column(text('a', { path: '/nmae' }), text('b', 'Hi')), { name: 'Ada' }), '/nmae'],
    ['the component that lacks a prop', surface(column({ id: 'a', component: 'Text' }, text('b', 'Hi'))), 'id:a'],
    [
      'a misspelt operation',
      [create(), { version: 'v0.9', updateData: {} }, update(root), write('/a', 1)],
      'updateData',
    ],
  ])('%s', async (_, messages, mistake) =>
    expect(new Set(await underlined(wrap(messages)))).toEqual(new Set([mistake])),
  )
})

test('a mistake is found among components that came with no message', async () => {
  expect(await underlined(JSON.stringify(column(text('a', 'Hi', { bold: true }))))).toEqual(['bold'])
})
