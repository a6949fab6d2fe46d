import axe from 'axe-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launch, openRendered, watchErrors } from '../support/browser.ts'
import { surface } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

let browser: any
let server: any
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode([])])
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))

const labels = ['Spring', 'Summer', 'Autumn']
const series = [
  { name: 'The offices north of the river', values: [1200.5, 3400, 2100] },
  { name: 'South', values: [800, 950, 4321] },
]

async function open(props, query = '', hasTouch = false) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch })
  const errors = watchErrors(page)
  const components = [
    { id: 'root', component: 'Card', child: 'chart' },
    { id: 'chart', component: 'Chart', title: 'Sales', labels, series, ...props },
  ]
  const input = surface(components, {}, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })
  await openRendered(page, server, input, `hydrate=true&${query}`)
  const tips = page.locator('.a2ui-tip:visible')
  const titles = () => tips.locator('.a2ui-tip-title').allInnerTexts()
  return { page, errors, tips, shows: (...wanted) => expect.poll(titles).toEqual(wanted) }
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return [x + width / 2, y + height / 2]
}

test('hover shows values before the page wakes, and keys step through them from one tab stop', async () => {
  const { page, errors, tips, shows } = await open({ type: 'line', yLabel: '€' })
  await page.mouse.move(...(await middleOf(page.locator('.a2ui-plot'))))
  await shows('Summer')
  expect(await tips.innerText()).toMatch(/3,400\s€\s+South\s+950\s€/)
  expect(await page.locator('[data-a2ui-hydrated]').count()).toBe(0)
  await page.mouse.move(0, 0)
  await shows()

  await page.keyboard.press('Tab')
  await shows('Spring')
  await page.keyboard.press('ArrowRight')
  await shows('Summer')
  await page.keyboard.press('End')
  await shows('Autumn')
  expect(await page.getByRole('slider', { name: 'Sales' }).getAttribute('aria-valuetext')).toMatch(
    /^Autumn: .* 2,100\s€; South 4,321\s€$/,
  )
  expect(await page.locator('.a2ui-chart [tabindex]').count()).toBe(1)
  await page.evaluate(axe.source)
  expect((await page.evaluate('axe.run(".a2ui-chart")')).violations).toEqual([])
  await page.keyboard.press('Escape')
  await shows()
  expect(errors).toEqual([])
})

test('keys reach the points of a crowd that a pointer cannot', async () => {
  const values = Array.from({ length: 3000 }, (_, index) => index)
  const { page, shows } = await open({ type: 'area', labels: [], series: [{ values }] })
  for (const key of ['Tab', 'PageDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key)
  await shows('303')
})

const points = labels.map((label, index) => ({ x: index, y: index % 2, label }))
test.each([
  [{ type: 'bar' }, '.a2ui-band', 'theme=dark'],
  [{ type: 'line' }, '.a2ui-band', 'locale=ar'],
  [{ horizontal: true, stacked: true }, '.a2ui-stop', ''],
  [{ type: 'scatter', series: [{ points }] }, '.a2ui-spot', ''],
  [{ type: 'pie', series: [{ values: [1, 1, 1] }] }, '.a2ui-wedge > :first-child', ''],
])('on a phone, each tap shows a tooltip inside the card: %j', async (props, target, query) => {
  const { page, errors, tips, shows } = await open(props, `width=720&${query}`, true)
  const card = await page.locator('.a2ui-card').boundingBox()
  for (const [index, label] of labels.entries()) {
    await page.touchscreen.tap(...(await middleOf(page.locator(target).nth(index))))
    await shows(label)
    await page.waitForSelector('[data-a2ui-hydrated] .a2ui-readout-held')
    await shows(label)
    const tip = await tips.boundingBox()
    const margins = [
      tip.x - card.x,
      card.x + card.width - tip.x - tip.width,
      tip.y - card.y,
      card.y + card.height - tip.y - tip.height,
    ]
    expect(Math.min(...margins)).toBeGreaterThan(0)
  }
  await page.touchscreen.tap(180, 630)
  await shows()
  expect(errors).toEqual([])
})
