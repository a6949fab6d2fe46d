import { convertIndexedToRgb, decode } from 'fast-png'
import pixelmatch from 'pixelmatch'
import { expect, onTestFinished, test } from 'vitest'
import { launch, settled } from '../support/browser.ts'
import { startNode } from '../support/processes.ts'

/** The top of a picture as RGBA. */
function pixels(png, height) {
  const { data, width, channels, palette } = png
  const [source, step] = palette ? [convertIndexedToRgb(png), palette[0].length] : [data, channels]
  return Uint8Array.from({ length: width * height * 4 }, (_, at) =>
    at % 4 === 3 ? 255 : source[(at >> 2) * step + (at % 4)],
  )
}

test("the playground's live page matches the PNG for every example", async () => {
  const [browser, server] = await Promise.all([launch(), startNode()])
  onTestFinished(async () => void (await Promise.all([browser.close(), server.stop()])))
  const page = await browser.newPage({ viewport: { width: 1280, height: 1400 }, reducedMotion: 'reduce' })
  const listed = page.waitForResponse(/examples\.json$/)
  await page.goto(server.url)
  const examples = await (await listed).json()
  await page.getByRole('radio', { name: 'Text' }).check()
  const unlike = []
  for (const { name, input, transcript = false } of examples) {
    const asked = server.post(`/v1/render?format=png&width=400&scale=1&transcript=${transcript}`, input)
    await page.getByLabel('Example').selectOption(name)
    await page.locator('main[aria-busy=false]').waitFor()
    const frame = await (await page.$('.live iframe')).contentFrame()
    await settled(frame)
    const shot = decode(await page.screenshot({ clip: await page.locator('.live iframe').boundingBox() }))
    const liveHeight = await frame.evaluate(() => document.querySelector('main').offsetHeight)
    const picture = decode(await (await asked).arrayBuffer())
    const height = Math.min(shot.height, picture.height)
    const share =
      pixelmatch(pixels(shot, height), pixels(picture, height), undefined, 400, height, { threshold: 0.3 }) /
      (400 * height)
    if (share > 0.01 || Math.abs(liveHeight - picture.height) > 4)
      unlike.push({ name, share, liveHeight, height: picture.height })
  }
  expect(examples.length).toBeGreaterThan(30)
  expect(unlike).toEqual([])
})
