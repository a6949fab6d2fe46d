import { createRenderer } from 'a2ui-ssr'
import { defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import { h } from 'preact'
import { getDocumentProxy } from 'unpdf'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { drawWith, face, fraunces, interFile, line, testFonts } from '../support/fonts.ts'
import { surface } from '../support/messages.ts'
import { percentDifferent, samePixels } from '../support/pixels.ts'
import { plainSample } from '../support/plain-views.ts'

testFonts('satori')

const draw = drawWith('satori')

test.each([
  ['Poppins, sans-serif', '', '@fontsource/poppins'],
  ['Brand', '@font-face { font-family: Brand; src: url(/fonts/brand.woff2) }', '/fonts/brand.woff2'],
  ['Brand', '@font-face { font-family: Brand; src: url(data:font/woff2;base64,d09GMgAA) }', 'cannot be read'],
  ['Brand', '@font-face { font-family: Brand; src: url(data:font/woff;base64,d09GRgAA) }', 'cannot be read'],
  ['inherit', 'html { font-family: var(--font-geist-sans) }', '--font-geist-sans'],
  ['inherit', ':root { --font-sans: var(--font-sans) } html { font-family: var(--font-sans) }', 'next/font'],
])('%s with `%s` is drawn in our font, with a warning that names %s', async (family, css, cause) => {
  const { renderer, messages } = plainSample(`<p style="font-family:${family}">Hamburg</p>`, css)
  const { png, warnings } = await renderer.png(messages, { scale: 1, width: 300 })
  expect(warnings).toMatchObject([{ code: 'unsupported_css', componentId: 'root' }])
  expect(warnings[0].message).toContain(cause)
  expect(samePixels(png, await draw('<p>Hamburg</p>'))).toBe(true)
  expect((await renderer.html(messages)).warnings).toEqual([])
})

test('a subset is read only when a text needs it', async () => {
  const cyrillic = '@font-face { font-family: Brand; src: url(/cyrillic.woff2); unicode-range: U+400-45F }'
  const css = face('Brand', interFile('Black')) + cyrillic
  await draw(line('30px Brand'), css)
  const { renderer, messages } = plainSample(line('30px Brand', 'Жук'), css)
  expect((await renderer.png(messages)).warnings[0].message).toContain('/cyrillic.woff2')
})

test('a WOFF file draws as its WOFF2 does, whole or cut', async () => {
  const file = 'node_modules/@fontsource/jetbrains-mono/files/jetbrains-mono-latin-800-italic.woff'
  const set = (kind, more?) => draw(line('30px Brand'), face('Brand', file + kind, more))
  // The two files give the same curves by different points.
  expect(percentDifferent(await set(''), await set('2'))).toBe(0)
  expect(percentDifferent(await set('', 'unicode-range: U+20-7E'), await set('2'))).toBe(0)
})

test("a generic family in a component's own CSS is ours, in a picture and in a page", async () => {
  const render = async (family) => {
    const view = () => h('div', { class: 'code' }, 'Hill 17')
    const Code = defineComponent({ name: 'Code', schema: z.object({}), view, css: `.code { font-family: ${family} }` })
    const renderer = createRenderer({ catalogs: [defineCatalog({ id: 'mine', name: 'mine', components: [Code] })] })
    const messages = surface([{ id: 'root', component: 'Code' }], undefined, { catalogId: 'mine' })
    return { ...(await renderer.png(messages, { scale: 1 })), css: (await renderer.json(messages)).css }
  }
  const generic = await render('monospace')
  expect(samePixels(generic.png, (await render('var(--a2ui-mono)')).png)).toBe(true)
  expect(samePixels(generic.png, (await render('inherit')).png)).toBe(false)
  expect(generic.css).toContain('.code{font-family:a2ui-mono,monospace')
})

test.each([
  ['font-family: Brand, ui-serif, Georgia, serif', /font-family:Brand, ?a2ui-serif,ui-serif, ?Georgia, ?serif/],
  ['font: 14px/2 "Segoe UI", sans-serif', /font:14px\/2 a2ui-sans,"Segoe UI", ?sans-serif/],
  ['font-family: Arial, sans-serif', /font-family:Arial, ?a2ui-sans,sans-serif/],
  ['font-family: New York Times', /font-family:New York Times/],
])("a page gets our font before the system's in `%s`", async (declaration, expected) => {
  const { renderer, messages } = plainSample(
    'a',
    `p { ${declaration} } @font-face { font-family: Arial; src: url(a.ttf) }`,
  )
  const { css } = await renderer.json(messages)
  expect(css).toMatch(expected)
  expect(css).toContain('font-family:a2ui-serif;font-weight:700')
})

async function pdfText(html, css) {
  const { renderer, messages } = plainSample(html, css)
  const { pdf, warnings } = await renderer.pdf(messages)
  expect(warnings).toEqual([])
  const page = await (await getDocumentProxy(pdf)).getPage(1)
  return (await page.getTextContent()).items as any[]
}

test('a PDF has each weight of a variable font, as text', async () => {
  const html = [600, 700].map((weight) => line(`${weight} 30px Fraunces Variable`, 'Hamburg')).join('')
  const items = await pdfText(html + line('700 30px sans-serif', 'Hamburg'), fraunces('index'))
  const widths = items.filter(({ str }) => str === 'Hamburg').map(({ width }) => width)
  expect(new Set(widths).size).toBe(3)
  expect(widths[1]).toBeGreaterThan(widths[0])
})

test('a PDF slants a font that has no italic forwards', async () => {
  const items = await pdfText(line('italic 30px Fraunces Variable', 'Hamburg'), fraunces('index'))
  const [, , slant, height] = items.find(({ str }) => str === 'Hamburg').transform
  expect(slant / height).toBeCloseTo(0.25, 1)
})
