import { describe, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { testEngine } from '../support/every-engine.ts'
import { button, codes, hello, surface } from '../support/messages.ts'

const renderer = createRenderer()

describe('with satori', () => testEngine('satori'))

test('a JPEG warns that it cannot be transparent', async () => {
  const { jpeg, warnings } = await renderer.jpeg(hello, { background: 'transparent' })
  expect(codes(warnings)).toEqual(['background_opaque'])
  expect(jpeg).toEqual((await renderer.jpeg(hello)).jpeg)
})

test.each(['red;color:blue', '#ff000080', 'constructor'])('the background %s is refused', async (background) => {
  await expect(renderer.html(hello, { background })).rejects.toThrow(/background/)
})

test('an SVG has the size of its frame, and a page has its background', async () => {
  const options = { width: 400, height: 200, scale: 1, fit: 'contain', background: 'teal' } as const
  expect((await renderer.svg(hello, options)).svg).toMatch(/^<svg width="400" height="200".*?rgb\(0,128,128\)/)
  expect((await renderer.html(hello, options)).html).toContain('background:#008080')
})

test.each([
  ['#ff0000', /primary:#e[\da-f]0000;.*on-primary:#ffffff/],
  ['#ffdd00', /primary:#ffdd00;.*on-primary:#000000/],
])('the brand colour %s gets readable text', async (primaryColor, tokens) => {
  const { html } = await renderer.html(surface(button('root', 'Go', 'go'), undefined, { theme: { primaryColor } }))
  expect(html).toMatch(tokens)
})
