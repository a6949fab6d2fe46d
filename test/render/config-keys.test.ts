import { beforeEach, expect, test, vi } from 'vitest'
import { createApp, createRenderer } from '../../src/entries/node.ts'
import '../../src/entries/vitest.ts'
import { hello } from '../support/messages.ts'

const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
const warnings = () => warn.mock.calls.flat()
beforeEach(() => void warn.mockClear())

test.each([createRenderer, createApp])('$name warns once of a misspelt key', (create) => {
  create({ stirct: true })
  create({ stirct: true })
  expect(warnings()).toEqual([
    `a2ui-ssr: ${create.name} ignores the unknown config key \`stirct\`. Did you mean \`strict\`?`,
  ])
})

test('the matcher warns too', async () => {
  // The bad limit stops the matcher before it writes a baseline or counts a snapshot.
  const config = { theems: {}, limits: { nodes: 0 } }
  await expect(expect(hello).toMatchSurfaceSnapshot({ config })).rejects.toThrow('limits.nodes')
  expect(warnings()).toEqual([expect.stringContaining('`theems`. Did you mean `themes`?')])
})

test('keys inside a theme, a font and `test` are checked', () => {
  const fonts = [{ family: 'Acme', data: new Uint8Array(), wieght: 700 }]
  createRenderer({ themes: { brand: { tokns: {}, fonts } }, test: { width: [360] } })
  expect(warnings()).toEqual([
    expect.stringContaining('`themes.brand.tokns`. Did you mean `tokens`?'),
    expect.stringContaining('`themes.brand.fonts[0].wieght`. Did you mean `weight`?'),
    expect.stringContaining('`test.width`. Did you mean `widths`?'),
  ])
})

test("a renderer accepts an app's config in silence", () => {
  createRenderer({ apiKey: 'k', log: false, test: { widths: [360] }, themes: { brand: { base: 'dark' } } })
  expect(warnings()).toEqual([])
})
