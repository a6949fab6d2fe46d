import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createApp, createRenderer } from 'a2ui-ssr'
import { expect, onTestFinished, test } from 'vitest'
import { codes, column, hello, surface, text } from '../support/messages.ts'
import { countColor, percentDifferent, samePixels } from '../support/pixels.ts'
import { PLAIN_VIEWS, plainSample } from '../support/plain-views.ts'
import { cli, startNode, startWorker } from '../support/processes.ts'
import { RED_JPEG } from '../support/red-images.ts'

const [satori, takumi] = [createRenderer(), createRenderer({ engine: 'takumi' })]
const dashboard = readFileSync('examples/dashboard.json', 'utf8')
const row = (...items) => [{ id: 'root', component: 'Row', children: items.map(({ id }) => id) }, ...items]
const withFont = (file) =>
  createRenderer({
    engine: 'takumi',
    themes: {
      light: {
        tokens: { font: 'Brand' },
        fonts: [{ family: 'Brand', data: readFileSync(`node_modules/@fontsource/${file}`) }],
      },
    },
  })

test('the option, the config key and the variable choose the engine', async () => {
  const { png } = await takumi.png(hello)
  expect(samePixels(png, (await satori.png(hello)).png)).toBe(false)
  expect(samePixels(png, (await satori.png(hello, { engine: 'takumi' })).png)).toBe(true)
  const { bytes } = cli(['render', '-', '--format', 'png'], {
    input: JSON.stringify(hello),
    env: { A2UI_ENGINE: 'takumi' },
  })
  expect(samePixels(png, bytes)).toBe(true)
  expect(() => createRenderer({ engine: 'takum' as any })).toThrow(/takumi/)
})

test.each([
  ['the data catalog', dashboard],
  ['a Markdown table', surface([text('root', '| a | b |\n|--|--:|\n| one **two** | 2 |\n| three | 44 |')])],
  ['emoji', surface([text('root', '🎉 👍🏽 #️⃣ 🇵🇹', { variant: 'h1' })])],
  ['a row that shares its width', surface(row(text('a', '1'), text('b', 'Many words that wrap. '.repeat(4))))],
])('both engines draw %s alike', async (_name, input) => {
  const [first, second] = [await satori.png(input), await takumi.png(input)]
  expect(second.warnings).toEqual([])
  expect(percentDifferent(first.png, second.png)).toBeLessThan(2.5)
})

test.each(Object.entries(PLAIN_VIEWS))('both engines draw %s alike', async (_name, [html, css]) => {
  const { renderer, messages } = plainSample(html, css)
  // Takumi rounds `line-height: normal` to device pixels, so at scale 2 rows drift apart.
  const { png, warnings } = await renderer.png(messages, { engine: 'takumi', scale: 1 })
  expect(warnings).toEqual([])
  expect(percentDifferent(png, (await renderer.png(messages, { scale: 1 })).png)).toBeLessThan(4)
})

test('a value that Takumi refuses costs only its declaration', async () => {
  const { renderer, messages } = plainSample(
    '<div style="display:ruby"><div style="height:9px;background:red"></div></div>',
  )
  const { png, warnings } = await renderer.png(messages, { engine: 'takumi' })
  expect(warnings).toMatchObject([{ code: 'unsupported_css', message: expect.stringContaining('display: ruby') }])
  expect(countColor(png, [255, 0, 0])).toBeGreaterThan(1000)
})

test('it draws vetted images, and keeps to the limit on pixels', async () => {
  const image = surface([{ id: 'root', component: 'Image', url: RED_JPEG }])
  expect(countColor((await takumi.png(image)).png, [255, 0, 0], 8)).toBeGreaterThan(1000)
  const limited = createRenderer({ engine: 'takumi', limits: { pixels: 4_000_000 } })
  expect(codes((await limited.png(dashboard, { scale: 4 })).warnings)).toEqual(['scale_lowered'])
  expect((await takumi.svg(hello)).svg).toMatch(/^<svg.*<path/s)
})

test("a theme's font is read for missing glyphs, and stays out of other pictures", async () => {
  const mono = withFont('jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2')
  const other = withFont('noto-sans-thai/files/noto-sans-thai-latin-400-normal.woff2')
  const before = await mono.png(hello)
  expect(samePixels(before.png, (await other.png(hello)).png)).toBe(false)
  expect(samePixels(before.png, (await mono.png(hello)).png)).toBe(true)
  expect(codes((await mono.png(surface([text('root', 'ᚠ')]))).warnings)).toEqual(['missing_glyph'])
})

test('a diff and an email get the same boxes from both engines', async () => {
  const card = (words) => surface(column(text('a', 'Same'), text('b', words)))
  const body = JSON.stringify({ before: card('Old'), after: card('New words') })
  const diff = async (engine) =>
    (await createApp({ engine, log: false }).request('/v1/diff', { method: 'POST', body })).json()
  const { changes } = await diff('takumi')
  expect(changes).toHaveLength(1)
  expect(changes).toEqual((await diff('satori')).changes)
  const icon = surface(column(text('a', 'Mail'), { id: 'b', component: 'Icon', name: 'mail' }))
  const drawn = async (renderer) => Buffer.from((await renderer.email(icon)).attachments[0].content, 'base64')
  expect(percentDifferent(await drawn(takumi), await drawn(satori))).toBeLessThan(2)
})

test('the server outlives an abort in Takumi', async () => {
  const server = await startNode(['--threads', '1'])
  onTestFinished(async () => void (await server.stop()))
  const draw = () => server.post('/v1/render?format=png&engine=takumi', hello)
  const children = () => execFileSync('ps', ['-o', 'pid=', '--ppid', String(server.child.pid)]).toString()
  expect((await draw()).status).toBe(200)
  process.kill(Number(children()), 'SIGABRT')
  await expect.poll(async () => (await draw()).status, { timeout: 10_000 }).toBe(200)
})

test('a Worker draws what Node draws, in bands', async () => {
  const worker = await startWorker()
  onTestFinished(async () => void (await worker.stop()))
  const png = await (await worker.post('/v1/render?format=png&engine=takumi', dashboard)).arrayBuffer()
  expect(percentDifferent(png, (await takumi.png(dashboard)).png)).toBeLessThan(0.05)
})

test('a phone number on a mirrored surface keeps its order', async () => {
  const draw = async (number) => (await takumi.png(surface([text('root', number)]), { locale: 'ar' })).png
  // A left-to-right override fixes the order, whatever the engine makes of `dir`.
  expect(samePixels(await draw('+971 50 123'), await draw('\u202D+971 50 123\u202C'))).toBe(true)
  expect(samePixels(await draw('Call\n+971 50 123'), await draw('Call\n\u202D+971 50 123\u202C'))).toBe(true)
})
