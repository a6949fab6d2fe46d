import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createApp, createRenderer } from '../../src/entries/node.ts'
import { hello, surface, text } from '../support/messages.ts'
import { countColor } from '../support/pixels.ts'
import { scratch } from '../support/processes.ts'

const store = scratch()
const app = createApp({ store })
const make = async (query) =>
  (await app.request(`/v1/snapshots?${query}`, { method: 'POST', body: JSON.stringify(hello) })).json()
const DARK_GROUND: any = [0x0f, 0x11, 0x15]
const PLATE = 'box-shadow:0 0 0 7px var(--a2ui-background)'

test.each([
  ['theme=dark&background=transparent', 'html{color-scheme:dark}'],
  ['theme=light&background=transparent', 'html{color-scheme:light}'],
  ['theme=auto&background=transparent', 'html{color-scheme:var(--a2ui-scheme,light dark)}'],
  ['theme=dark&background=white', PLATE],
  ['theme=auto&background=white', PLATE],
  ['theme=light&background=black', PLATE],
])('the page of %s gets a ground for its text, even if it was stored without', async (query, css) => {
  const { id, urls } = await make(query)
  const fresh = await app.request(urls.html)
  expect((await fresh.text()).split(css)).toHaveLength(2)

  const file = join(store, 'snapshots', id)
  writeFileSync(file, readFileSync(file, 'utf8').replace(css, ''))
  const older = await app.request(urls.html, { headers: { 'if-none-match': fresh.headers.get('etag') } })
  expect([older.status, await older.text()]).toEqual([200, expect.stringContaining(css)])
})

test("a picture and a link preview put the theme's ground under text that would be lost", async () => {
  const { id } = await make('theme=dark&background=white')
  for (const file of ['png', 'preview.png']) {
    const png = new Uint8Array(await (await app.request(`/v1/snapshots/${id}.${file}`)).arrayBuffer())
    expect(countColor(png, DARK_GROUND, 1)).toBeGreaterThan(10_000)
  }
})

test('a card, and text that can be read, lie straight on the background', async () => {
  const card = surface([{ id: 'root', component: 'Card', child: 'words' }, text('words', 'Hello')])
  const draw = async (input, background) => (await createRenderer().png(input, { theme: 'dark', background })).png
  expect(countColor(await draw(card, 'white'), DARK_GROUND, 1)).toBe(0)
  expect(countColor(await draw(hello, 'navy'), DARK_GROUND, 1)).toBe(0)
})
