import { expect, test, vi } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { codes, column, hello, surface, text } from './messages.ts'
import { countColor, dataUri, pixelsOf, solidPng } from './pixels.ts'

const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
]
const image = (id, url) => ({ id, component: 'Image', url })
const solid = (id, color) => image(id, dataUri('image/png', solidPng(color)))
const corner = (png) => [...pixelsOf(png).data.subarray(0, 4)]
const FRAME = { width: 400, height: 200, scale: 1 }

const redSquareOn = (width, height) =>
  dataUri(
    'image/svg+xml',
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="${width}" height="${height}" fill="#00f"/><rect x="${width / 2 - 50}" y="${height / 2 - 50}" width="100" height="100" fill="#f00"/></svg>`,
  )

/** What every engine must do alike. Takumi runs in a process of its own, so its turn comes in the slow suite. */
export function testEngine(engine) {
  const renderer = createRenderer({ engine })

  test.each(['jpeg', 'webp'])('a %s decodes to the colours that were drawn', async (format) => {
    const result = await renderer[format](surface([solid('root', RED)]), { scale: 1, background: 'blue' })
    const file = Buffer.from(result[format])
    expect(file.toString('latin1', 0, 12)).toMatch(format === 'jpeg' ? /^\xff\xd8\xff/ : /^RIFF.{4}WEBP/s)
    const { png, warnings } = await renderer.png(surface([image('root', dataUri(`image/${format}`, file))]))
    expect([result.width, result.warnings, warnings]).toEqual([480, [], []])
    expect(countColor(png, RED, 12)).toBeGreaterThan(100_000)
    expect(countColor(png, BLUE, 12)).toBeGreaterThan(1000)
  })

  test('contain shows the end of a card that crop cuts off', async () => {
    const tall = surface(column(solid('a', BLUE), solid('b', RED)))
    const cropped = await renderer.png(tall, FRAME)
    const { png, warnings } = await renderer.png(tall, { ...FRAME, fit: 'contain' })
    expect([pixelsOf(png).width, pixelsOf(png).height, warnings]).toEqual([400, 200, []])
    expect(countColor(cropped.png, RED, 8)).toBe(0)
    expect(countColor(png, RED, 8) / countColor(png, BLUE, 8)).toBeCloseTo(1, 1)
  })

  test.each([200, 404])('contain fetches an image once when its server answers %i', async (status) => {
    const fetch = vi.fn(async () => new Response(solidPng(RED), { status }))
    const input = surface(column(image('a', 'https://cdn.example/a.png'), solid('b', BLUE)))
    const fetching = createRenderer({ engine, imageHosts: ['cdn.example'], fetch })
    const { warnings } = await fetching.png(input, { ...FRAME, fit: 'contain' })
    expect(fetch).toHaveBeenCalledTimes(1)
    expect(codes(warnings)).toEqual(status === 200 ? [] : ['image_unavailable'])
  })

  test.each(['crop', 'contain'] as const)('the background reaches the corner with %s', async (fit) => {
    const cornerOn = async (background) => corner((await renderer.png(hello, { ...FRAME, fit, background })).png)
    expect(await cornerOn('1a2b3c')).toEqual([0x1a, 0x2b, 0x3c, 255])
    expect((await cornerOn('transparent'))[3]).toBe(0)
  })

  test('content that runs off the side is a warning', async () => {
    const idAt = (depth) => (depth ? `c${depth}` : 'root')
    const cards = Array.from({ length: 8 }, (_, depth) => ({
      id: idAt(depth),
      component: 'Card',
      child: idAt(depth + 1),
    }))
    const nested = surface([...cards, text(idAt(8), 'Deep')])
    expect(codes((await renderer.png(nested, { width: 130 })).warnings)).toEqual(['content_cut'])
    expect((await renderer.png(nested, { width: 600 })).warnings).toEqual([])
  })

  test.each(['light', 'dark'])("an email's icon is the same right to left, and has a halo, in %s", async (theme) => {
    const iconBeside = async (words) => {
      const input = surface(column({ id: 'i', component: 'Icon', name: 'locationOn' }, text('t', words)))
      const { attachments } = await renderer.email(input, { theme })
      return pixelsOf(Buffer.from(attachments[0].content, 'base64')).data
    }
    const icon = await iconBeside('North pier')
    expect(Buffer.from(await iconBeside('الرصيف الشمالي')).equals(icon)).toBe(true)
    const opaqueGreens = icon.filter((_, at) => at % 4 === 1 && icon[at + 2] === 255)
    expect(icon[3]).toBe(0)
    expect(opaqueGreens.filter((green) => green > 200).length).toBeGreaterThan(100)
    expect(opaqueGreens.filter((green) => green < 70).length).toBeGreaterThan(100)
  })

  test('an image is fitted by its own size, not by that of its scaled data', async () => {
    for (const [fit, url] of [
      ['none', redSquareOn(3000, 2000)],
      ['none', redSquareOn(160, 120)],
      ['scaleDown', redSquareOn(160, 120)],
    ]) {
      const { png } = await createRenderer().png(surface([{ ...image('root', url), fit }]), { engine, scale: 1 })
      expect(countColor(png, [255, 0, 0], 127) / 100 ** 2).toBeCloseTo(1, 1)
    }
  })
}
