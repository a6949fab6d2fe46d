import { describe, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { cardProblems, partsOf } from '../support/adaptive-cards.ts'
import { column, surface } from '../support/messages.ts'
import { quarters, quartersIn, toAvif, toPng, toWebp } from '../support/photos.ts'
import { countColor, dataUri } from '../support/pixels.ts'
import { expectSoundSlack } from '../support/slack-lint.ts'

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="32"><rect width="32" height="32" fill="red"/></svg>'
const FILES = {
  svg: () => SVG,
  webp: () => toWebp(quarters()),
  avif: () => toAvif(quarters()),
  png: () => toPng(quarters()),
}
const COPY = 'https://cards.example.com/copy.png'

describe.each(['slack', 'teams'])('%s', (service) => {
  /** The injected `fetch` answers with a file of `format`, so nothing is reached. */
  async function show(url, { format = 'svg', ...config }: any = {}) {
    const [pictures, fetched] = [[], []]
    const renderer = createRenderer({
      fetch: async (address) => fetched.push(address) && new Response(await FILES[format]()),
      storePicture: (picture) => pictures.push(picture) && COPY,
      ...config,
    })
    const logo = (id) => ({ id, component: 'Image', url, description: 'Our *logo*' })
    const { warnings, ...message } = await renderer[service](surface(column(logo('a'), logo('b'))))
    if (message.card) expect(cardProblems(message.card)).toEqual([])
    else expectSoundSlack(message)
    const parts = partsOf(message.card ?? message.blocks)
    const addresses = (type) => [
      ...new Set(parts.flatMap((part) => (type.test(part.type) ? (part.image_url ?? part.url) : []))),
    ]
    return {
      images: addresses(/^image$/i),
      links: addresses(/^(link|Action\.OpenUrl)$/),
      words: parts.map(({ text = '' }) => text).join(''),
      said: warnings.map(({ message }) => message).join('\n'),
      pictures,
      fetched,
    }
  }

  test.each([
    'https://example.com/logo.svg',
    'https://example.com/logo_(1).webp?a=1&copy=2',
    'https://example.com/logo.avif',
    'https://localhost:3000/logo.png',
    'https://10.0.0.4/logo.png',
  ])('links to %s, whose host is not allowed', async (url) => {
    expect(await show(url)).toMatchObject({
      images: [],
      links: [url],
      words: expect.stringContaining('Our *logo*'),
      said: expect.stringContaining('A2UI_IMAGE_HOSTS'),
      fetched: [],
    })
  })

  test.each([
    ['https://example.com/logo.webp', 'webp'],
    ['https://example.com/logo.avif', 'avif'],
    ['https://example.com/images/42', 'webp'],
    ['http://localhost:3000/logo.png', 'png'],
    [`https://example.com/${'x'.repeat(8000)}.png`, 'png'],
  ])('converts the image of case %# once, in its own shape', async (url, format) => {
    const { images, pictures, fetched } = await show(url, { format, imageHosts: ['example.com', 'localhost'] })
    expect(images).toEqual([COPY])
    expect(fetched).toEqual([url])
    expect(pictures).toMatchObject([{ width: 128, height: 64, alt: 'Our *logo*' }])
    expect(quartersIn(pictures[0].png)).toBe('RGBK')
  })

  test('converts an SVG in a data URI, and gives it a ground', async () => {
    const [{ png }] = (await show(dataUri('image/svg+xml', SVG))).pictures
    expect(countColor(png, [255, 0, 0], 8)).toBeGreaterThan(3900)
    expect(countColor(png, [255, 255, 255], 8)).toBeGreaterThan(3900)
  })

  test.each([
    [{ storePicture: undefined }, '`storePicture`'],
    [{ storePicture: () => 'https://localhost/copy.png' }, 'private address'],
    [{ fetch: async () => new Response(null, { status: 404 }) }, '404'],
    [{ fetch: async () => new Response('no image') }, 'could not be converted'],
  ])('links to what it cannot convert (%#), and says why', async (config, reason) => {
    const url = 'https://example.com/logo.svg'
    const shown = await show(url, { imageHosts: ['example.com'], ...config })
    expect(shown).toMatchObject({ images: [], links: [url], said: expect.stringContaining(reason) })
  })

  test.each(['data:image/png;base64,AAAA', `https://example.com/${'x'.repeat(9000)}.png`])(
    'describes what it cannot even link to (%#)',
    async (url) => {
      expect(await show(url)).toMatchObject({
        images: [],
        links: [],
        pictures: [],
        words: expect.stringContaining('Our *logo*'),
      })
    },
  )

  test.each(['https://example.com/logo.png', 'https://example.com/images/42'])('passes on %s', async (url) => {
    expect(await show(url, { format: 'png', imageHosts: ['example.com'] })).toMatchObject({ images: [url], said: '' })
  })
})
