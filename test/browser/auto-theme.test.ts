import { createRenderer } from 'a2ui-ssr'
import { basicCatalog, children, defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import { h } from 'preact'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import * as z from 'zod'
import { launch } from '../support/browser.ts'
import { column, surface, text } from '../support/messages.ts'

const renderer = createRenderer()
const input: any[] = surface(
  column(text('words', 'No card'), {
    id: 'go',
    component: 'Button',
    variant: 'primary',
    child: 'label',
    action: { event: { name: 'go' } },
  }).concat(text('label', 'Go')),
)
input[0].createSurface.theme = { primaryColor: '#101010' }

let browser: any
beforeAll(async () => {
  browser = await launch()
})
afterAll(() => browser?.close())

async function paint(html, colorScheme) {
  const page = await browser.newPage({ colorScheme })
  await page.setContent(html)
  const colors = await page.$$eval('.a2ui-page, .a2ui-surface, .a2ui-surface *', (all) =>
    all.map((element) => getComputedStyle(element)).map(({ color, backgroundColor }) => [color, backgroundColor]),
  )
  await page.close()
  return colors
}

test.each(['light', 'dark'])(
  'a page has the colours of the %s theme, the brand’s too, when the reader prefers it',
  async (theme) => {
    const [auto, fixed] = await Promise.all([renderer.html(input, { theme: 'auto' }), renderer.html(input, { theme })])
    expect(await paint(auto.html, theme)).toEqual(await paint(fixed.html, theme))
  },
)

test.each([
  ['light', 'dark'],
  ['dark', 'light'],
])('the nearest ancestor’s %s wins over %s', async (near, far) => {
  const embed = async (theme) => {
    const { css, surfaces } = await renderer.json(input, { theme })
    return `<style>${css}</style><body data-a2ui-theme="${far}"><div data-a2ui-theme="${near}">${surfaces[0].html}`
  }
  expect(await paint(await embed('auto'), far)).toEqual(await paint(await embed(near), far))
})

test('pictures and email are light', async () => {
  for (const format of ['svg', 'email'])
    expect(await renderer[format](input, { theme: 'auto' })).toEqual(await renderer[format](input))
})

describe("with an app's own views", () => {
  const Panel = defineComponent({
    name: 'Panel',
    schema: z.object({ children: children() }),
    plainHtml: true,
    view: (props) => h('section', { class: 'panel' }, h('p', null, 'Theirs'), props.children),
  })
  const css = `:root { --card: #fff; --ink: #111 } .dark { --card: #123 } [data-theme=dark] { --ink: #eee }
.a2ui-surface { --mark: #fe0 } .panel { background: var(--card); color: var(--ink) }
:root:not(.dark) p { background: var(--mark, red) } p:is(.dark *) { color: #0f0 }`
  const catalog = defineCatalog({ id: 'app', name: 'app', extends: [basicCatalog], components: [Panel], css })
  const app = createRenderer({ catalogs: [catalog] })
  const panel = structuredClone(input)
  panel[0].createSurface.catalogId = 'app'
  panel[1].updateComponents.components[0].component = 'Panel'

  async function embedded(messages, theme, marks, preferred) {
    const { css, surfaces, warnings } = await app.json(messages, { theme })
    expect(warnings).toEqual([])
    return paint(`<html ${marks}><style>${css}</style>${surfaces[0].html}`, preferred)
  }

  test.each([
    [undefined, 'class="dark"', 'light', 'dark'],
    [undefined, 'data-theme="dark"', 'light', 'dark'],
    [undefined, '', 'dark', 'light'],
    ['light', 'class="dark"', 'dark', 'light'],
    ['auto', '', 'dark', 'dark'],
    ['auto', '', 'light', 'light'],
    ['auto', 'class="light"', 'dark', 'light'],
    ['auto', 'class="dark"', 'light', 'dark'],
  ])('the theme %s in <html %s>, for a reader who prefers %s, is %s', async (theme, marks, preferred, expected) => {
    for (const messages of [panel, input])
      expect(await embedded(messages, theme, marks, preferred)).toEqual(await embedded(messages, expected, '', 'light'))
  })

  test("the two themes differ in the app's colours, and `.a2ui-surface` is the surface", async () => {
    expect(await embedded(panel, 'light', '', 'light')).toContainEqual(['rgb(17, 17, 17)', 'rgb(255, 238, 0)'])
    expect(await embedded(panel, 'dark', '', 'light')).toContainEqual(['rgb(238, 238, 238)', 'rgb(17, 34, 51)'])
  })

  test('a whole page follows its reader with `auto`', async () => {
    const [auto, dark] = await Promise.all(['auto', 'dark'].map((theme) => app.html(panel, { theme })))
    expect(await paint(auto.html, 'dark')).toEqual(await paint(dark.html, 'dark'))
  })
})
