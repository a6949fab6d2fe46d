import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launch, openRendered, settled, watchErrors } from '../support/browser.ts'
import { allExamples, column, surface, text } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
const sink = {
  name: 'kitchen sink',
  body: readFileSync(new URL('../fixtures/kitchen-sink.json', import.meta.url), 'utf8'),
}
const markdown =
  '**注意：**&copy; [a](b) c\n\n- [x] d\n- [ ] *e*\n\n| f | g |\n|-|-|\n| h |\n\n[![i](https://example.com/i)](https://example.com)'
const theme = { agentDisplayName: 'Tides', iconUrl: 'data:image/png;base64,AAAA' }
const attributed = {
  name: 'Markdown under a name',
  body: JSON.stringify(surface([text('root', markdown)], undefined, { theme })),
}
const table = { id: 'table', component: 'Table', columns: ['מוצר', 'שינוי'], rows: [['תפוח', '-12%']] }
const mirrored = {
  name: 'a surface that its text mirrors',
  body: JSON.stringify(
    surface(column(text('words', 'נסגר **היום** ב-18:00'), text('phone', '+972 3 555 0100'), table), undefined, {
      catalogId: 'urn:a2ui-ssr:catalog:data:1',
    }),
  ),
}

let browser: any
let server: any
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode()])
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))

test('every official example hydrates with no error, and no change to its DOM or its pixels', async () => {
  const page = await browser.newPage({ viewport: { width: 480, height: 1000 } })
  const errors = watchErrors(page)
  for (const { name, body } of [attributed, mirrored, ...allExamples]) {
    await openRendered(page, server, body, 'hydrate=true')
    const before = await page.screenshot()
    const mutations = await page.evaluate(async () => {
      const root = document.querySelector('[data-a2ui-surface]')
      const seen = []
      new MutationObserver((records) => seen.push(...records)).observe(root, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      })
      const hydrated = new Promise((resolve) => root.addEventListener('a2ui-hydrated', resolve))
      root.dispatchEvent(new Event('pointerdown', { bubbles: true }))
      await hydrated
      await new Promise((resolve) => setTimeout(resolve, 20))
      return seen.map(
        ({ type, attributeName, target }) =>
          attributeName ?? `${type} in ${(target.parentElement ?? target).outerHTML.slice(0, 160)}`,
      )
    })
    await settled(page)
    expect.soft(mutations, name).toEqual(['data-a2ui-hydrated'])
    expect.soft(before.equals(await page.screenshot()), name).toBe(true)
  }
  expect(errors).toEqual([])
})

test.each(['light', 'dark'])('axe finds nothing that our markup causes in the %s theme', async (theme) => {
  const page = await browser.newPage({ viewport: { width: 480, height: 1000 } })
  // Which headings there are is the agent's choice.
  const rules = { 'heading-order': { enabled: false }, 'page-has-heading-one': { enabled: false } }
  const all = [...allExamples, sink].map(({ body }, index) =>
    body.replaceAll(/"surfaceId": ?"/g, `"surfaceId":"${index}`),
  )
  await openRendered(page, server, all.join('\n'), `theme=${theme}&open=dialog&hydrate=true`)
  await page.evaluate(axe)
  const { violations } = await page.evaluate((options) => (window as any).axe.run(options), { rules })
  expect(
    violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ html, failureSummary }) => html + failureSummary)]),
  ).toEqual([])
  expect(await page.locator('[data-a2ui-surface]').count()).toBe(all.length)
})
