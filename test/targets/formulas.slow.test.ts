import { describe, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { surface, text } from '../support/messages.ts'
import { pixelsOf } from '../support/pixels.ts'
import { startWorker } from '../support/processes.ts'
import { expectSamePixelsAsNode } from '../support/same-as-node.ts'

const R = String.raw
const renderer = createRenderer()
const card = (source) => surface([text('root', source)])

/** The box of the pixels that pass the test. */
function boxOf(png, passes) {
  const { data, width } = pixelsOf(png)
  const box = { left: Infinity, right: -1, top: Infinity, bottom: -1 }
  for (let at = 0; at < data.length / 4; at++) {
    if (!passes(...data.subarray(at * 4, at * 4 + 3))) continue
    const [x, y] = [at % width, Math.floor(at / width)]
    box.left = Math.min(box.left, x)
    box.right = Math.max(box.right, x)
    box.top = Math.min(box.top, y)
    box.bottom = y
  }
  return box
}
const isRed = (red, green) => red > green + 80
const isDark = (red) => red < 90

describe.each(['satori', 'takumi'])('%s', (engine) => {
  const draw = async (source, options = {}) =>
    (await renderer.png(card(source), { engine, width: 360, scale: 2, strict: true, ...options })).png

  test('a formula stands on the baseline', async () => {
    const png = await draw(R`HH \(\color{red}{\mathrm{H}\vphantom{\frac{a}{\frac bc}}}\)`)
    expect(Math.abs(boxOf(png, isRed).bottom - boxOf(png, isDark).bottom)).toBeLessThanOrEqual(2)
  })

  test('a wide formula is scaled down, with its end in the picture', async () => {
    const { left, right, top, bottom } = boxOf(await draw(R`$$x\hspace{35em}\color{red}{\blacksquare}$$`), isRed)
    expect(left).toBeGreaterThan(640)
    expect(right).toBeLessThan(690)
    expect(Math.abs(right - left - (bottom - top))).toBeLessThanOrEqual(2)
  })

  test.each(['مساحة', 'So مساحة'])('a formula runs from the left after %s', async (words) => {
    const png = await draw(R`${words} \({\color{red}abc} + abcde + abcde + {\color{blue}d}\) مساحة`, { width: 600 })
    expect(boxOf(png, isRed).right).toBeLessThan(boxOf(png, (red, _, blue) => blue > red + 80).left)
  })

  test('a formula is light in the dark theme', async () => {
    expect(boxOf(await draw('$$x^2$$', { theme: 'dark' }), (red) => red > 200).right).toBeGreaterThan(0)
  })
})

test('in an email, a simple formula is text, and any other a picture with its linear form', async () => {
  const source = 'So \\(x^2\\) and \\(\\frac{a+b}{c}\\).\n\n$$\\sqrt{gh}$$'
  const { html, attachments } = await renderer.email(card(source), { strict: true })
  expect(html).toMatch(/>x<\/i><sup[^>]*>2<\/sup>/)
  expect(html.match(/(?<=<img alt=")[^"]*/g)).toEqual(['(a + b)/c', '√(gh)'])
  expect(html).not.toMatch(/<svg|<math/)
  expect(attachments).toHaveLength(2)
  for (const { content } of attachments) expect(boxOf(Buffer.from(content, 'base64'), isDark).right).toBeGreaterThan(20)
})

test('workerd draws formulas as Node does, in a picture and a PDF', async () => {
  const body = JSON.stringify(card(R`So \(\mathbb{R}^2\).${'\n\n'}$$\int_0^1 \frac{\sqrt x}{2} \text{ é 中}$$`))
  const { pdf } = await renderer.pdf(body, { strict: true })
  const worker = await startWorker()
  try {
    await expectSamePixelsAsNode(worker, [{ name: 'formulas', body }])
    const response = await worker.post('/v1/render?format=pdf', body)
    expect(Buffer.from(await response.arrayBuffer()).equals(pdf)).toBe(true)
  } finally {
    await worker.stop()
  }
})
