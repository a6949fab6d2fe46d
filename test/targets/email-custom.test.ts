import { DomUtils, parseDocument } from 'htmlparser2'
import { h } from 'preact'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { action, basicCatalog, children, defineCatalog, defineComponent } from '../../src/entries/catalog.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { expectSoundEmail } from '../support/email-lint.ts'
import { call, codes, surface, text } from '../support/messages.ts'

const link = 'https://example.com/app'
const schema = z.object({ children: children().optional(), buy: action().optional(), help: action().optional() })
const opens = (url) => ({ functionCall: call('openUrl', { url }) })
const html = (markup) => () => h('div', { dangerouslySetInnerHTML: { __html: markup } })

function setUp(view, { props = {}, css, ...definition } = {}) {
  const Box = defineComponent({ name: 'Box', schema, view, css, plainHtml: true, ...definition })
  const catalog = defineCatalog({
    id: 'https://example.com/box',
    name: 'box',
    extends: [basicCatalog],
    components: [Box],
  })
  const renderer = createRenderer({ catalogs: [catalog] })
  const body = surface([
    { id: 'root', component: 'Box', ...props },
    ...(props.children ?? []).map((id) => text(id, `Child ${id}`)),
  ])
  body[0].createSurface.catalogId = catalog.id
  return { renderer, body, email: () => renderer.email(body, { link }) }
}

test.each([true, false])('a container keeps its children as text, in a table (plainHtml: %s)', async (plainHtml) => {
  const view = (props) =>
    h(
      'div',
      { style: 'display:flex;gap:12px;padding:8px;box-shadow:0 0 2px red' },
      h('svg', { width: 20, height: 20, 'aria-label': 'Dot' }, h('circle', { r: 9, cx: 10, cy: 10 })),
      props.children,
      h('button', {}, 'Go'),
    )
  const { renderer, body, email } = setUp(view, { plainHtml, props: { children: ['a', 'b'] } })
  const { html, attachments } = await email()
  expect(html).toMatch(
    /<td[^>]*padding-right:12px.*>Child a<.*<\/td><td.*>Child b<.*<a href="https:\/\/example.com\/app"[^>]*>Go</,
  )
  expect([attachments.length, html.match(/(?<=alt=")[^"]*/g)]).toEqual([1, ['Dot']])
  await expectSoundEmail(body, renderer)
})

test('each button leads to its own action, and a disabled one nowhere', async () => {
  const props = { buy: opens('https://example.com/buy'), help: opens('https://example.com/help') }
  const buttons =
    '<button>Help</button><button>Buy</button><button>Other</button><button disabled>Buy</button><a href="javascript:x()">Run</a>'
  const email = await setUp(html(buttons), { props }).email()
  expect(email.html.match(/(?<=href=")[^"]*/g)).toEqual([
    'https://example.com/help',
    'https://example.com/buy',
    link,
    link,
  ])
})

test('grids, wrapping rows, lists, tables and controls pass the lint', async () => {
  const { renderer, body, email } = setUp(
    html(`<div style="display:grid;grid-template-columns:repeat(3,1fr);gap:8px"><p>1</p><p>2</p><p>3</p></div>
      <div style="display:flex;flex-wrap:wrap"><span>a</span><span>b</span></div><ul><li style="text-transform:uppercase">Item</li></ul>
      <table><caption>Sums</caption><tr><th colspan="2">Wide</th></tr></table><input type="password" value="hunter2">`),
  )
  await expectSoundEmail(body, renderer)
  expect(JSON.stringify(await email())).not.toContain('hunter2')
})

/** The cells of the first table in a view, by row: each one's words, with its spans. Gaps and the sizing row are left out. */
async function cellsOf(markup) {
  const { html: sent, warnings } = await setUp(html(markup)).email()
  expect(warnings).toEqual([])
  const sizing = DomUtils.findOne(
    ({ name, children }) => name === 'tr' && children.length > 2 && children.every((cell) => !cell.children.length),
    parseDocument(sent).children,
  )
  const spans = ({ colspan = 1, rowspan = 1 }) => `${(+colspan + 1) / 2}x${(+rowspan + 1) / 2}`
  return sizing.parent.children
    .filter((_, index) => index % 2)
    .map(({ children }) =>
      children
        .map((cell) => (cell.children.length ? `${DomUtils.textContent(cell)}${spans(cell.attribs)}` : '.'))
        .join(' '),
    )
}

test.each([
  [
    'grid-template-columns:1fr auto',
    ['', '', 'grid-column-start:2;grid-row:span 2/span 2;grid-row-start:1'],
    ['a1x1 . c1x2', 'b1x1 .'],
  ],
  [
    'grid-template-columns:repeat(3,1fr)',
    ['grid-column:span 2', 'grid-row:span 2', '', '', 'grid-column:2/-1'],
    ['a2x1 . b1x2', 'c1x1 . d1x1 .', '. . e2x1'],
  ],
  [`grid-template-areas:'x y' 'z y'`, ['grid-area:y', 'grid-area:z', 'grid-area:x'], ['c1x1 . a1x2', 'b1x1 .']],
  ['grid-auto-flow:column;grid-template-rows:auto auto', ['', '', ''], ['a1x1 . c1x1', 'b1x1 . .']],
  ['grid-template-columns:1fr 1fr;grid-auto-flow:dense', ['', 'grid-column:span 2', ''], ['a1x1 . c1x1', 'b2x1']],
  ['grid-template-columns:[l] 1fr [m] 1fr', ['grid-area:1/m', 'grid-area:1/2'], ['. . ab1x1']],
])('a grid with %s keeps its cells in their places', async (grid, items, rows) => {
  const cells = items.map((style, index) => `<div style="${style}">${'abcde'[index]}</div>`).join('')
  const found = await cellsOf(`<div style="display:grid;gap:8px;${grid}">${cells}</div>`)
  expect(found).toEqual(rows)
})

test.each([
  ['transform:translateX(-37%)', '63%'],
  ['transform:scaleX(0.25);transform-origin:left', '25%'],
  ['width:40%', '40%'],
  ['transform:translateX(-100%)', undefined],
])('a bar with %s keeps its fill, with no picture', async (style, width) => {
  const bar = `<div style="height:8px;overflow:hidden;background:rgba(0,0,255,0.2)"><div style="height:100%;background:#00f;${style}"></div></div>`
  const email = await setUp(html(`<div style="background:#fff">Used${bar}</div>`)).email()
  expect([email.attachments, email.warnings]).toEqual([[], []])
  expect(email.html).toContain('bgcolor="#ccccff"')
  expect(email.html.match(/width="(\d+%)"[^>]*><tr><td[^>]*#00f[^>]*height:8px/)?.[1]).toBe(width)
})

test('an avatar keeps its size and its shape, as letters or as a photo', async () => {
  const avatar = (inner) =>
    `<span style="display:flex;width:40px;height:40px;overflow:hidden;border-radius:20px">${inner}</span>`
  const full = 'width:100%;height:100%'
  const email = await setUp(
    html(`<div style="display:flex">${avatar(`<span style="display:flex;justify-content:center;background:#eee;${full}">DK</span>`)}
      ${avatar(`<img src="https://example.com/a.png" alt="Bo" style="${full}">`)}</div>`),
  ).email()
  expect(email.html).toMatch(
    /width="40"[^>]*><tr><td align="center"[^>]*border-radius:20px;height:40px(?:(?!<\/td).)*>DK</,
  )
  expect(email.html).toMatch(/alt="Bo" width="40" height="40"[^>]*border-radius:20px/)
})

test('a placeholder is grey, or has the colour that the CSS gives it', async () => {
  const fields = `<style>.own::placeholder{color:#123456}</style><input placeholder="Name"><textarea class="own" placeholder="Why"></textarea><input placeholder="City" value="Oslo">`
  const email = await setUp(html(fields)).email()
  expect(email.html).toMatch(/color:#757575[^>]*>Name<.*color:(#123456|rgb\(18, 52, 86\))[^>]*>Why</)
  expect(email.html).not.toMatch(/#757575[^>]*>Oslo/)
})

test('what cannot be shown is a warning', async () => {
  expect(
    codes((await setUp(html('<p>Watch</p><video src="https://example.com/a.mp4"></video>')).email()).warnings),
  ).toEqual(['unsupported_css'])
})

test('an id and !important beat a later class', async () => {
  const view = () =>
    h('div', {}, h('p', { id: 'one', class: 'late' }, 'A'), h('p', { class: 'firm late', style: 'color:#444444' }, 'B'))
  const css = '#one{color:#111111} .firm{color:#222222 !important} .late{color:#333333}'
  const email = await setUp(view, { css, plainHtml: false, email: 'view' }).email()
  expect(email.html).toMatch(/color:#111111[^>]*>A<.*color:#222222[^>]*>B</)
})

test('the text form is what the view shows', async () => {
  const markup = `<style>.gone{display:none}</style><h2>Team</h2><p class="gone">Secret</p>
    <div style="display:flex"><span>Up</span><span>4%</span></div>
    <table><tr><th>Name</th><th>Sales</th></tr><tr><td>Dana</td><td><div>124</div></td></tr></table><button>Send</button>`
  const { renderer, body } = setUp((props) => h('div', {}, html(markup)(), props.children), {
    props: { children: ['a'] },
  })
  expect((await renderer.text(body)).text).toBe('Team\nUp 4%\nName | Sales\nDana | 124\n[Send]\nChild a')
})
