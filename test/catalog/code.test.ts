import { colord, extend } from 'colord'
import a11y from 'colord/plugins/a11y'
import fc from 'fast-check'
import { DomUtils, parseDocument } from 'htmlparser2'
import { extractText } from 'unpdf'
import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { CODE_SAMPLES } from '../support/code-samples.ts'
import { codes, surface, text } from '../support/messages.ts'
import { countColor } from '../support/pixels.ts'

extend([a11y as never])

const renderer = createRenderer()
const fence = (language, code) => surface([text('root', `~~~~${language}\n${code}\n~~~~`)])
const component = (language, code) =>
  surface([{ id: 'root', component: 'Code', code, language }], undefined, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })

function blockIn(html) {
  const [pre] = DomUtils.getElementsByTagName('pre', parseDocument(html))
  const spans = DomUtils.getElementsByTagName('span', pre)
  const tones = spans.map((span) => [DomUtils.textContent(span), span.attribs.class?.replace('a2ui-code-', '')])
  return { shown: DomUtils.textContent(pre), spans, tones }
}

async function drawn(input) {
  const { surfaces, warnings } = await renderer.json(input)
  return { ...blockIn(surfaces[0].html), warnings }
}

test.each(Object.entries(CODE_SAMPLES))(
  '%s is highlighted alike in a fence and in Code',
  async (language, [code, tones]) => {
    const fenced = await drawn(fence(language, code))
    expect([fenced.shown, fenced.warnings]).toEqual([code, []])
    expect(fenced.tones).toEqual(expect.arrayContaining(Object.entries(tones)))
    expect((await drawn(component(language.toUpperCase(), code))).tones).toEqual(fenced.tones)
  },
)

test.each([
  ['bash', 'open https://example.com/a#top'],
  ['console', "$ run\nit isn't there\nor here"],
  ['jsx', "<p>It's // here</p>"],
  ['yaml', "note: it's a#b"],
])('in %s, %j has no string and no comment', async (language, code) => {
  const { tones } = await drawn(fence(language, code))
  expect(tones.filter(([piece, tone]) => /string|comment/.test(tone) && piece !== '$ ')).toEqual([])
})

test.each(['', 'text', 'cobol', 'constructor'])(
  'code in the language %j is plain, with no warning',
  async (language) => {
    for (const input of [fence, component])
      expect(await drawn(input(language, 'if "a" 1'))).toMatchObject({ shown: 'if "a" 1', tones: [], warnings: [] })
  },
)

test('Code is not read as Markdown', async () => {
  expect((await drawn(component('md', '```mermaid\npie\n```'))).warnings).toEqual([])
})

test('the characters are those of the source, and a colour never changes inside one', async () => {
  const marks = [
    ...'"\'`\\/*#<>{}()[]$@:=-&; \t\n',
    '<b>',
    '</pre>',
    '<script>',
    '&amp;',
    '${',
    'if',
    '1',
    '😀',
    'e\u0301',
    '👩‍💻',
    'ب',
  ]
  const pieces = fc.array(fc.constantFrom(...marks), { maxLength: 40 })
  const property = fc.asyncProperty(fc.constantFrom(...Object.keys(CODE_SAMPLES)), pieces, async (language, middle) => {
    const code = `a ${middle.join('')} z`
    const { shown, tones, warnings } = await drawn(component(language, code))
    expect([shown, warnings]).toEqual([code, []])
    for (const [piece] of tones) expect(piece).not.toMatch(/^(\u0301|\u200D)|\p{Cs}|\u200D$/u)
  })
  await fc.assert(property, { seed: 27, numRuns: 300 })
})

test.each([
  ['python', 'a\n'.repeat(25_001), 'more than 50,000 characters'],
  ['bash', '$('.repeat(5_000), 'a line of more than 2,000 characters'],
  ['ruby', `${'/['.repeat(990)}\n`.repeat(20), 'too many steps'],
  ['tsx', '{a;\n'.repeat(5_000), 'nests too deeply'],
  ['c', 'a(\n'.repeat(5_000), 'nests too deeply'],
  ['json', '1,'.repeat(5_001), 'more than 5,000 coloured pieces'],
])('a hostile block of %s is plain, with a warning', async (language, hostile, cause) => {
  const code = `${hostile}z`
  const { shown, tones, warnings } = await drawn(fence(language, code))
  expect([shown, tones, codes(warnings)]).toEqual([code, [], ['not_typeset']])
  expect(warnings[0].message).toContain(cause)
})

test('JSON on one long line is highlighted', async () => {
  const { tones, warnings } = await drawn(fence('json', JSON.stringify(Array(500).fill({ id: 'abc' }))))
  expect([tones.length, warnings]).toEqual([1_000, []])
})

test('highlighting counts against the limit', async () => {
  const limited = createRenderer({ limits: { typesetWork: 10 } })
  await expect(limited.html(fence('js', 'let a = 1\n'.repeat(100)))).rejects.toThrow('limits.typesetWork')
})

const EVERY_TONE = surface([text('root', '```js\nif (f(1)) "a" // b\n```\n\n```diff\n-a\n```')])
const colorsIn = (html) => [...html.matchAll(/<span style="color:(#\w+)">/g)].map(([, color]) => color)

test.each([
  ['light', '#e8ebf0', {}],
  ['dark', '#272c35', {}],
  ['sand', '#d9c9a3', { tokens: { placeholder: '#d9c9a3' } }],
  ['grey', '#777777', { base: 'dark', tokens: { placeholder: '#777777' } }],
  ['navy', '#102040', { tokens: { placeholder: '#102040', text: '#ffffff' } }],
])('an email in the theme %s has six inline colours that can be read on its ground', async (theme, ground, options) => {
  const { html } = await createRenderer({ themes: { [theme]: options as object } }).email(EVERY_TONE, { theme })
  expect(html).toContain(`background-color:${ground}`)
  expect(colorsIn(html)).toHaveLength(6)
  for (const color of colorsIn(html)) expect(colord(color).contrast(ground)).toBeGreaterThanOrEqual(4.5)
})

test('a theme may choose a colour, and auto has both', async () => {
  const own = createRenderer({ themes: { light: { tokens: { 'code-keyword': '#ff00ff' } } } })
  expect((await own.html(EVERY_TONE, { theme: 'auto' })).html).toContain(
    '--a2ui-code-keyword:light-dark(#ff00ff,#cfa3ff)',
  )
  expect(countColor((await own.png(EVERY_TONE)).png, [255, 0, 255], 20)).toBeGreaterThan(20)
})

test('a picture keeps the indents and blank lines of plain code, and a PDF its words', async () => {
  const [code] = CODE_SAMPLES.python
  const [plain, coloured] = [await renderer.png(fence('', code)), await renderer.png(fence('py', code))]
  expect([coloured.height, coloured.warnings]).toEqual([plain.height, []])
  const { pdf } = await renderer.pdf(fence('py', code))
  const { text: words } = await extractText(new Uint8Array(pdf), { mergePages: true })
  // A reader guesses the spaces from where the letters stand.
  expect(words.replace(/\s/g, '')).toContain(code.replace(/\s/g, ''))
})

test('Slack is told a language that we know', async () => {
  for (const input of [fence, component]) {
    expect(JSON.stringify(await renderer.slack(input('py', 'pass')))).toContain('"text":"pass"}],"language":"python"')
    expect(JSON.stringify(await renderer.slack(input('cobol', 'pass')))).not.toContain('"language"')
  }
})
