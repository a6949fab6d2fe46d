import { readFileSync } from 'node:fs'
import { getDocumentProxy } from 'unpdf'
import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { button, codes, column, hello, surface, text } from '../support/messages.ts'
import { plainSample } from '../support/plain-views.ts'

const renderer = createRenderer()
const range = (length) => Array.from({ length }, (_, index) => index)

async function read(messages, options = {}, by = renderer) {
  const { pdf, warnings } = await by.pdf(messages, options)
  const file = await getDocumentProxy(pdf)
  const sheets = await Promise.all(range(file.numPages).map((index) => file.getPage(index + 1)))
  const pages = []
  for (const sheet of sheets) pages.push((await sheet.getTextContent()).items.map(({ str }: any) => str).join(' '))
  const links = (await sheets[0].getAnnotations()).map(({ url }) => url)
  return {
    pages,
    links,
    warnings,
    size: sheets[0].view.slice(2).map(Math.round),
    info: (await file.getMetadata()).info,
  }
}

test('text is text, and the title is the first heading or the subject', async () => {
  const messages = surface([text('root', '# Tides\n\nПривет 你好世界')])
  const { pages, info, warnings } = await read(messages)
  expect(pages[0].replaceAll(' ', '')).toContain('TidesПривет你好世界')
  expect(info).toMatchObject({ Title: 'Tides' })
  expect(warnings).toEqual([])
  expect((await read(messages, { subject: 'June' })).info).toMatchObject({ Title: 'June' })
})

test('`paper` sets the size of the pages', async () => {
  expect((await read(hello)).size).toEqual([595, 842])
  expect((await read(hello, { paper: 'letter' })).size).toEqual([612, 792])
  await expect(renderer.pdf(hello, { paper: 'a9' as never })).rejects.toMatchObject({ code: 'invalid_option' })
})

test('links and buttons lead somewhere, and never to a script', async () => {
  const messages = surface([
    { id: 'root', component: 'Column', children: ['words', 'go'] },
    text('words', '[safe](https://example.com/a) [unsafe](javascript:alert(1))'),
    ...button('go', 'Book', 'book'),
  ])
  expect((await read(messages)).links).toEqual(['https://example.com/a'])
  expect((await read(messages, { link: 'https://example.com/app' })).links).toEqual([
    'https://example.com/a',
    expect.stringContaining('https://example.com/app'),
  ])
})

test('every tab and Modal is shown', async () => {
  const tabs = ['one', 'two'].map((id) => ({ title: `Tab ${id}`, child: id }))
  const { pages } = await read(
    surface([
      ...column(
        { id: 'tabs', component: 'Tabs', tabs },
        { id: 'modal', component: 'Modal', trigger: 'open', content: 'inside' },
      ),
      ...['one', 'two', 'open', 'inside'].map((id) => text(id, `Text ${id}`)),
    ]),
  )
  expect(pages[0]).toMatch(/Tab one\s+Text one\s+Tab two\s+Text two\s+Text open\s+Text inside/)
})

test('no card is cut between pages', async () => {
  const cards = range(7).map((index) => ({ id: `c${index}`, component: 'Card', child: `t${index}` }))
  const texts = range(7).map((index) => text(`t${index}`, `Start\n\n${'Line\n\n'.repeat(8)}End`))
  const { pages } = await read(surface([...column(...cards), ...texts]))
  expect(pages.length).toBeGreaterThan(2)
  for (const page of pages) expect(page).toMatch(/^(\s*Start[\sLine]+End)+[\s\d/]+$/)
})

test.each(['pdfElements', 'pdfTextLength'])('%s bounds the work', async (limit) => {
  await expect(createRenderer({ limits: { [limit]: 2 } }).pdf(hello)).rejects.toThrow(`limits.${limit}`)
})

test('missing glyphs, images and CSS are warnings', async () => {
  const broken = { id: 'photo', component: 'Image', url: 'data:image/png;base64,AAAA' }
  const { warnings } = await read(surface(column(text('words', 'Cuneiform 𒀀'), broken)))
  expect(codes(warnings).sort()).toEqual(['image_unavailable', 'missing_glyph'])
  const sample = plainSample('<p style="filter:blur(2px)">Sharp</p>')
  const blurred = await read(sample.messages, {}, sample.renderer)
  expect(blurred.pages[0]).toContain('Sharp')
  expect(blurred.warnings).toMatchObject([{ code: 'unsupported_css', message: expect.stringContaining('blur(2px)') }])
})

test('a refusal names the PDF', async () => {
  const twoScripts = surface([text('root', 'שלום नमस्ते')])
  await expect(createRenderer({ limits: { fontSlices: 1 } }).pdf(twoScripts)).rejects.toThrow(
    'characters of a picture or a PDF',
  )
})

test('warnings name the PDF', async () => {
  const sample = plainSample('<p style="writing-mode:vertical-rl">𒀀</p>')
  const messages = (await read(sample.messages, {}, sample.renderer)).warnings.map(({ message }) => message).join('\n')
  expect(messages).toContain('which a PDF cannot draw')
  expect(messages).toContain('so the PDF shows boxes')
})

test("only characters that a theme's font lacks too are missing", async () => {
  const data = readFileSync('dist/assets/fonts/jetbrains-mono-400.woff2')
  const themed = createRenderer({ themes: { light: { fonts: [{ family: 'Brand', data }] } } })
  expect(codes((await themed.pdf(surface([text('root', 'A 𒀀')]))).warnings)).toEqual(['missing_glyph'])
  expect((await themed.pdf(hello)).warnings).toEqual([])
})

test('the built-in components draw without a warning', async () => {
  for (const file of ['examples/dashboard.json', 'test/fixtures/kitchen-sink.json'])
    expect((await renderer.pdf(readFileSync(file, 'utf8'), { theme: 'dark' })).warnings).toEqual([])
})

async function placedTexts(messages, options = {}) {
  const sheet = await (await getDocumentProxy((await renderer.pdf(messages, options)).pdf)).getPage(1)
  return (await sheet.getTextContent()).items.map(({ str, transform: [, , , , x, y] }: any) => ({ str, x, y }))
}

test.each(['en', 'he'])('a figure with spaces stays on one line in %s', async (locale) => {
  const metric = { id: 'root', component: 'Metric', label: 'Sales', value: '1 250 000' }
  const messages = surface([metric], undefined, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })
  const digits = (await placedTexts(messages, { locale })).filter(({ str }) => str.includes('0'))
  expect(new Set(digits.map(({ y }) => y)).size).toBe(1)
})

test('an emoji that opens a left-to-right text stays before it on a mirrored surface', async () => {
  const xOf = async (words) =>
    (await placedTexts(surface([text('root', words)]), { locale: 'he' })).find(({ str }) => str.includes('4.5')).x
  // The line ends at the right margin, so what stands before the number cannot move it.
  expect(Math.abs((await xOf('⭐ 4.5')) - (await xOf('4.5')))).toBeLessThan(5)
})
