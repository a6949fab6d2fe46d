import { afterAll, beforeAll, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { launch, openHtml, openRendered, wake } from '../support/browser.ts'
import { surface, write } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

const renderer = createRenderer()
const icon = (name) => surface([{ id: 'root', component: 'Icon', name: { path: '/name' } }], { name })

let browser: any
let server: any
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode()])
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))

async function expectUpdateToDraw(page, name) {
  const [, path] = / d="([^"]+)"/.exec((await renderer.json(icon(name))).surfaces[0].html)
  await page.evaluate((message) => (window as any).store.push(message), write('/name', name))
  await expect.poll(() => page.getAttribute('.a2ui-glyph path', 'd'), { timeout: 10_000 }).toBe(path)
}

test('a shard is fetched only when an update names another icon', async () => {
  const page = await browser.newPage()
  const shards = []
  page.on('request', (request) => request.url().includes('/icons/') && shards.push(request.url()))
  await openRendered(page, server, JSON.stringify(icon('rocket_launch')), 'hydrate=true')
  await wake(page)
  await expectUpdateToDraw(page, 'rocketLaunch')
  expect(shards).toEqual([])
  await expectUpdateToDraw(page, 'pets')
  expect(shards).toHaveLength(1)
  await expectUpdateToDraw(page, 'wombat')
})

test('a page with no assets still draws a common icon that an update names', async () => {
  const page = await browser.newPage()
  await openHtml(page, server, (await renderer.html(icon('pets'), { hydrate: true })).html)
  await wake(page)
  await expectUpdateToDraw(page, 'home')
})
