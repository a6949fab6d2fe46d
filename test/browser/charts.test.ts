import { afterAll, beforeAll, expect, test } from 'vitest'
import { launch, openRendered, watchErrors } from '../support/browser.ts'
import { CHART_FLAGS, showing, WRAPPER_FLAGS } from '../support/charts.ts'
import { percentDifferent } from '../support/pixels.ts'
import { startNode } from '../support/processes.ts'

let browser: any
let server: any
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode([...CHART_FLAGS, ...WRAPPER_FLAGS])])
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))

const QUERY = `context=${encodeURIComponent('{"currency":"GBP"}')}`

/** Notes, for each frame, the page's height and the heights of the bars that can be seen. */
function watchFrames() {
  const isSeen = (element) => !element || (getComputedStyle(element).opacity !== '0' && isSeen(element.parentElement))
  const frames = new Set()
  const note = () => {
    const bars = [...document.querySelectorAll('.recharts-rectangle, .recharts-surface')].filter(isSeen)
    frames.add(JSON.stringify([document.body, ...bars].map((one) => Math.round(one.getBoundingClientRect().height))))
    requestAnimationFrame(note)
  }
  note()
  Object.assign(window, { frames })
}

test.each(['Bars', 'Lines', 'Slices'])(
  '%s: the picture is what the live chart draws, and nothing jumps as it wakes',
  async (name) => {
    const page = await browser.newPage({ viewport: { width: 480, height: 800 }, deviceScaleFactor: 2 })
    const errors = watchErrors(page)
    await page.addInitScript(`addEventListener('DOMContentLoaded', ${watchFrames})`)
    await openRendered(page, server, showing(name), `hydrate=true&${QUERY}`)
    await page.locator('.a2ui-surface').dispatchEvent('pointerdown')
    await page.waitForSelector('[data-a2ui-hydrated]:not(:has([data-a2ui-late])) .recharts-surface')
    const frames = (await page.evaluate(() => [...(window as any).frames])).map((frame) => JSON.parse(frame))
    for (const frame of frames) expect(frame).toEqual(frames[0].map((size) => expect.closeTo(size, -1)))

    const live = await page.locator('.a2ui-page').screenshot()
    for (const engine of ['satori', 'takumi']) {
      const png = await (
        await server.post(`/v1/render?format=png&engine=${engine}&${QUERY}`, showing(name))
      ).arrayBuffer()
      expect(percentDifferent(png, live), engine).toBeLessThan(2)
    }
    if (name === 'Bars') expect(await page.innerText('main')).toContain('£600')
    expect(errors).toEqual([])
  },
)

test('on a narrower page, the chart that the server drew stays inside it', async () => {
  const page = await browser.newPage({ viewport: { width: 320, height: 800 } })
  await openRendered(page, server, showing('Bars'), 'width=720&hydrate=true')
  const boxOf = (selector) => page.locator(selector).boundingBox()
  const [plot, chart, key] = await Promise.all(['.plot', '.recharts-wrapper', '.key'].map(boxOf))
  expect([chart.width, chart.height]).toEqual([expect.closeTo(288, 0), expect.closeTo(plot.height, 0)])
  expect(key.y + key.height).toBeLessThanOrEqual(plot.y + plot.height + 1)
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320)

  await page.getByLabel('Note').click()
  await page.waitForSelector('[data-a2ui-hydrated] .recharts-surface[width="288"]')
  expect((await boxOf('.recharts-wrapper')).width).toBe(288)
})
