import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { codes, surface, text } from '../support/messages.ts'
import { countColor, dataUri, solidPng } from '../support/pixels.ts'

const RED = [255, 0, 0]
const said = (words) => surface([text('root', words)])

function allowing(imageHosts, file = solidPng(RED, 60, 20)) {
  const asked = []
  const fetch = async (url) => asked.push(String(url)) && new Response(file, { status: /gone/.test(url) ? 404 : 200 })
  return { asked, renderer: createRenderer({ imageHosts, fetch }) }
}

test('only an image from an allowed host is drawn, and any other stays a link that nothing fetches', async () => {
  const { asked, renderer } = allowing(['*.ferries.example', 'private.example'])
  const input = said('![Map](https://cdn.ferries.example/map.png) ![Spy](https://other.example/a.png?who=me)')
  const [{ html, settings }] = (await renderer.json(input)).surfaces
  for (const markup of [html, (await renderer.email(input)).html]) {
    expect(markup.match(/<img [^>]*>/g)).toEqual([expect.stringContaining('cdn.ferries.example/map.png')])
    expect(markup).toMatch(/<a [^>]*href="https:\/\/other.example\/a.png\?who=me"[^>]*>Spy/)
  }
  await renderer.png(input)
  expect(asked).toEqual(['https://cdn.ferries.example/map.png'])
  expect(settings.imageHosts).toEqual(['*.ferries.example'])
})

test.each([
  ['at its own size', [60, 20], 'See ![a](URL) here', 60 * 20],
  ['narrowed to the text, in its own shape', [896, 200], '![a](URL)', 448 * 100],
  ['as a thumbnail in a table', [896, 448], '| Boat |\n|-|\n| ![a](URL) |', 120 * 60],
])('a picture draws it %s', async (_, [width, height], words, area) => {
  const { renderer } = allowing(['ferries.example'], solidPng(RED, width, height))
  const { png, warnings } = await renderer.png(said(words.replace('URL', 'https://ferries.example/a.png')), {
    scale: 1,
  })
  expect(countColor(png, RED, 8) / area).toBeCloseTo(1, 1)
  expect(warnings).toEqual([])
})

test('an image that cannot be had leaves its words and a warning', async () => {
  const { renderer } = allowing(['ferries.example'])
  const [lost, words] = await Promise.all(
    ['![The route](https://ferries.example/gone.png)', '![](https://ferries.example/gone.png)'].map((one) =>
      renderer.png(said(one)),
    ),
  )
  expect(codes(lost.warnings)).toEqual(['image_unavailable'])
  expect(lost.png).not.toEqual(words.png)
})

test('an inline image needs no host, and is attached to an email', async () => {
  const input = said(`![Red](${dataUri('image/png', solidPng(RED, 40, 40))})`)
  const { html, attachments } = await createRenderer().email(input)
  expect(html).toMatch(/<img [^>]*src="cid:/)
  expect(attachments).toHaveLength(1)
})
