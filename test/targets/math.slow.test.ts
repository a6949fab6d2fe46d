import { decode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { plainSample } from '../support/plain-views.ts'

const draw = (format, html, options = {}) => {
  const { renderer, messages } = plainSample(html)
  return renderer[format](messages, options)
}

/** The box around the pixels of one pure colour channel. */
function boxOf(png, channel) {
  const { data, width, channels, palette } = decode(png)
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 }
  for (let at = 0; at < data.length / channels; at++) {
    const color = palette ? palette[data[at]] : data.subarray(at * channels, at * channels + 3)
    if (![0, 1, 2].every((index) => (index === channel ? color[index] > 200 : color[index] < 90))) continue
    const [x, y] = [at % width, Math.floor(at / width)]
    Object.assign(box, {
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x),
      bottom: y,
    })
  }
  expect(box.right).toBeGreaterThan(0)
  return box
}

const [red, blue] = ['#f00', '#00f'].map((color) => `<mn mathcolor="${color}">8</mn>`)

describe.each(['satori', 'takumi'])('with %s', (engine) => {
  async function boxes(math) {
    const { png, warnings } = await draw('png', `<math display="block">${math}</math>`, { engine, scale: 2 })
    expect(warnings).toEqual([])
    return [boxOf(png, 0), boxOf(png, 2)]
  }

  test.each([
    ['a fraction', `<mfrac>${red}${blue}</mfrac>`],
    ['a table', `<mtable><mtr><mtd>${red}</mtd></mtr><mtr><mtd>${blue}</mtd></mtr></mtable>`],
  ])('%s has one part over the other', async (_, math) => {
    const [first, second] = await boxes(math)
    expect(first.bottom).toBeLessThan(second.top)
    expect(Math.abs(first.left - second.left)).toBeLessThan(2)
  })

  test('a script is smaller than its base, and is raised or lowered', async () => {
    const [base, power] = await boxes(`<msup>${red}${blue}</msup>`)
    expect(power.bottom - power.top).toBeLessThan(base.bottom - base.top - 3)
    expect(power.bottom).toBeLessThan(base.bottom - 6)
    const [other, index] = await boxes(`<msub>${red}${blue}</msub>`)
    expect(index.bottom).toBeGreaterThan(other.bottom + 3)
  })

  test('a root covers what it holds, and an annotation is not shown', async () => {
    const [sign, content] = await boxes(
      `<semantics><msqrt mathcolor="#f00">${blue}</msqrt><annotation style="color:#00f">\\sqrt 8</annotation></semantics>`,
    )
    expect(sign.top).toBeLessThan(content.top)
    expect(sign.right).toBeGreaterThanOrEqual(content.right)
  })

  test('an input fills its cell of a grid', async () => {
    const html = '<div style="display:grid;width:400px"><input value="a" style="background:#f00;border:0"></div>'
    const { left, right } = boxOf((await draw('png', html, { engine, scale: 1 })).png, 0)
    expect(right - left + 1).toBe(400)
  })
})

test('an element that is not laid out is a warning', async () => {
  const { warnings } = await draw('png', `<math><menclose>${red}</menclose></math>`)
  expect(warnings).toMatchObject([{ code: 'unsupported_css', message: expect.stringContaining('<menclose>') }])
})

test('text keeps the meaning of a formula', async () => {
  const sum = '<mrow><mi>a</mi><mo>+</mo><msup><mi>b</mi><mn>2</mn></msup></mrow>'
  const math = `<math><mi>x</mi><mo>=</mo><mfrac>${sum}<msqrt><mn>12</mn></msqrt></mfrac></math>`
  expect((await draw('text', math)).text.trim()).toBe('x = (a + b^2)/(√12)')
})

test("of KaTeX's two copies, the MathML is read", async () => {
  const hidden = 'position:absolute;width:1px;height:1px'
  const html = `<span class="katex"><span style="${hidden}"><math><mfrac><mn>1</mn><mn>2</mn></mfrac></math></span><span aria-hidden="true">21</span></span>`
  expect((await draw('text', html)).text.trim()).toBe('1/2')
  expect((await draw('email', html)).html).toMatch(/<table.*>1\/2</s)
})
