import { readFileSync } from 'node:fs'
import { createRenderer } from 'a2ui-ssr'
import { expect, test } from 'vitest'
import { surface, text } from './messages.ts'
import { dataUri, percentDifferent, samePixels } from './pixels.ts'
import { plainSample } from './plain-views.ts'

const FRAUNCES = 'node_modules/@fontsource-variable/fraunces'
const INTER_VARIABLE = 'node_modules/inter-ui/variable/InterVariable.woff2'

export const interFile = (cut) => `node_modules/inter-ui/web-latin/Inter-${cut}-subset.woff2`
const url = (file) => `url(${dataUri('font/woff2', readFileSync(file))})`
export const face = (family, file, more = '') => `@font-face { font-family: ${family}; src: ${url(file)}; ${more} }`

/** Fontsource's stylesheets, with their files in them as a catalog's bundle has them. */
export const fraunces = (...sheets) =>
  sheets
    .map((sheet) => readFileSync(`${FRAUNCES}/${sheet}.css`, 'utf8'))
    .join('')
    .replace(/url\(\.(.*?)\)/g, (_, file) => url(FRAUNCES + file))

export const line = (font, words = 'Hamburg 474', more = '') =>
  `<p style="font:${font};line-height:40px;${more}">${words}</p>`

export function drawWith(engine) {
  return async (html, css = '') => {
    const { renderer, messages } = plainSample(html, css)
    const { png, warnings } = await renderer.png(messages, { engine, scale: 1, width: 300 })
    expect(warnings).toEqual([])
    return png
  }
}

const distinct = (pictures) => new Set(pictures.map((png) => Buffer.from(png).toString('base64'))).size

/** What every engine must do alike with fonts. */
export function testFonts(engine) {
  const draw = drawWith(engine)
  const expectSame = async (one, other) => expect(samePixels(await one, await other)).toBe(true)

  test('a variable font has every weight, and each is the static font of that weight', async () => {
    const css = face('Varied', INTER_VARIABLE, 'font-weight: 100 900')
    const varied = (weight) => draw(line(`${weight} 30px Varied`, undefined, 'font-optical-sizing:none'), css)
    const [semibold, bold] = [await varied(600), await varied(700)]
    const fixed = await draw(line('700 30px Fixed'), face('Fixed', interFile('Bold'), 'font-weight: 700'))
    expect(percentDifferent(bold, fixed)).toBeLessThan(0.1)
    expect(percentDifferent(semibold, fixed)).toBeGreaterThan(0.3)
    expect(distinct([semibold, bold, await varied(650), await varied(100)])).toBe(4)
  })

  test('a variable font follows the size, its italic file and `font-variation-settings`', async () => {
    const css = fraunces('opsz', 'opsz-italic')
    const set = (more) => draw(line('30px Fraunces Variable', undefined, more), css)
    await expectSame(set(''), set("font-variation-settings:'opsz' 30"))
    await expectSame(set('font-weight:800'), set("font-variation-settings:'wght' 800"))
    const slanted = await draw(line('italic 30px Fraunces Variable'), fraunces('opsz'))
    expect(
      distinct([await set(''), await set('font-optical-sizing:none'), await set('font-style:italic'), slanted]),
    ).toBe(4)
  })

  test.each([
    [200, 'Light'],
    [400, 'Medium'],
    [350, 'Light'],
    [550, 'Black'],
    [1000, 'Black'],
  ])('of Light, Medium and Black, a weight of %i takes %s', async (weight, cut) => {
    const all = Object.entries({ Light: 300, Medium: 500, Black: 900 })
    const css = all.map(([name, own]) => face('Brand', interFile(name), `font-weight: ${own}`)).join('')
    await expectSame(draw(line(`${weight} 30px Brand`), css), draw(line('30px One'), face('One', interFile(cut))))
  })

  test('each character takes the face whose `unicode-range` has it', async () => {
    const black = face('Black', interFile('Black'))
    const css = face('Brand', interFile('Thin')) + face('Brand', interFile('Black'), 'unicode-range: U+3?')
    await expectSame(draw(line('30px Brand', '474'), css), draw(line('30px Black', '474'), black))
    await expectSame(
      draw(line('30px Brand', 'Ham'), css),
      draw(line('30px Thin', 'Ham'), face('Thin', interFile('Thin'))),
    )
    const polish = (family) => draw(line(`30px ${family}`, 'Łź'), fraunces('index'))
    expect(percentDifferent(await polish('Fraunces Variable'), await polish('sans-serif'))).toBeGreaterThan(0.1)
  })

  test('the first family that we have wins, and the next draws what it lacks', async () => {
    const css = face('A', interFile('Thin')) + face('B', interFile('Black'))
    const set = (families, words?) => draw(line(`30px ${families}`, words), css)
    await expectSame(set('b, A, serif'), set('B'))
    await expectSame(set('monospace, A'), set('a2ui-mono'))
    await expectSame(set('Georgia, sans-serif'), set('serif'))
    expect(distinct([await set('A, serif', 'Жук'), await set('A, sans-serif', 'Жук')])).toBe(2)
  })

  test('our own fonts have a bold, a serif and a monospace', async () => {
    const fonts = ['600 30px sans-serif', '700 30px sans-serif', '800 30px sans-serif', '30px serif', '30px monospace']
    const before = await draw(line(fonts[0]))
    const pictures = []
    for (const font of fonts) pictures.push(await draw(line(font)))
    expect(distinct(pictures)).toBe(fonts.length)
    await expectSame(draw(line('700 32px sans-serif')), draw(line('32px Fixed'), face('Fixed', interFile('Bold'))))
    await expectSame(before, draw(line(fonts[0])))
  })

  test("an SVG's text inherits its font", async () => {
    const svg = (outer, attributes) =>
      draw(
        `<div style="display:flex;${outer}"><svg width="250" height="40"><text y="30" ${attributes}>Hamburg</text></svg></div>`,
        fraunces('index'),
      )
    const inherited = await svg('font:700 30px Fraunces Variable', '')
    await expectSame(inherited, svg('', 'font-family="Fraunces Variable" font-weight="700" font-size="30"'))
    expect(
      distinct([inherited, await svg('font:30px Fraunces Variable', ''), await svg('font:700 30px serif', '')]),
    ).toBe(3)
  })

  test("a theme's variable font has every weight, unless it is given one", async () => {
    const data = readFileSync(`${FRAUNCES}/files/fraunces-latin-wght-normal.woff2`)
    const themed = async (weight?) => {
      const renderer = createRenderer({ engine, themes: { light: { fonts: [{ family: 'Brand', data, weight }] } } })
      return (await renderer.png(surface([text('root', 'Plain and **strong**')]), { scale: 1 })).png
    }
    await expectSame(themed(), themed('100 900'))
    expect(distinct([await themed(), await themed(400), await themed(600)])).toBe(3)
  })
}
