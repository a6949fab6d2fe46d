import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { launch, openRendered, watchErrors } from '../support/browser.ts'
import { column, surface } from '../support/messages.ts'
import { ROOT, startNode } from '../support/processes.ts'

async function open(flags) {
  const [browser, server] = await Promise.all([launch(), startNode(flags)])
  onTestFinished(async () => void (await Promise.all([browser.close(), server.stop()])))
  const page = await browser.newPage()
  await page.addInitScript(() => {
    addEventListener('a2ui-action', (event: any) => Object.assign(window, { action: event.detail.action }))
    addEventListener('a2ui-hydrated', (event: any) => Object.assign(window, { store: event.detail }))
  })
  return { page, server, errors: watchErrors(page) }
}

test('the example catalog hydrates: its views write to bindings, send actions and follow pushes', async () => {
  const { page, server, errors } = await open(['--config', join(ROOT, 'examples/catalog/a2ui.config.ts')])
  await openRendered(page, server, readFileSync(join(ROOT, 'examples/catalog/deploy.json'), 'utf8'), 'hydrate=true')
  await page.getByRole('button', { name: 'Acknowledge' }).click()
  await expect.poll(() => page.evaluate('window.action?.context'), { timeout: 15_000 }).toEqual({ seen: true })
  await page.evaluate(
    'store.push({ version: "1.0", updateDataModel: { surfaceId: "deploy", path: "/seconds", value: 61 } })',
  )
  await expect.poll(() => page.innerText('main')).toMatch(/1m 1s[\s\S]*Acknowledged/)
  expect(errors).toEqual([])
})

test('the Lynx catalog hydrates with the stock runtime', async () => {
  const { page, server, errors } = await open([])
  const components = column(
    { id: 'pick', component: 'RadioGroup', items: ['Ebb', 'Flow'], value: { path: '/tide' } },
    {
      id: 'day',
      component: 'DateTimeInput',
      label: 'Day',
      enableDate: true,
      outputFormat: 'DD/MM/YYYY',
      value: { path: '/day' },
    },
    { id: 'chart', component: 'PieChart', data: [{ name: { path: '/tide' }, value: 1 }] },
  )
  await openRendered(
    page,
    server,
    surface(components, { tide: 'Ebb' }, { catalogId: 'https://unpkg.com/@lynx-js/genui/a2ui/dist/catalog.json' }),
    'hydrate=true',
  )
  await page.getByLabel('Flow').check()
  await page.getByLabel('Day').fill('2026-03-02')
  await expect.poll(() => page.evaluate('window.store?.dataModel')).toEqual({ tide: 'Flow', day: '02/03/2026' })
  await expect.poll(() => page.locator('.a2ui-part-name').innerText()).toBe('Flow')
  expect(errors).toEqual([])
})
