// examples/react as a team would run it: its own packages, Tailwind's own build, and our packed tarball.
import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { launch, openRendered, watchErrors } from '../support/browser.ts'
import { samePixels } from '../support/pixels.ts'
import { ROOT, scratch, start, startWorker } from '../support/processes.ts'
import { pack } from '../support/tarball.ts'

const cwd = scratch()
const CLI = join(cwd, 'node_modules/a2ui-ssr/dist/cli.js')
const FLAGS = ['--catalog', 'src/catalog.ts', '--css', 'dist/app.css']
const read = (file) => readFileSync(join(cwd, file), 'utf8')

function run(command, args, { status = 0 } = {}) {
  const result = spawnSync(command, args, { cwd, encoding: 'utf8' })
  expect(result.status, result.stdout + result.stderr).toBe(status)
  return result
}
const cli = (args, options?) => run(process.execPath, [CLI, ...args, ...FLAGS], options)

/** The example's input, with the canvas chart between two of the card's children. */
function withChart() {
  const messages = JSON.parse(read('expenses.json'))
  const { components } = messages[1].updateComponents
  const data = [
    { label: 'April', value: 410 },
    { label: 'May', value: 642 },
  ]
  components[0].children.splice(1, 0, 'trend')
  components.push({ id: 'trend', component: 'TrendBarChart', title: 'By month', data })
  return messages
}

beforeAll(() => {
  cpSync(join(ROOT, 'examples/react'), cwd, { recursive: true, filter: (path) => !path.endsWith('node_modules') })
  const { filename } = pack(cwd)
  run('npm', ['install', '--prefer-offline', '--no-audit', `./${filename}`])
  run('npm', ['run', 'css'])
  for (const theme of ['light', 'dark']) cli(['render', 'expenses.json', '--theme', theme, '-o', `${theme}.png`])
})

test('Node draws it with no warning, and its text is what the views show', () => {
  expect(cli(['render', 'expenses.json', '--strict', '-o', 'strict.png']).stderr).toBe('')
  expect(cli(['render', 'expenses.json', '--format', 'text']).stdout).toMatch(/8% under budget.*Total.*€642\.40/s)
})

test('a Worker draws the same pixels from the module that `catalog build` writes', async () => {
  run(process.execPath, [CLI, 'catalog', 'build', 'src/catalog.ts', '--css', 'dist/app.css', '-o', 'dist/catalog.js'])
  const block = (page, pattern) => pattern.exec(readFileSync(join(ROOT, 'docs', page), 'utf8'))[1]
  writeFileSync(join(cwd, 'worker.ts'), block('react.md', /```js\n(.*?)```/s))
  writeFileSync(join(cwd, 'wrangler.toml'), block('deployment.md', /```toml\n(name = .*?)```/s))
  const worker = await startWorker([], { cwd })
  onTestFinished(() => worker.stop())
  for (const theme of ['light', 'dark']) {
    const response = await worker.post(`/v1/render?format=png&strict=true&theme=${theme}`, read('expenses.json'))
    expect(samePixels(await response.arrayBuffer(), readFileSync(join(cwd, `${theme}.png`)))).toBe(true)
  }
  expect(await (await worker.post('/v1/render?format=json', withChart())).text()).toContain('needs_browser')
})

test('in Chromium the real chart takes over, and what is typed reaches the action', async () => {
  const server = await start([CLI, 'serve', '--port', '0', ...FLAGS], /listening on http:\S+:(\d+)\n/, { cwd })
  onTestFinished(() => server.stop())
  const browser = await launch()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const errors = watchErrors(page)
  await openRendered(page, server, withChart(), 'hydrate=true')
  await page.evaluate(() =>
    addEventListener('a2ui-action', ({ detail }: any) => Object.assign(window, { sent: detail })),
  )

  await page.getByLabel('Note to Maya').click()
  await page.waitForSelector('[data-a2ui-hydrated] canvas')
  await page.waitForFunction(
    () => document.querySelector('canvas').getContext('2d').getImageData(600, 100, 1, 1).data[3],
  )
  const ids = await page.$$eval('[data-a2ui-id]', (all) => all.map(({ dataset }) => dataset.a2uiAs ?? dataset.a2uiId))
  expect(ids).toEqual(['root', 'total', 'trend', 'items', 'note'])

  await page.getByLabel('Note to Maya').fill('Paid on Friday')
  await page.getByRole('button', { name: 'Approve' }).click()
  expect(await page.evaluate('sent.action')).toMatchObject({ name: 'approve', context: { note: 'Paid on Friday' } })
  expect(errors).toEqual([])
})

test('two commands guard the views, and say which were not tested', () => {
  cli(['catalog', 'stories', '-o', 'stories'])
  const { stdout } = cli(['test', 'stories', '--update', '--json', 'results.json'])
  expect(stdout).toContain('Not tested, since only a browser can draw them: TrendBarChart.')
  expect(JSON.parse(read('results.json'))).toMatchObject({ formatVersion: 1, untested: ['TrendBarChart'] })

  cli(['test', 'stories', '--filter', 'Figure'])
  const figure = read('src/figure.tsx')
  onTestFinished(() => writeFileSync(join(cwd, 'src/figure.tsx'), figure))
  writeFileSync(join(cwd, 'src/figure.tsx'), figure.replace('text-3xl', 'text-sm'))
  expect(cli(['test', 'stories', '--filter', 'Figure'], { status: 1 }).stdout).toMatch(/changed.*\(Figure\)/s)
})
