import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import axe from 'axe-core'
import { decode } from 'fast-png'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launch } from '../support/browser.ts'
import { button, column, surface, text, update, write } from '../support/messages.ts'
import { openPlayground, poll } from '../support/playground.ts'
import { scratch, startNode, startWorker } from '../support/processes.ts'

let browser: any
let server: any
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode(['--image-hosts', '127.0.0.1'])])
})
afterAll(() => Promise.all([browser.close(), server.stop()]))

const open = (url, width?, scheme?) => openPlayground(browser, url, width, scheme)

test.each([
  [1280, 'light'],
  [360, 'dark'],
])('at %i px in %s, problems and components lead to their source, and the input is kept', async (width, scheme) => {
  const { page, errors, pane, live, shows, type, view } = await open(server.url, width, scheme)
  await live.getByText('The week on the water').waitFor()
  await view('Input')
  await type([
    ...surface(column(text('n', { path: '/n' }, { bold: true }), button('go', 'Go', 'launch')), { n: 'first' }),
    write('/n', 'second'),
  ])
  await shows('Diagnostics', 'message 2')
  await pane('Diagnostics').getByRole('button').press('Enter')
  expect(await page.locator('.cm-focused .cm-activeLine').innerText()).toContain('"bold"')
  await view('Live page')
  await live.getByRole('button', { name: 'Go' }).press('Enter')
  await live.getByText('second').click()
  await view('Details')
  await shows('Data model', '"n": "second"')
  await shows('Actions', '"name": "launch"')
  await view('Input')
  await poll(() => page.locator('.cm-activeLine').innerText()).toContain('"id": "n"')

  await page.evaluate(axe.source)
  expect((await page.evaluate('axe.run({ iframes: false })')).violations.map(({ id }) => id)).toEqual([])
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)

  await view('Live page')
  await page.getByLabel('Example').selectOption('A conversation')
  await live.getByText('Show this at the pier').waitFor()
  await page.reload()
  await page.getByLabel('Example').selectOption('Your input 1')
  if (width < 720) await page.getByRole('button', { name: 'Options' }).click()
  await page.getByLabel('Step').fill('3')
  await live.getByText('first').waitFor()
  expect(errors).toEqual([])
})

test('every format downloads, even during its render, with no new entry in the history', async () => {
  const { page, pane, type, format, shows, errors } = await open(server.url)
  await type(surface(column(text('t', 'Hello'))))
  const entries = await page.evaluate(() => history.length)
  const starts = {
    PNG: 'PNG',
    Slack: '"blocks"',
    Teams: 'AdaptiveCard',
    Text: 'Hello',
    PDF: '%PDF',
    SVG: '<svg',
    JPEG: '\xff\xd8',
    WebP: 'WEBP',
    HTML: '<!doctype',
    EML: 'MIME-Version',
    JSON: '"surfaces"',
    Email: '"subject"',
  }
  for (const [name, mark] of Object.entries(starts)) {
    await format(name)
    // The render has not begun, since it waits for a pause in typing.
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      pane('Output').getByRole('button', { name: 'Download' }).click(),
    ])
    expect(readFileSync(await file.path(), 'latin1'), name).toContain(mark)
  }
  await type(surface(column(text('t', 'Again'))))
  await shows('Output', 'Subject: Again')
  expect([await page.evaluate(() => history.length), errors]).toEqual([entries, []])
})

test('images come only from allowed hosts, and the rest are explained', async () => {
  const png = Buffer.from(
    await (await server.post('/v1/render?format=png', surface(column(text('t', 'x'))))).arrayBuffer(),
  )
  const host = createServer((_, response) => response.setHeader('content-type', 'image/png').end(png)).listen(
    0,
    '127.0.0.1',
  )
  await once(host, 'listening')
  onTestFinished(() => void host.close())
  const { port } = host.address() as any
  const { page, live, type, shows } = await open(server.url)
  const answered = []
  page.on('response', (response) => answered.push(response.url()))
  const image = (id, name) => ({ id, component: 'Image', url: `http://${name}:${port}/${id}.png` })
  await type(surface(column(image('allowed', '127.0.0.1'), image('other', 'localhost'))))
  await shows('Live page', `Images from localhost:${port} are hidden`)
  await shows('Diagnostics', 'image_unavailable')
  await poll(() => live.locator('img').evaluateAll((all) => all.map((one) => one.naturalWidth))).toEqual([960, 0])
  // The browser's own policy holds too, for what the live page adds later.
  const refused = await live.locator('body').evaluate((body, src) => {
    body.append(Object.assign(new Image(), { src }))
    return new Promise((done) => addEventListener('securitypolicyviolation', (event) => done(event.blockedURI)))
  }, `http://localhost:${port}/other-late.png`)
  expect(refused).toContain('other-late.png')
  expect(answered.filter((url) => url.includes('other'))).toEqual([])
})

test('a file overwrites no draft, and the curl takes a large input and saves no error', async () => {
  const { page, pane, type, shows } = await open(server.url)
  const cwd = scratch()
  const path = join(cwd, 'large.json')
  writeFileSync(path, JSON.stringify(surface(column(text('t', "It's $HOME")), { more: 'A2UI '.repeat(28_000) })))
  const runCurl = async () => spawnSync('sh', { cwd, input: await pane('curl').locator('pre').textContent() }).status
  await page.locator('[type=file]').setInputFiles(path)
  await shows('curl', '$HOME')
  expect(await page.locator('[type=file]').inputValue()).toBe('')
  await type('no messages')
  await poll(() => page.getByRole('alert').innerText()).toContain('holds no A2UI')
  expect([await runCurl(), existsSync(join(cwd, 'card.png'))]).toEqual([22, false])
  await page.locator('[type=file]').setInputFiles(path)
  await shows('curl', '$HOME')
  expect(await runCurl()).toBe(0)
  expect(decode(readFileSync(join(cwd, 'card.png'))).width).toBe(800)
  await page.getByLabel('Example').selectOption('large.json')
  await shows('curl', 'no messages')
})

test('on workerd it asks for the key, replays a stream, and says when the server is gone', async () => {
  const worker = await startWorker(['--var', 'A2UI_API_KEY:playground-test-key'])
  onTestFinished(async () => void (await worker.stop()))
  const { page, pane, live, errors } = await open(worker.url)
  await poll(() => page.getByRole('alert').innerText()).toContain('needs its API key')
  await page.getByLabel('API key').fill('it’s')
  await poll(() => page.getByRole('alert').innerText()).toContain('Character 3 of the API key is a curly quote')
  await page.getByLabel('API key').fill('playground-test-key')
  await pane('Output').getByRole('img').waitFor()
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('playground-test-key')
  await page.getByLabel('Example').selectOption('A stream')
  const seen = () =>
    live
      .locator('body')
      .innerText()
      .then((words) => [words.includes('The 09:15'), words.includes('Ronsay pier')])
  await expect.poll(seen, { timeout: 15_000, interval: 50 }).toEqual([true, false])
  await poll(seen).toEqual([true, true])
  expect(errors).toEqual([])
  await worker.stop()
  await page.getByLabel('Strict').check()
  await poll(() => page.getByRole('alert').innerText()).toContain('The server did not answer')
})

test('stepping reports no child that a later message may bring, even when strict', async () => {
  const { page, pane, live, type, shows, idle } = await open(server.url)
  const root = { id: 'root', component: 'Column', children: ['a', 'b', 'never'] }
  await type([...surface([root, text('a', 'First')]), update([text('b', 'Second')])])
  await shows('Diagnostics', 'never')
  expect(await page.locator('.cm-lintRange').allInnerTexts()).toEqual(['"never"'])
  await page.getByLabel('Strict').check()
  await page.getByLabel('Step').fill('1')
  await shows('Live page', 'Nothing is drawn yet')
  expect(await page.getByRole('alert').count()).toBe(0)
  await page.getByLabel('Step').fill('2')
  await live.getByText('First').waitFor()
  await idle()
  expect(await pane('Diagnostics').innerText()).toContain('No problems')
  await page.getByLabel('Step').fill('3')
  await shows('Diagnostics', 'missing_child')
})

test('PDF, Slack and Teams show as they are read, each from a script that loads on first use', async () => {
  const { page, pane, type, format, shows, idle, errors } = await open(server.url)
  const output = pane('Output')
  const loaded = () =>
    page.evaluate(() => performance.getEntries().flatMap(({ name }) => /-(pdf|slack|teams)\.js/.exec(name)?.[1] ?? []))
  const words = '<img src=x> *plain*'
  const field = { id: 'field', component: 'TextField', label: words, value: { path: '/name' } }
  const image = { id: 'image', component: 'Image', url: 'https://images.example.com/a.png' }
  const table = { id: 'table', component: 'Text', text: '| Route |\n|-|\n| North Sound |' }
  await type(surface(column(field, image, table), { name: 'Ada' }))
  await idle()
  expect(await loaded()).toEqual([])
  for (const [name, label, mark] of [
    ['Slack', 'A likeness', '"plain_text_input"'],
    ['Teams', 'official Adaptive Cards renderer', '"Input.Text"'],
  ]) {
    await format(name)
    await shows('Output', label)
    expect(await output.getByRole('textbox').inputValue()).toBe('Ada')
    await shows('Output', words)
    await shows('Output', 'North Sound')
    await shows('Output', 'Images from images.example.com are hidden')
    await output.getByRole('button', { name: 'JSON' }).click()
    await shows('Output', mark)
    await output.getByRole('button', { name: 'JSON' }).click()
  }
  await format('PDF')
  const canvas = output.getByRole('button', { name: 'Page 1 of 1' }).locator('canvas')
  const hasInk = (canvas) =>
    canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, 400)
      .data.some((value, at, all) => value < 99 && all[at | 3] === 255)
  await poll(() => canvas.evaluate(hasInk)).toBe(true)
  expect([await loaded(), errors]).toEqual([['slack', 'teams', 'pdf'], []])
})
