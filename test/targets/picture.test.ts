import { readFileSync } from 'node:fs'
import { h } from 'preact'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { defineCatalog, defineComponent } from '../../src/entries/catalog.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { button, codes, column, hello, surface, text } from '../support/messages.ts'
import { countColor, pixelsOf, samePixels } from '../support/pixels.ts'

const renderer = createRenderer()
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url))
const lines = (count) =>
  surface(column(...Array.from({ length: count }, (_, index) => text(`t${index}`, `Line ${index}`))))

test('the size follows width, scale and the content, and a height crops or pads', async () => {
  const size = async (input, options?) => {
    const { png, width, height } = await renderer.png(input, options)
    expect(pixelsOf(png)).toMatchObject({ width, height })
    return [width, height]
  }
  expect(await size(hello)).toEqual([960, 108])
  expect(await size(hello, { width: 321, scale: 1.5, height: 200 })).toEqual([482, 300])
  expect(await size(fixture('kitchen-sink'), { height: 50, scale: 1 })).toEqual([480, 50])
})

test('a tall picture is drawn at a lower scale, with a warning', async () => {
  const { width, height, warnings } = await createRenderer({ limits: { pixels: 4_000_000 } }).png(lines(150))
  expect(codes(warnings)).toEqual(['scale_lowered'])
  expect(width * height).toBeLessThanOrEqual(4_000_000)
  expect(width).toBeGreaterThan(480)
})

test('themes and the brand colour reach the pixels', async () => {
  const input = surface(column(button('go', 'Go', 'go', { variant: 'primary' })), undefined, {
    theme: { primaryColor: '#b3005e' },
  })
  const { png } = await renderer.png(input, { theme: 'dark' })
  expect(countColor(png, [0xb3, 0, 0x5e])).toBeGreaterThan(50_000)
  expect([...pixelsOf(png).data.subarray(0, 3)]).toEqual([0x0f, 0x11, 0x15])
})

test('every promised script draws, and fonts do not leak into the next picture', async () => {
  const han = surface([text('root', '直骨')])
  const before = await renderer.png(han)
  expect((await renderer.png(fixture('scripts'))).warnings).toEqual([])
  expect(samePixels((await renderer.png(han)).png, before.png)).toBe(true)
  expect(samePixels((await renderer.png(han, { locale: 'ja' })).png, before.png)).toBe(false)
})

test('emoji are in colour', async () => {
  expect(countColor((await renderer.png(surface([text('root', '# ❤️')]))).png, [244, 67, 54], 10)).toBeGreaterThan(500)
})

test('a missing glyph is a warning that names it', async () => {
  expect((await renderer.png(surface([text('root', 'ᚠ')]))).warnings).toMatchObject([
    { code: 'missing_glyph', message: expect.stringContaining('U+16A0') },
  ])
})

test.each([
  ['covered', '.cover { position: absolute; inset: 0; background-color: #00f }'],
  ['clipped', '.under { height: 1px; overflow: hidden }'],
  ['in a transparent layer', '.under { opacity: 0.2 }'],
])('text that is %s stays so, though other text is stamped last', async (_, css) => {
  const redPixels = async (more) => {
    const Thing = defineComponent({
      name: 'Thing',
      schema: z.object({}),
      view: () => h('div', { class: 'thing' }, h('div', { class: 'under' }, 'HELLO'), h('div', { class: 'cover' })),
      css: `.thing { position: relative; color: #f00 } ${more}`,
    })
    const own = createRenderer({ catalogs: [defineCatalog({ id: 'mine', name: 'mine', components: [Thing] })] })
    const input = surface([{ id: 'root', component: 'Thing' }], undefined, { catalogId: 'mine' })
    return countColor((await own.png(input)).png, [255, 0, 0], 20)
  }
  expect(await redPixels('')).toBeGreaterThan(100)
  expect(await redPixels(css)).toBe(0)
})

test("an email's picture is cut from where its content stands", async () => {
  const attachment = async (css) => {
    const Thing = defineComponent({
      name: 'Thing',
      schema: z.object({}),
      view: () => h('div', { class: 'thing' }, 'HELLO'),
      css: `.thing { width: 80px; background-color: #00f; color: #f00; ${css} }`,
    })
    const own = createRenderer({ catalogs: [defineCatalog({ id: 'mine', name: 'mine', components: [Thing] })] })
    const { attachments } = await own.email(
      surface([{ id: 'root', component: 'Thing' }], undefined, { catalogId: 'mine' }),
    )
    return Buffer.from(attachments[0].content, 'base64')
  }
  const inPlace = await attachment('')
  expect(countColor(inPlace, [255, 0, 0], 20)).toBeGreaterThan(100)
  expect(samePixels(await attachment('margin: 12px 0 0 30px'), inPlace)).toBe(true)
})
