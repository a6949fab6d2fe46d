import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { nodePlatform } from '../../src/platform/node.ts'
import { rendererOf } from '../../src/render/renderer.ts'
import { resolveConfig } from '../../src/settings/config.ts'
import { column, surface } from '../support/messages.ts'
import { countColor, dataUri, solidPng } from '../support/pixels.ts'
import { RED_GIF, RED_JPEG, RED_WEBP } from '../support/red-images.ts'

const RED = [255, 0, 0]
const red = solidPng(RED)
const images = (...urls) => surface(column(...urls.map((url, index) => ({ id: `i${index}`, component: 'Image', url }))))
const draw = async (renderer, ...urls) => {
  const { png, height, warnings } = await renderer.png(images(...urls), { scale: 1 })
  return {
    drawn: Math.round(countColor(png, RED, 8) / (448 * 200)),
    height,
    warnings: warnings.map(({ message }) => message),
  }
}

function fakeFetch(answer) {
  const asked = []
  return { asked, fetch: async (url) => asked.push(url) && answer(url) }
}

test.each([
  ['PNG', dataUri('image/png', red)],
  ['JPEG', RED_JPEG],
  ['GIF', RED_GIF],
  ['WebP', RED_WEBP],
  [
    'SVG',
    'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="100%" height="100%" fill="%23f00"/></svg>',
  ],
])('an inline %s draws', async (_, url) => {
  expect(await draw(createRenderer(), url)).toMatchObject({ drawn: 1, warnings: [] })
})

test.each([
  ['is not an image', dataUri('image/png', 'hello')],
  ['is cut short', dataUri('image/png', red.slice(0, 45))],
  ['is not base64', 'data:image/png;base64,!!!'],
])('an image that %s costs only its own box', async (_, url) => {
  expect(await draw(createRenderer(), url, dataUri('image/png', red))).toMatchObject({
    drawn: 1,
    height: 444,
    warnings: [expect.stringContaining('placeholder')],
  })
})

test('with no hosts set, nothing is fetched and the warning names the setting', async () => {
  const { fetch, asked } = fakeFetch(() => new Response(red))
  expect((await draw(createRenderer({ fetch }), 'https://cdn.example/a.png')).warnings[0]).toContain('A2UI_IMAGE_HOSTS')
  expect(asked).toEqual([])
})

test('a wildcard admits public hosts only, and every redirect is checked again', async () => {
  const { fetch, asked } = fakeFetch((url) =>
    url.includes('/hop') ? Response.redirect('http://10.0.0.7/a.png') : new Response(red),
  )
  const refused = [
    '10.0.0.7',
    '169.254.169.254',
    '2130706433',
    '[::1]',
    '[::ffff:192.168.0.1]',
    '[fd00::1]',
    'localhost.',
    'db.internal',
  ]
  const { drawn, warnings } = await draw(
    createRenderer({ fetch, imageHosts: ['*'] }),
    'https://cdn.example/a.png',
    'https://cdn.example/hop',
    ...refused.map((host) => `http://${host}/b.png`),
  )
  expect(asked).toEqual(['https://cdn.example/a.png', 'https://cdn.example/hop'])
  expect(drawn).toBe(1)
  expect(warnings.filter((message) => message.includes('private address'))).toHaveLength(refused.length + 1)
})

test('slow, endless, missing and looping images each cost only their own box', async () => {
  const answers = {
    slow: () => new Promise(() => {}),
    endless: () =>
      new Response(new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(100_000)) })),
    missing: () => new Response('', { status: 404 }),
    loop: () => Response.redirect('https://cdn.example/loop'),
    good: () => new Response(red),
  }
  const { fetch } = fakeFetch((url) => answers[url.split('/').pop()]())
  const renderer = createRenderer({ fetch, imageHosts: ['cdn.example'], limits: { imageTimeoutMs: 300 } })
  const { drawn, warnings } = await draw(renderer, ...Object.keys(answers).map((name) => `https://cdn.example/${name}`))
  expect(drawn).toBe(1)
  expect(warnings).toEqual(
    ['imageTimeoutMs', 'imageBytes', '404', 'redirects'].map((cause) => expect.stringContaining(cause)),
  )
})

test('on Node, the check holds for the address that is really connected to', async () => {
  let requests = 0
  const server = createServer((_, response) => response.end(++requests && red)).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close().closeAllConnections())
  await once(server, 'listening')
  const url = `http://cdn.example:${(server.address() as any).port}/a.png`
  const platform = nodePlatform({}, (_, options, done) =>
    options.all ? done(null, [{ address: '127.0.0.1', family: 4 }]) : done(null, '127.0.0.1', 4),
  )
  const withHosts = (imageHosts) => rendererOf(resolveConfig({ imageHosts }, platform))
  expect((await draw(withHosts(['*']), url)).warnings[0]).toContain('private address')
  expect(requests).toBe(0)
  expect(await draw(withHosts(['cdn.example']), url)).toMatchObject({ drawn: 1 })
})

const redSvg = (side) =>
  dataUri(
    'image/svg+xml',
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><rect width="100%" height="100%" fill="red"/></svg>`,
  )

test.each([
  ['none', dataUri('image/png', solidPng(RED, 40, 40)), 40 * 40],
  ['none', dataUri('image/png', solidPng(RED, 100, 900)), 100 * 200],
  ['none', redSvg(40), 40 * 40],
  ['none', redSvg(1e9), 448 * 200],
  ['scaleDown', redSvg(40), 40 * 40],
  ['scaleDown', redSvg(900), 200 * 200],
])("`fit: %s` goes by the image's own size: %#", async (fit, url, area) => {
  const { png } = await createRenderer().png(surface([{ id: 'root', component: 'Image', url, fit }]), { scale: 1 })
  expect(countColor(png, RED, 8) / area).toBeCloseTo(1, 1)
})

test("where few fetches may wait at once, an image's time starts with its own fetch", async () => {
  // The first two never answer, so the third gets its turn only when their time is over.
  const events = []
  const fetch = async (url, { signal }) => {
    events.push(url.pathname)
    signal.addEventListener('abort', () => events.push('ended'))
    return url.pathname === '/c' ? new Response(red) : new Promise<Response>(() => {})
  }
  const config = { imageHosts: ['cdn.example'], limits: { imageTimeoutMs: 300 } }
  const renderer = rendererOf(resolveConfig(config, { ...nodePlatform(), fetch, fetchesAtOnce: 2 } as any))
  const { drawn } = await draw(renderer, ...['a', 'b', 'c'].map((name) => `https://cdn.example/${name}`))
  expect([drawn, events.slice(0, 3)]).toEqual([1, ['/a', '/b', 'ended']])
})
