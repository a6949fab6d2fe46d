import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { resolve } from 'node:path'
import { createRenderer } from 'a2ui-ssr'
import { getDocumentProxy } from 'unpdf'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { CHART_FLAGS, showing, WRAPPER_FLAGS } from '../support/charts.ts'
import { codes, write } from '../support/messages.ts'
import { countColor } from '../support/pixels.ts'

mkdirSync('generated', { recursive: true })
// Inside the package, so that a built module finds it by name.
const folder = mkdtempSync('generated/react-')
afterAll(() => rmSync(folder, { recursive: true }))

async function built(name, ...flags) {
  execFileSync(process.execPath, [
    'dist/cli.js',
    'catalog',
    'build',
    ...CHART_FLAGS,
    ...flags,
    '-o',
    `${folder}/${name}.js`,
  ])
  return (await import(resolve(folder, `${name}.js`))).default
}
const catalog = await built('wrapped', ...WRAPPER_FLAGS)
const renderer = createRenderer({ catalogs: [catalog] })
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
]

test.each(['satori', 'takumi'])('%s draws a real chart in the colours of its variables', async (engine) => {
  const light = await renderer.png(showing('Bars'), { engine, scale: 1 })
  const dark = await renderer.png(showing('Bars'), { engine, scale: 1, theme: 'dark' })
  expect(light.warnings).toEqual([])
  // The bars' areas are as their values: 1075 to 560.
  expect(countColor(light.png, RED) / countColor(light.png, BLUE)).toBeCloseTo(1075 / 560, 0)
  expect(countColor(light.png, RED)).toBeGreaterThan(10_000)
  expect([countColor(dark.png, RED), countColor(dark.png, GREEN)]).toEqual([0, countColor(light.png, RED)])
})

test('html has the axes, the formatter and the legend', async () => {
  const { html, warnings } = await renderer.html(showing('Bars'))
  expect(warnings).toEqual([])
  for (const word of ['€600', 'Feb', 'costs']) expect(html).toContain(word)
})

test("text and an email's alt text have a chart's values, and not its ticks", async () => {
  const { text, html } = await renderer.email(showing('Bars'))
  for (const words of [text, / alt="([^"]*)"/.exec(html)[1]]) expect(words).toMatch(/^(?!.*€600).*Feb \| 545 \| 260/s)
})

test('in a PDF, a chart has its legend and its height', async () => {
  const { pdf, warnings } = await renderer.pdf(showing('Bars'))
  const { items } = await (await (await getDocumentProxy(pdf)).getPage(1)).getTextContent()
  expect(warnings).toEqual([])
  // The page is 842 pt high and has 510 pt of width for a chart of 16 by 9.
  expect(842 - items.find(({ str }) => str === 'costs').transform[5]).toBeGreaterThan(300)
})

test('a chart is as wide as its room, and leaves its legend the room that it needs', async () => {
  const { html } = await renderer.html(showing('Bars'), { width: 352 })
  expect(html).toContain('viewBox="0 0 320 180"')
  const axis = Number(/recharts-xAxis.*?<line[^>]* y1="([\d.]+)"/s.exec(html)[1])
  // 5 px of margin, 30 px of axis, and a legend of one line with its padding.
  expect(180 - 5 - 30 - axis).toBeCloseTo(27, -1)
})

test('a view measures its own box and style', async () => {
  expect((await renderer.text(showing('Ruler'), { width: 432 })).text).toBe('200 of 432 at 32px')
})

test('short timers run at once, and long ones never', async () => {
  const texts = await Promise.all(['Delayed', 'Toast'].map((name) => renderer.text(showing(name))))
  expect(texts).toEqual([
    { text: 'Ready', warnings: [] },
    { text: 'Waiting', warnings: [] },
  ])
})

test('requests at the same time each get their own context, and nothing that another stored', async () => {
  const currencies = ['GBP', 'JPY', undefined, 'INR']
  const charts = await Promise.all(
    currencies.map((currency) => renderer.json(showing('Bars'), { context: { currency } })),
  )
  expect(charts.map(({ surfaces }) => [...new Set(surfaces[0].html.match(/\p{Sc}/gu))])).toEqual([
    ['£'],
    ['¥'],
    ['€'],
    ['₹'],
  ])
  for (const title of ['first', 'second'])
    expect((await renderer.text(showing('Remembers', { title }))).text).toBe('Was null')
})

test('an effect reaches no server, and the warning names the address without its query', async () => {
  const heard = vi.fn((_, response) => response.end())
  const server = createServer(heard).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await new Promise((listening) => server.once('listening', listening))
  const address = `http://127.0.0.1:${server.address().port}/prices`
  const { text, warnings } = await renderer.text(showing('Fetches', { title: `${address}?key=secret` }))
  await fetch(address)
  expect([text, heard.mock.calls.length, codes(warnings)]).toEqual(['Waiting', 1, ['needs_browser']])
  expect(warnings[0].message).toContain(`${address},`)
})

test.each([
  ['Loops', 'never stop'],
  ['Breaks', 'no WebGL'],
  ['Paints', 'canvas'],
  ['Flat', 'no height'],
])('%s gets a stand-in, and the warning says why', async (name, why) => {
  const { text, warnings } = await renderer.text(showing(name))
  expect(text).toMatch(/Feb.*545/s)
  expect(warnings).toMatchObject([
    { code: 'needs_browser', componentId: 'root', message: expect.stringContaining(why) },
  ])
})

test('the work of effects is bounded', async () => {
  expect((await renderer.text(showing('Ticks'))).warnings[0].message).toContain('a timer that never stops')
  const limited = createRenderer({ catalogs: [catalog], limits: { viewRenders: 50 } })
  await expect(limited.text(showing('Bars'))).rejects.toMatchObject({ code: 'limit_exceeded' })
  expect((await renderer.text(showing('Delayed'))).text).toBe('Ready')
})

test('a module that was built can be given to --catalog again', () => {
  const args = ['dist/cli.js', 'render', '-', '--catalog', `${folder}/wrapped.js`, '--format', 'text']
  expect(execFileSync(process.execPath, args, { input: JSON.stringify(showing('Price')), encoding: 'utf8' })).toBe(
    '€474\n',
  )
})

test('a view may use a portal into a fragment, and set a field through its class', async () => {
  expect(await renderer.text(showing('Chooses'))).toEqual({ text: 'Pears ☑', warnings: [] })
})

test.each(['json', 'html', 'text', 'email', 'teams'])(
  '%s holds nothing that a view puts in a password input',
  async (format) => {
    const data = [{ month: 'hunter2', sales: 1, costs: 2 }]
    const bound = [...showing('Locked', { data: [{ ...data[0], month: { path: '/pin' } }] }), write('/pin', 'hunter2')]
    for (const input of [showing('Locked', { data }), bound])
      expect(JSON.stringify(await renderer[format](input, { hydrate: true }))).not.toContain('hunter2')
  },
)

test("a wrapper's own markup has the app's CSS, and its failure names it", async () => {
  expect(countColor((await renderer.png(showing('Price'), { context: { framed: true } })).png, BLUE)).toBeGreaterThan(
    1000,
  )
  await expect(renderer.html(showing('Price'), { context: { currency: 'none' } })).rejects.toThrow(
    'The wrapper failed: there is no such',
  )
  await expect(renderer.html(showing('Price'), { context: [] })).rejects.toThrow('Give a JSON object')
})

test('a context that nothing provides is a warning, and fails strict mode', async () => {
  const bare = createRenderer({ catalogs: [await built('bare')] })
  const { text, warnings } = await bare.text(showing('Price'))
  expect(codes((await bare.text(showing('Toast'), { context: {} })).warnings)).toEqual(['unused_context'])
  expect([text, codes(warnings)]).toEqual(['$474', ['missing_provider']])
  expect(warnings[0].message).toMatch(
    /Price reads the context `Currency` of .*providers\.tsx.*--wrapper.*`Currency.Provider`/,
  )
  await expect(bare.text(showing('Price'), { strict: true })).rejects.toMatchObject({
    status: 422,
    code: 'missing_provider',
  })
  // A view that provides a context for its children means the default for itself.
  const nested = await bare.text(showing('Nest', { child: 'inner' }, { id: 'inner', component: 'Nest' }))
  expect(nested).toEqual({ text: 'Depth 0\nDepth 1', warnings: [] })
})

test('`test` fails without the provider, covers the real chart, and names a variable that changed', () => {
  mkdirSync(`${folder}/cases`)
  writeFileSync(`${folder}/cases/bars.json`, JSON.stringify(showing('Bars')))
  writeFileSync(`${folder}/pink.css`, readFileSync(CHART_FLAGS[3], 'utf8').replace('#ff0000', '#ff88cc'))
  const run = (...flags) => {
    const args = [
      'dist/cli.js',
      'test',
      `${folder}/cases`,
      '--themes',
      'light',
      '--widths',
      '480',
      '--report',
      `${folder}/report.html`,
      ...flags,
    ]
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
    return [status, stdout + stderr]
  }
  expect(run(...CHART_FLAGS, '--update')).toEqual([1, expect.stringContaining('`Currency`')])
  expect(run(...CHART_FLAGS, ...WRAPPER_FLAGS, '--update')).toEqual([0, expect.not.stringContaining('browser')])
  expect(run(...CHART_FLAGS.with(3, `${folder}/pink.css`), ...WRAPPER_FLAGS)).toEqual([
    1,
    expect.stringContaining('The CSS variable `--sales` changed: `red` → `#f8c`'),
  ])
})
