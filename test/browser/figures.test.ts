import { afterAll, beforeAll, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { launch } from '../support/browser.ts'
import { CROWDED } from '../support/figures.ts'

const renderer = createRenderer()
let browser: any
let page: any
beforeAll(async () => {
  browser = await launch()
  page = await browser.newPage({ viewport: { width: 360, height: 800 } })
})
afterAll(() => browser?.close())

async function open(format, messages) {
  await page.setContent((await renderer[format](messages, { width: 640 })).html)
  await page.evaluate(() => document.fonts.ready)
}

/** For each figure, the most lines that it lies on anywhere. One that is not found has none. */
const linesOf = (figures) =>
  page.evaluate((wanted) => {
    const most = Object.fromEntries(wanted.map((figure) => [figure, 0]))
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    while (walker.nextNode()) {
      const node = walker.currentNode as Text
      for (const figure of wanted) {
        for (let at = node.data.indexOf(figure); at >= 0; at = node.data.indexOf(figure, at + 1)) {
          const range = document.createRange()
          range.setStart(node, at)
          range.setEnd(node, at + figure.length)
          const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)))
          most[figure] = Math.max(most[figure], lines.size)
        }
      }
    }
    return most
  }, figures)

const cases = Object.keys(CROWDED).flatMap((name) => ['html', 'email'].map((format) => [name, format]))

test.each(cases)('%s in %s: each figure is on one line, and the page fits a phone', async (name, format) => {
  const [messages, figures] = CROWDED[name]
  await open(format, messages)
  expect(await linesOf(figures)).toEqual(Object.fromEntries(figures.map((figure) => [figure, 1])))
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360)
})

test('the keyboard scrolls a wide table', async () => {
  await open('html', CROWDED['a wide Markdown table'][0])
  await page.keyboard.press('Tab')
  await page.keyboard.press('ArrowRight')
  await expect.poll(() => page.evaluate('document.activeElement.scrollLeft')).toBeGreaterThan(0)
})
