import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { fuzzMarkdown } from '../support/markdown-fuzz.ts'
import { surface, text } from '../support/messages.ts'

const renderer = createRenderer()
const card = (source) => surface([text('root', source)])
const html = async (source) => (await renderer.json(card(source), { strict: true })).surfaces[0].html
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n')
const table = `| A | B | C |\n|---|---|--:|\n${lines(1000, (row) => `| **Pier ${row}** | \`p${row}\` | ${row} |`)}`

test('a table of 1,000 rows and a list of 1,000 links draw', async () => {
  expect((await html(table)).match(/<tr>/g)).toHaveLength(1001)
  expect((await renderer.text(card(table))).text).toMatch(/\nPier 999 \| p999 \| 999$/)
  expect((await html(lines(1000, (n) => `- [Stop ${n}](https://example.com/${n})`))).match(/<a /g)).toHaveLength(1000)
})

test.each([
  ['**注意：**明天下雨', '注意：明天下雨'],
  ['これは**「青」**です', 'これは「青」です'],
  ['**가격(원)**은', '가격(원)은'],
  ['&hearts; &frac12; &#x41;&#66; &amp;lt; &nonesuch; `&copy;`', '♥ ½ AB &lt; &nonesuch; &copy;'],
  ['- [x] a\n- [ ] **b**\n- c', '☑\uFE0E a\n☐ b\n• c'],
  ['2. Stir *well*', '2. Stir well'],
  ['[Note]: soon', '[Note]: soon'],
  ['See [Note].\n\n[Note]: soon', 'See [Note].\n[Note]: soon'],
  ['The [tides][T].\n\n[t]: https://a.example/t', 'The tides (https://a.example/t).'],
  ['`[t]`\n\n[t]: https://a.example/t', '[t]\n[t]: https://a.example/t'],
  [
    '[t]\n\n[t]: https://a.example\n[t]: https://b.example',
    't (https://a.example/)\nt (https://a.example/): https://b.example',
  ],
  [
    'Up 5[1][2]\n\n[1]: https://a.example\n[2]: https://b.example',
    'Up 5[1] (https://a.example/)[2] (https://b.example/)',
  ],
  [
    'Up 5[^b] in [^a-z][^a]\n\n[^b]: *Net*\n[^a]: https://a.example',
    'Up 5[1] in [^a-z][2]\n[1] Net\n[2] https://a.example',
  ],
  ['See [1]. Up[^3][^net]\n\n[^3]: Audit\n[^net]: Memo', 'See [1]. Up[3][2]\n[3] Audit\n[2] Memo'],
  ['1. [x] Back up\n2. [ ] Move', '1. ☑\uFE0E Back up\n2. ☐ Move'],
  ['| a |\n|---|\n| b<br>**c<BR />d** &lt;br&gt; |\n\nA <br> tag', 'a\nb; c; d <br>\nA <br> tag'],
  ['So \\(a_*b_* \\{\\frac12\\}\\), *and* $$x^* \\\\ y^*$$', 'So a_∗ b_∗ {1/2}, and x^∗; y^∗'],
  ['So:\n\\[\na\n=\n- b \\\\[2pt]\n\\]\n*Done*', 'So:\na = −b\nDone'],
  ['\\[1\\] \\(a\\_b\\) $$ *or* $$$', '[1] (a_b) $$ or $$$'],
  ['\x1b[1;32mok\x1b[0m `\x1b[38:5:9mno\x1b[m`', 'ok no'],
  ['![a &amp; b](https://example.com/i.png)', 'a & b (https://example.com/i.png)'],
])('%j reads as %j', async (source, expected) => {
  expect((await renderer.text(card(source))).text).toBe(expected)
})

test('a log in a Code component loses its terminal codes', async () => {
  const code = '\x1b[?25l\x1b[31mFAIL\x1b(B\x1b[m \x1b]8;;file:///a\x07a.ts\x1b]8;;\x07'
  expect((await renderer.text(surface([{ id: 'root', component: 'Code', code }]))).text).toBe('FAIL a.ts')
})

test('only an address that says so is a link', async () => {
  const markup = await html('See www.example.com/a. Or (https://example.com/b_c_), not example.org or me@example.org')
  expect(markup.match(/(?<=href=")[^"]+/g)).toEqual(['http://www.example.com/a', 'https://example.com/b_c_'])
})

test.each([
  ['500,000 characters', `**a** ${'w '.repeat(250_000)}`, '**a**'],
  ['50,000 blocks', '**a** '.repeat(13_000), '**a**'],
  ['50,000 blocks', '!['.repeat(60_000), '![!['],
  ['40 levels', `${'> '.repeat(60)}deep`, '> > deep'],
  ['40 levels', `${'*a '.repeat(60)}b${'*'.repeat(60)}`, '*a *a'],
  ['missing cells', `${'|a'.repeat(200)}|\n${'|-'.repeat(200)}|\n${'x\n'.repeat(200)}`, '|-|-'],
  ['more cells', '| a |\n|---|\n| b | c |', 'a\nb'],
])('a text warns of %s, wherever it goes', async (reason, source, shown) => {
  const plain = await renderer.text(card(source))
  expect(plain.text).toContain(shown)
  expect(plain.warnings).toMatchObject([{ componentId: 'root', message: expect.stringContaining(reason) }])
  expect((await renderer.json(card(source))).warnings).toEqual(plain.warnings)
  expect(JSON.stringify(await renderer.validate(card(source)))).toContain(reason)
})

test('a template that repeats a table is counted, in text and in validate too', async () => {
  const input = surface(
    [{ id: 'root', component: 'Column', children: { componentId: 'row', path: '/rows' } }, text('row', table)],
    { rows: Array(20).fill({}) },
  )
  await expect(renderer.text(input)).rejects.toThrow('limits.markdownPieces')
  await expect(renderer.validate(input)).rejects.toThrow('limits.markdownPieces')
})

test('mixes of marks draw safely and whole', () => fuzzMarkdown(150, 4))
