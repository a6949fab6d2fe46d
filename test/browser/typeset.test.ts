import { afterAll, beforeAll, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { launch, openHtml, openRendered, wake, watchErrors } from '../support/browser.ts'
import { column, surface, text, write } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

const renderer = createRenderer()
const said = (words) => surface(column(text('words', { path: '/words' }), text('note', { path: '/note' })), { words })
const KINDS = [
  ['maths', 'It takes \\(t = \\frac{d}{v}\\).\n\n$$ v = \\sqrt{g h} $$', 'Now \\(e^{i\\pi} = -1\\).'],
  ['code', '```js\nconst fare = 12\n```', '```python\ndef fare(): return "12"\n```'],
  [
    'diagrams',
    '```mermaid\nflowchart TD\n  A[Buy] --> B[Board]\n```',
    '```mermaid\nsequenceDiagram\n  A->>B: Ahoy\n```',
  ],
]

let browser: any
let server: any
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode()])
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))

const push = (page, message) => page.evaluate((one) => (window as any).store.push(one).pending, message)

/** The tags and the text that a page shows for its words, or that `html` would. */
const shown = (page, html?) =>
  page.evaluate((markup) => {
    const from = markup ? new DOMParser().parseFromString(markup, 'text/html') : document
    const words = from.querySelector('[data-a2ui-id="words"]')
    return [words.textContent, ...[...words.querySelectorAll('*')].map(({ localName }) => localName)]
  }, html)

test.each(KINDS)(
  'a page keeps the server’s %s, and fetches the library only for an update',
  async (kind, first, next) => {
    const page = await browser.newPage()
    const errors = watchErrors(page)
    const libraries = []
    page.on('request', (request) => request.url().includes('/typeset/') && libraries.push(request.url()))
    await openRendered(page, server, JSON.stringify(said(first)), 'hydrate=true')
    const before = await shown(page)
    await wake(page)
    await push(page, write('/note', 'Calm seas'))
    await page.getByText('Calm seas').waitFor()
    expect(await shown(page)).toEqual(before)
    expect(libraries).toEqual([])

    await push(page, write('/words', next))
    const expected = await shown(page, (await renderer.json(said(next))).surfaces[0].html)
    await expect.poll(() => shown(page)).toEqual(expected)
    expect(libraries).toEqual([`${server.url}/assets/typeset/${kind}.js`])
    expect(errors).toEqual([])
  },
)

test('a page that carries its own runtime shows the source of a formula that an update brings', async () => {
  const page = await browser.newPage()
  await openHtml(page, server, (await renderer.html(said('\\(a^2\\)'), { hydrate: true })).html)
  await wake(page)
  expect(await page.locator('math').count()).toBe(1)
  await push(page, write('/words', '\\(b^3\\)'))
  await expect.poll(() => page.textContent('[data-a2ui-id="words"]')).toBe('\\(b^3\\)')
})
