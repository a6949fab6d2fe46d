import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { column, surface, text } from '../support/messages.ts'

const renderer = createRenderer()

/** Each glyph of a text's SVG, line by line from the left. Its outline is the same wherever it stands. */
async function glyphsOf(words, width = 480, locale = 'en') {
  const { svg } = await renderer.svg(surface([text('root', words)]), { width, locale })
  return [...svg.matchAll(/M(-?[\d.]+) (-?[\d.]+)(m[^M"]+)/g)]
    .map(([, x, y, outline]) => ({ x: Number(x), y: Number(y), outline: outline.trim() }))
    .sort((a, b) => (Math.abs(a.y - b.y) > 12 ? a.y - b.y : a.x - b.x))
}

const KNOWN = [...'0123456789:/-,.%+()abאבג۰۱۳']
const names = new Map()
for (const character of KNOWN) {
  // Beside a Latin letter, a bracket is not mirrored and a sign starts no list.
  names.set((await glyphsOf(`x ${character}`))[1].outline, character)
}
for (const character of '0134') names.set((await glyphsOf(`x **${character}**`))[1].outline, `<${character}>`)
// The font has another colon and hyphen for between digits.
names.set((await glyphsOf('1-1'))[1].outline, '-')
names.set((await glyphsOf('1:1'))[1].outline, ':').set((await glyphsOf('**1:1**'))[1].outline, '<:>')

/** The known characters as they stand in the picture, from left to right, with a bold one in angle brackets. */
async function seen(words, width?, locale?) {
  const glyphs = (await glyphsOf(words, width, locale)).filter(({ outline }) => names.has(outline))
  return glyphs.map(({ y, outline }, i) => (i && y - glyphs[i - 1].y > 12 ? '\n' : '') + names.get(outline)).join('')
}

const ORDERS = [
  ['الساعة 14:30 مساء', '14:30'],
  ['الوصول 12/03/2027', '12/03/2027'],
  ['السعر 1,250.75 دولار', '1,250.75'],
  // After an Arabic letter, a hyphen does not join numbers. After a Hebrew one it does.
  ['من 3-5 ساعات', '5-3'],
  ['א 3-5 ב 20% ג', 'ג20%ב3-5א'],
  ['א 03-555-0100', '03-555-0100א'],
  ['ساعت ۱۰:۳۰', '۱۰:۳۰'],
  ['א (ב 12) ג', 'ג(12ב)א'],
  ['א ab 12 ב', 'בab12א'],
  ['א 1 😀 2 ב', 'ב21א'],
  ['aa אב 14:30 ג bb', 'aaג14:30באbb'],
]

test.each(ORDERS)('%s is drawn in the order of the bidirectional algorithm', async (words, order) => {
  expect(await seen(words)).toBe(order)
  // An inline element takes a paragraph through another part of the engine.
  expect(await seen(words.replace(/^\S+/, '~~$&~~'))).toBe(order)
})

test('a date as Arabic formats it, with marks and no letters, has its day on the right', async () => {
  expect(await seen('15\u200F/03\u200F/2026', 480, 'ar')).toBe('2026/03/15')
})

test.each(['1 a.\n2 b.', '1 a.\n2 ~~b~~.'])('each line of %j keeps its order on a mirrored surface', async (words) => {
  expect(await seen(`a ${words}`, 480, 'ar')).toBe('a1a.\n2b.')
})

test('emphasis is kept, in its place', async () => {
  expect(await seen('א **14:30** ב 5')).toBe('5ב<1><4><:><3><0>א')
  expect(await seen('א **14**:25 ב')).toBe('ב<1><4>:25א')
})

test.each(['א', '~~א~~'])('each wrapped line after %s is ordered by itself', async (first) => {
  const lines = (await seen(`${first} 10:15 ב 11:25 ג 12:35 א 13:45 ב 14:55 ג`, 200)).split('\n')
  expect(lines.length).toBeGreaterThan(1)
  expect(lines.reverse().join('')).toBe('ג14:55ב13:45א12:35ג11:25ב10:15א')
})

test('the markers of a list are on its right', async () => {
  const numbered = (await glyphsOf('1. א 35')).map(({ outline }) => names.get(outline))
  expect(numbered.slice(0, 3)).toEqual([...'35א'])
  expect(numbered).toHaveLength(5)
  const [letter] = await glyphsOf('- א')
  const { svg } = await renderer.svg(surface([text('root', '- א')]), { width: 480 })
  const bullet = /<(?:rect|path)[^>]* x="([\d.]+)"[^>]* width="[3-7]"/.exec(svg)
  expect(Number(bullet?.[1])).toBeGreaterThan(letter.x + 10)
  expect(Number(bullet?.[1])).toBeLessThan(464)
})

const texts = (...all) => surface(column(...all.map((words, index) => text(`t${index}`, words))))

test.each([
  ['rtl', ['ההזמנה שלך אושרה', 'El Al 315', 'https://example.com/a/long/address']],
  ['rtl', ['iPhone الجديد متوفر الآن']],
  ['ltr', ['The word for peace is', 'שלום']],
  ['ltr', ['这句话的意思是你好世界', 'مرحبا بالعالم']],
  ['ltr', ['12:30']],
])('a surface runs %s by most of its words: %j', async (direction, all) => {
  const { surfaces } = await renderer.json(texts(...all))
  expect(/^<div[^>]* dir="(\w+)"/.exec(surfaces[0].html)?.[1]).toBe(direction)
})

test('a phone number keeps its order on a mirrored surface', async () => {
  const { surfaces } = await renderer.json(texts('מספר הטלפון', '+972 3 555 0100'))
  expect(surfaces[0].html).toContain('<span dir="ltr"><span class="a2ui-whole">+972 3 555 0100</span></span>')
})

const DATE = '15 March'
const LABELLED = {
  Text: { text: `# ${DATE}\n\n${DATE}\n\n- ${DATE}\n- יום\n\n| ${DATE} |\n|-|\n| ${DATE} |` },
  TextField: { label: DATE, value: '' },
  CheckBox: { label: DATE, value: true },
  ChoicePicker: { label: DATE, options: [{ label: DATE, value: 'a' }], value: ['a'] },
  Badge: { label: DATE },
  Avatar: { name: DATE, subtitle: DATE },
  Link: { text: DATE, url: 'https://example.com' },
  Metric: { label: DATE, value: 1, unit: DATE, caption: DATE },
  Progress: { label: DATE, value: 1, caption: DATE },
  Timeline: { items: [{ title: DATE, time: DATE, description: DATE }] },
  KeyValueList: { items: [{ label: DATE, value: DATE }] },
  Table: { title: DATE, columns: [DATE], rows: [[DATE]] },
}

test.each(Object.entries(LABELLED))('each text of a mirrored %s keeps its own order', async (component, props) => {
  const messages = surface([{ id: 'root', component, ...props }], undefined, {
    catalogId: 'urn:a2ui-ssr:catalog:data:1',
  })
  const given = JSON.stringify(props).split(DATE).length - 1
  const isolated = (html) =>
    html.split(new RegExp(`<span[^>]* dir="ltr"[^>]*><span[^>]*>${DATE}</span></span>`)).length - 1
  expect(isolated((await renderer.json(messages, { locale: 'he' })).surfaces[0].html)).toBe(given)
  expect(isolated((await renderer.email(messages, { locale: 'he' })).html)).toBe(given)
})

test('an email is mirrored with the sides that mail clients know', async () => {
  const { html } = await renderer.email(texts('> ציטוט', '- פריט'))
  expect(html).toMatch(/<table[^>]* dir="rtl"/)
  expect(html).toContain('border-right:3px')
  expect(html).toContain('padding-right:22px')
  expect(html).not.toMatch(/inline-start|align="(start|end)"/)
})

test('a placeholder keeps its order on a mirrored surface, as a value does', async () => {
  const number = '+971 50 123'
  const field = (props) => surface([{ id: 'root', component: 'TextField', label: 'טלפון', ...props }])
  const [empty, filled] = [field({ value: '', placeholder: number }), field({ value: number })]
  const glyphs = async (messages) => (await renderer.svg(messages, { locale: 'he' })).svg.match(/M[-\d. ]+m[^M"]+/g)
  expect(await glyphs(filled)).not.toBeNull()
  expect(await glyphs(empty)).toEqual(await glyphs(filled))
  expect((await renderer.json(empty, { locale: 'he' })).surfaces[0].html).toMatch(/<input[^>]* dir="ltr"/)
  expect((await renderer.email(empty, { locale: 'he' })).html).toMatch(
    /<span dir="ltr"[^>]*><span[^>]*>\+971 50 123<\/span><\/span>/,
  )
})
