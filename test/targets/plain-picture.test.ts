import { expect, test } from 'vitest'
import { countColor, samePixels, solidPng } from '../support/pixels.ts'
import { plainSample } from '../support/plain-views.ts'

function draw(html) {
  const { renderer, messages } = plainSample(html)
  return renderer.png(messages, { scale: 1 })
}

const RED = [255, 0, 0]

test('a cell covers the rows and columns that it spans', async () => {
  const { png, warnings } = await draw(`<table style="width:300px;table-layout:fixed;border-collapse:collapse">
<tr style="height:40px"><td colSpan="2" rowspan="2" style="background:#f00"></td><td>a</td></tr>
<tr style="height:40px"><td>b</td></tr><tr><td>c</td><td>d</td><td>e</td></tr></table>`)
  expect(warnings).toEqual([])
  expect(countColor(png, RED)).toBe(200 * 80)
})

test('details show their content only when open', async () => {
  const content = '<summary>More</summary><div style="width:10px;height:10px;background:#f00"></div>'
  expect(countColor((await draw(`<details>${content}</details>`)).png, RED)).toBe(0)
  expect(countColor((await draw(`<details open>${content}</details>`)).png, RED)).toBe(100)
})

test.each([
  ['<input type="checkbox" %>', 'checked'],
  ['<input type="radio" %>', 'checked'],
  ['<input type="range" %>', 'value="10"'],
  ['<progress %></progress>', 'value="0.5"'],
  ['<meter %></meter>', 'value="0.5"'],
  ['<textarea>%</textarea>', 'Hello'],
  ['<textarea style="%">1\n2\n3\n4</textarea>', 'field-sizing:content'],
  ['<select><option>a</option><option %>b</option></select>', 'selected'],
  ['<p style="%">code</p>', 'font-family:Fira Code,monospace'],
])('%s shows %s', async (html, state) => {
  const [without, given] = [await draw(html.replace('%', '')), await draw(html.replace('%', state))]
  expect(samePixels(without.png, given.png)).toBe(false)
})

test.each([
  ['<style>li::marker { color: red }</style><ul><li>a</li></ul>', '::marker'],
  ['<video></video>', '<video>'],
  ['<iframe></iframe>', '<iframe>'],
  ['<svg><foreignObject><p>a</p></foreignObject></svg>', '<foreignObject>'],
  ['<p style="writing-mode:vertical-rl">a</p>', 'writing-mode'],
  ['<p style="font-family:cursive">a</p>', 'cursive'],
  ['<p style="transform:wobble(3)">a</p>', 'wobble'],
])('%s is a warning that names the component', async (html, cause) => {
  const { warnings } = await draw(`Text ${html}`)
  expect(warnings).toMatchObject([{ code: 'unsupported_css', componentId: 'root' }])
  expect(warnings[0].message).toContain('Sample')
  expect(warnings[0].message).toContain(cause)
})

test("the page's background image is vetted too", async () => {
  const { renderer, messages } = plainSample('Text', 'body { background-image: url(data:image/png;base64,AAAA) }')
  expect((await renderer.png(messages)).warnings).toMatchObject([{ code: 'image_unavailable' }])
})

test('what has no effect on a still picture is no warning', async () => {
  const html = '<p style="cursor:pointer;transition:all 1s;user-select:none">a</p><video style="display:none"></video>'
  expect((await draw(html)).warnings).toEqual([])
})

test.each([
  '<img src="%" width="8" height="8">',
  '<div style="width:8px;height:8px;background-image:url(%)"></div>',
  '<svg width="8" height="8"><image href="%" width="8" height="8"/></svg>',
])('the image of %s is vetted like any other', async (html) => {
  const uri = (bytes) => `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`
  expect(countColor((await draw(html.replace('%', uri(solidPng(RED))))).png, RED, 8)).toBeGreaterThan(40)
  expect((await draw(html.replace('%', uri('broken')))).warnings).toMatchObject([{ code: 'image_unavailable' }])
})
