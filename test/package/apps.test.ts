// One small app, built from the tarball by Next, by Vite and by esbuild.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { createRenderer } from 'a2ui-ssr'
import { extractText } from 'unpdf'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launch, watchErrors } from '../support/browser.ts'
import { button, column, create, surface, text, update } from '../support/messages.ts'
import { countColor, samePixels, solidPng } from '../support/pixels.ts'
import { freePort, ROOT, scratch, start } from '../support/processes.ts'
import { pack } from '../support/tarball.ts'

const FIXTURE = join(ROOT, 'test/fixtures/apps')
const app = scratch()
const bin = (name) => join(app, 'node_modules/.bin', name)
const env = {
  NODE_ENV: undefined,
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
  NODE_OPTIONS: `--require ${JSON.stringify(join(FIXTURE, 'offline.cjs'))}`,
}
const run = (command, args, cwd = app) =>
  promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env }, maxBuffer: 1e8 }).catch((error) => {
    throw new Error(error.message + error.stdout)
  })

// The icon is a rare one, and the emoji and the Chinese have files of their own.
const card = surface(
  column(
    text('title', 'Departures 你好 🎉'),
    { id: 'icon', component: 'Icon', name: { path: '/icon' } },
    button('book', 'Book', 'book_trip'),
  ),
  { icon: 'sailing' },
)
const seats = [
  create({ surfaceId: 'seats', catalogId: 'test:seats' }),
  update([{ id: 'root', component: 'Counter' }], 'seats'),
]

async function listen(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return { server, port: (server.address() as any).port }
}

let browser: any

beforeAll(async () => {
  cpSync(FIXTURE, app, { recursive: true })
  writeFileSync(join(app, 'package.json'), '{"type":"module","private":true}')
  const { filename } = pack(app)
  const packages = [`./${filename}`, 'hono@4', 'next@16', 'vite@8', 'react@19', 'react-dom@19']
  await run('npm', ['install', '--prefer-offline', '--no-audit', ...packages])
  // The catalog's source stays in the checkout, which has the packages that it imports.
  await run(bin('a2ui-ssr'), ['catalog', 'build', join(FIXTURE, 'catalog.jsx'), '-o', 'seats.js'])
  browser = await launch()
})
afterAll(async () => {
  await browser?.close()
  // This takes longer than Vitest waits for a worker to exit.
  rmSync(app, { recursive: true })
})

/** `renderAll` is the app's own function, however it is reached. It must give what the unbundled library does. */
async function expectPictures(renderAll) {
  const calls = [
    { format: 'png', input: card },
    { format: 'png', input: card, options: { engine: 'takumi' } },
    { format: 'jpeg', input: card },
    { format: 'webp', input: card },
    { format: 'pdf', input: [...card, ...seats] },
  ]
  const results = await renderAll(calls)
  for (const [index, { format, input, options }] of calls.entries()) {
    expect(results[index].error).toBeUndefined()
    expect(results[index].warnings).toEqual([])
    const bytes = Buffer.from(results[index][format], 'base64')
    if (format === 'pdf') {
      expect(String((await extractText(new Uint8Array(bytes))).text)).toMatch(/Departures.*Seats: 0/s)
      continue
    }
    const expected = (await createRenderer()[format](input, options))[format]
    expect(format === 'png' ? samePixels(bytes, expected) : bytes.equals(expected), format).toBe(true)
  }
}

async function expectWorkingServer(args, cwd, more = {}) {
  const server = await start(args, /http:\/\/127\.0\.0\.1:(\d+)\n/, { cwd, env: { ...env, ...more } })
  onTestFinished(() => server.stop())
  await expectPictures(async (calls) => (await server.post('/render', calls)).json())

  const page = await browser.newPage()
  onTestFinished(() => page.close())
  page.setDefaultTimeout(240_000)
  const errors = watchErrors(page)
  const response = await page.goto(`${server.url}/?input=${encodeURIComponent(JSON.stringify([...card, ...seats]))}`)
  expect(await response.text()).toMatch(/>Departures 你好.*>Seats: 0</s)
  await page.getByRole('button', { name: 'Book' }).click()
  await page.locator('output', { hasText: 'book_trip' }).waitFor()
  await page.getByRole('button', { name: 'Seats: 0' }).click()
  await page.getByRole('button', { name: 'Seats: 1' }).waitFor()
  expect(errors).toEqual([])
  expect(server.log()).not.toMatch(/warning|error/i)
  return { server, page }
}

async function expectAnswerPage({ server, page }) {
  const email = await server.post('/a2ui/v1/render?format=email', card, { authorization: 'Bearer k' })
  await page.goto(server.url + /\/a2ui\/v1\/answer\/[\w-]+/.exec((await email.json()).html)[0])
  await page.getByRole('button', { name: 'Book' }).click()
  await page.getByText('Your answer is recorded').waitFor()
  await expect.poll(server.log).toContain('Answered: book_trip')
}

describe('Next', () => {
  test('`next dev` works with no config', () =>
    expectWorkingServer([bin('next'), 'dev', '--hostname', '127.0.0.1', '--port', '0'], app).then(expectAnswerPage))

  test("standalone output runs elsewhere, and holds none of the app's sources", async () => {
    writeFileSync(join(app, 'next.config.js'), "export default { output: 'standalone' }")
    const { stdout, stderr } = await run(bin('next'), ['build'])
    expect(stdout + stderr).not.toMatch(/warning/i)
    const deployed = scratch()
    cpSync(join(app, '.next/standalone'), deployed, { recursive: true })
    cpSync(join(app, '.next/static'), join(deployed, '.next/static'), { recursive: true })
    expect(existsSync(join(deployed, 'booking.jsx'))).toBe(false)
    // Its server takes port 0 to mean 3000.
    await expectWorkingServer(['server.js'], deployed, { HOSTNAME: '127.0.0.1', PORT: await freePort() }).then(
      expectAnswerPage,
    )
  })
})

test("Vite's SSR build renders, and its client hydrates", async () => {
  await run(bin('vite'), ['build', '--outDir', 'client'])
  await run(bin('vite'), ['build', '--ssr', 'vite-server.jsx', '--outDir', 'server'])
  await expectWorkingServer(['server/vite-server.js'], app)
})

describe.each([
  ['esm', 'lambda.mjs'],
  ['cjs', 'lambda.cjs'],
])('an esbuild bundle in %s', (format, name) => {
  const folder = scratch()
  const renderAll = async (calls) =>
    JSON.parse((await run(process.execPath, [join(folder, name), JSON.stringify(calls)], scratch())).stdout)

  beforeAll(async () => {
    const flags = ['--bundle', '--platform=node', `--format=${format}`, '--log-level=warning']
    const { stderr } = await run(bin('esbuild'), ['lambda.js', ...flags, `--outfile=${join(folder, name)}`])
    expect(stderr).toBe('')
  })

  test('gives HTML and text with nothing beside it, and for the rest names the command', async () => {
    const [html, words, own, ...refused] = await renderAll([
      { format: 'html', input: card, options: { hydrate: true }, config: { catalogs: [] } },
      { format: 'text', input: card },
      { format: 'html', input: seats },
      { format: 'png', input: card },
      { format: 'png', input: card, options: { engine: 'takumi' } },
      { format: 'pdf', input: card },
    ])
    // Loading a React catalog changes the order of attributes.
    const tags = (page) => page.html.split(/[<>]/).map((tag) => tag.split(' ').sort().join(' '))
    expect(html.warnings).toEqual([])
    expect(tags(html)).toEqual(tags(await createRenderer().html(card, { hydrate: true })))
    expect(words).toEqual(await createRenderer().text(card))
    expect(own).toEqual({ html: expect.stringContaining('Seats: 0'), warnings: [] })
    for (const { error } of refused) expect(error).toContain('a2ui-ssr assets')
  })

  test('draws with the assets beside it, and fetches an image', async () => {
    await run(bin('a2ui-ssr'), ['assets', '-o', join(folder, 'a2ui-assets')])
    await expectPictures(renderAll)

    const { server, port } = await listen((_, response) => response.end(solidPng([255, 0, 0])))
    onTestFinished(() => void server.close())
    const input = surface([{ id: 'root', component: 'Image', url: `http://127.0.0.1:${port}/red.png` }])
    const [{ png, warnings }] = await renderAll([{ format: 'png', input, config: { imageHosts: ['127.0.0.1'] } }])
    expect(warnings).toEqual([])
    expect(countColor(Buffer.from(png, 'base64'), [255, 0, 0], 8)).toBeGreaterThan(0)
  })
})

test('a bundle inside its project uses the installed package', async () => {
  await run(bin('esbuild'), ['lambda.js', '--bundle', '--minify', '--platform=node', '--outfile=out/lambda.cjs'])
  const { stdout } = await run(process.execPath, ['out/lambda.cjs', JSON.stringify([{ format: 'png', input: card }])])
  expect(samePixels(Buffer.from(JSON.parse(stdout)[0].png, 'base64'), (await createRenderer().png(card)).png)).toBe(
    true,
  )
})
