import { createServer } from 'node:http'
import PostalMime from 'postal-mime'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { DATA_IDENTITY } from '../../catalog/identities.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { codes, column, surface, text } from '../support/messages.ts'

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="30"><rect width="60" height="30" fill="red"/></svg>'
const plain = createRenderer()
const allowing = createRenderer({ imageHosts: ['127.0.0.1'] })
const files = { '/a.svg': SVG }
const server = createServer(({ url }, response) => response.writeHead(files[url] ? 200 : 404).end(files[url]))
let origin = ''

beforeAll(async () => {
  const card = surface([text('root', 'Photo')])
  files['/a.webp'] = (await plain.webp(card)).webp
  files['/a.png'] = (await plain.png(card)).png
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  origin = `http://127.0.0.1:${(server.address() as any).port}`
})
afterAll(() => server.close())

const image = (url, id = 'root') => ({ id, component: 'Image', url, description: 'Harbour' })
const sources = (html) => [...html.matchAll(/<img[^>]* src="([^"]*)"/g)].map(([, src]) => src)

test.each(['/a.svg', '/a.webp', '/a.png'])('%s on an allowed private host is attached, once', async (path) => {
  const { html, attachments, warnings } = await allowing.email(
    surface(column(image(origin + path, 'a'), image(origin + path, 'b'))),
  )
  expect(warnings).toEqual([])
  expect(attachments).toMatchObject([{ contentType: 'image/png', content: expect.stringMatching(/^iVBORw0KGgo/) }])
  expect(sources(html)).toEqual([`cid:${attachments[0].cid}`, `cid:${attachments[0].cid}`])
})

test.each([
  ['https://example.com/a.svg', 'SVG format'],
  ['https://example.com/a.webp?w=3', 'WEBP format'],
  ['https://example.com/a.avif', 'AVIF format'],
  ['http://127.0.0.1:9/a.png', 'private address'],
])('%s, which may not be fetched, is a link and a warning', async (url, cause) => {
  const { html, attachments, warnings } = await plain.email(surface([image(url)]))
  expect([sources(html), attachments]).toEqual([[], []])
  expect(html).toContain(`<a href="${url}"`)
  expect(html).toContain('>Harbour</a>')
  expect(warnings).toMatchObject([{ code: 'image_unavailable', message: expect.stringContaining(cause) }])
  expect(warnings[0].message).toContain('A2UI_IMAGE_HOSTS')
})

test('an image that its host does not have is a link, and its neighbour is still attached', async () => {
  const { html, attachments, warnings } = await allowing.email(
    surface(column(image(`${origin}/gone.svg`, 'a'), image(`${origin}/a.svg`, 'b'))),
  )
  expect(html).toContain(`<a href="${origin}/gone.svg"`)
  expect(attachments).toHaveLength(1)
  expect(warnings).toMatchObject([{ message: expect.stringContaining('404') }])
})

test("an image in a button leaves the button's link whole, and a poster counts as an image", async () => {
  const action = { functionCall: { call: 'openUrl', args: { url: 'https://example.com/go' } } }
  const { html, warnings } = await plain.email(
    surface(
      column([{ id: 'go', component: 'Button', child: 'logo', action }, image('https://example.com/a.svg', 'logo')], {
        id: 'film',
        component: 'Video',
        url: 'https://example.com/a.mp4',
        posterUrl: 'https://example.com/a.webp',
      }),
      undefined,
      { catalogId: DATA_IDENTITY.id },
    ),
  )
  expect([...html.matchAll(/href="https:\/\/example.com([^"]*)"/g)].map(([, path]) => path)).toEqual([
    '/go',
    '/a.webp',
    '/a.mp4',
  ])
  expect(codes(warnings)).toEqual(['image_unavailable', 'image_unavailable'])
})

test('a public PNG keeps its address', async () => {
  const { html, warnings } = await plain.email(surface([image('https://example.com/a.png')]))
  expect([sources(html), warnings]).toEqual([['https://example.com/a.png'], []])
})

test('a data URI in WebP is attached as a PNG', async () => {
  const uri = `data:image/webp;base64,${Buffer.from(files['/a.webp']).toString('base64')}`
  const { eml, warnings } = await plain.eml(surface([image(uri)]))
  expect((await PostalMime.parse(eml)).attachments).toMatchObject([{ mimeType: 'image/png' }])
  expect(warnings).toEqual([])
})

test("HTML that passes Gmail's limit only once it is encoded is a warning", async () => {
  const { html, warnings } = await plain.email(surface([text('root', 'word '.repeat(15_500))]))
  expect(html.length).toBeLessThan(90_000)
  expect(codes(warnings)).toEqual(['email_too_large'])
  expect((await plain.email(surface([text('root', 'word '.repeat(10_000))]))).warnings).toEqual([])
})
