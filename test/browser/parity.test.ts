import { afterAll, beforeAll, expect, test } from 'vitest'
import { launch, openRendered } from '../support/browser.ts'
import { allExamples, column, officialExamples, surface, text } from '../support/messages.ts'
import { percentDifferent } from '../support/pixels.ts'
import { startNode } from '../support/processes.ts'

let browser: any
let server: any
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode()])
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))

test('the PNG shows what Chromium shows of our HTML', async () => {
  const page = await browser.newPage({ viewport: { width: 480, height: 800 }, deviceScaleFactor: 2 })
  const results = []
  for (const { name, body } of officialExamples('v0_9')) {
    await openRendered(page, server, body)
    const png = await (await server.post('/v1/render?format=png', body)).arrayBuffer()
    results.push({ name, percent: percentDifferent(png, await page.locator('.a2ui-page').screenshot()) })
  }
  results.sort((a, b) => b.percent - a.percent)
  const median = results[results.length >> 1].percent
  console.log(`${results.length} examples: median ${median.toFixed(3)}%, worst`, results.slice(0, 4))
  expect(median).toBeLessThanOrEqual(0.3)
  expect(results[0].percent).toBeLessThanOrEqual(1.5)
})

const long = surface(
  column(
    text('url', `https://example.com/${'a'.repeat(150)}`),
    [
      { id: 'row', component: 'Row', children: ['icon', 'word', 'price'] },
      { id: 'icon', component: 'Icon', name: 'mail' },
      text('word', 'W'.repeat(90), { variant: 'h1' }),
      text('price', '$12.50'),
    ],
    { id: 'box', component: 'CheckBox', label: 'x'.repeat(90), value: true },
  ),
)

test.each([320, 480, 800])('nothing sticks out of its parent at width %i', async (width) => {
  const page = await browser.newPage({ viewport: { width, height: 800 } })
  for (const { name, messages } of [...allExamples, { name: 'long words', messages: long }]) {
    await openRendered(page, server, messages, `width=${width}`)
    const overflowing = await page.$$eval('[data-a2ui-id]', (elements) =>
      elements
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.dataset.a2uiId),
    )
    expect.soft(overflowing, name).toEqual([])
  }
})
