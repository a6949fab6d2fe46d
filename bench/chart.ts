import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { launch } from '../test/support/browser.ts'
import { CHART_FLAGS, showing, WRAPPER_FLAGS } from '../test/support/charts.ts'
import { ROOT } from '../test/support/processes.ts'
import { overEach, race, round, table } from './measure.ts'

const [, CATALOG, , CSS] = CHART_FLAGS

const PAGE = `
import { A2uiSurface } from '@a2ui/react/v0_9'
import { MessageProcessor } from '@a2ui/web_core/v0_9'
import { createElement } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { catalog } from ${JSON.stringify(CATALOG)}

const stage = document.querySelector('main')
const root = createRoot(stage)
let count = 0
window.show = async (messages) => {
  const processor = new MessageProcessor([catalog])
  processor.processMessages(messages)
  flushSync(() => root.render(createElement(A2uiSurface, { key: count++, surface: processor.model.getSurface('s') })))
  while (!stage.querySelector('.recharts-rectangle')) await new Promise((resolve) => setTimeout(resolve))
  return stage.getBoundingClientRect().height
}`

/** The team's own React app in a warm page, told to keep still so that it need not be waited for. */
async function startReact() {
  const define = { 'process.env.NODE_ENV': '"production"' }
  const { outputFiles } = await build({
    stdin: { contents: PAGE, resolveDir: ROOT },
    bundle: true,
    write: false,
    jsx: 'automatic',
    define,
    logLevel: 'error',
  })
  const browser = await launch()
  const page = await browser.newPage({
    viewport: { width: 480, height: 1200 },
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
  })
  await page.setContent(
    `<style>${readFileSync(CSS, 'utf8')}</style><body style="margin:0"><main style="padding:16px"></main>`,
  )
  await page.addScriptTag({ content: outputFiles[0].text })
  async function shoot(messages) {
    const height = await page.evaluate((given) => (window as any).show(given), messages)
    return page.screenshot({ clip: { x: 0, y: 0, width: 480, height } })
  }
  return { shoot, stop: () => browser.close() }
}

const PER_ROUND = 10
let drawn = 0

const unseenCards = () =>
  Array.from({ length: PER_ROUND }, () =>
    showing('Card', {
      data: ['Jan', 'Feb', 'Mar', 'Apr'].map((month) => ({ month, sales: 200 + ((++drawn * 37) % 400), costs: 0 })),
    }),
  )

/** A card with a shadow and one Recharts chart. */
export async function chart() {
  const module = join(ROOT, 'generated/bench-charts.js')
  execFileSync(process.execPath, [
    join(ROOT, 'dist/cli.js'),
    'catalog',
    'build',
    ...CHART_FLAGS,
    ...WRAPPER_FLAGS,
    '-o',
    module,
  ])
  const { createRenderer } = await import('../dist/index.js')
  const renderer = createRenderer({ catalogs: [(await import(module)).default] })
  const react = await startReact()
  const { browser, ...ours } = await race(
    {
      satori: overEach((card) => renderer.png(card)),
      takumi: overEach((card) => renderer.png(card, { engine: 'takumi' })),
      browser: overEach(react.shoot),
    },
    { prepare: unseenCards },
  ).finally(react.stop)
  const rows = Object.entries(ours).map(([engine, time]) => [
    engine,
    time / PER_ROUND,
    browser / PER_ROUND,
    `${round(browser / time)} times as fast`,
  ])
  table('A card with a Recharts chart', ['Engine', 'Ours, ms', 'React and Playwright, ms', 'Ratio'], rows)
}
