import { createRenderer } from 'a2ui-ssr'
import { defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { surface } from '../support/messages.ts'
import { countColor, samePixels } from '../support/pixels.ts'
import { plainSample } from '../support/plain-views.ts'

const RED = [255, 0, 0]

function styled(view, css, more = {}) {
  const Thing = defineComponent({ name: 'Thing', schema: z.object({}), view, css, email: 'view', ...more })
  return {
    renderer: createRenderer({ catalogs: [defineCatalog({ id: 'mine', name: 'mine', components: [Thing] })] }),
    messages: surface([{ id: 'root', component: 'Thing' }], undefined, { catalogId: 'mine' }),
  }
}

const KINDS = {
  "a component's css": (style) => styled(() => <p class="t">Words</p>, `.t { ${style} }`),
  'a style attribute': (style) => styled(() => <p style={style}>Words</p>, ''),
  "an app's stylesheet": (style) => plainSample('<p class="t">Words</p>', `.t { ${style} }`),
}

const LACKING = [
  ['png', 'a picture', 'shape-margin: 3px'],
  ['pdf', 'a PDF', 'backdrop-filter: blur(2px)'],
  ['email', 'an email', 'text-shadow: 1px 1px red'],
]

test.each(Object.keys(KINDS).flatMap((kind) => LACKING.map((row) => [kind, ...row])))(
  'what %s asks and %s lacks is a warning',
  async (kind, format, name, style) => {
    const { renderer, messages } = KINDS[kind](`${style}; cursor: pointer; float: none; color: teal`)
    const { warnings } = await renderer[format](messages)
    expect(warnings).toMatchObject([{ code: 'unsupported_css', componentId: 'root' }])
    expect(warnings[0].message).toMatch(/^(Thing|Sample) has/)
    expect(warnings[0].message).toContain(`has \`${style}\`, which ${name} cannot draw`)
  },
)

test('a variable with a nested fallback has the same value in a picture and an email', async () => {
  const css =
    '.t { --ink: #ff0000 } .t > p { margin: 0; width: 10px; height: 10px; background-color: var(--none, var(--ink, blue)) }'
  const { renderer, messages } = styled(
    () => (
      <div class="t">
        <p />
      </div>
    ),
    css,
  )
  expect(countColor((await renderer.png(messages, { scale: 1 })).png, RED)).toBe(100)
  expect((await renderer.email(messages)).html).toContain('background-color:#ff0000')
})

test('::before counts, in a picture and in an email', async () => {
  const css = '.t { counter-reset: step 4 } .t p::before { counter-increment: step; content: counter(step) ") " }'
  const counted = styled(
    () => (
      <div class="t">
        <p>Mix</p>
        <p>Bake</p>
      </div>
    ),
    css,
  )
  const written = styled(
    () => (
      <div>
        <p>
          <span>5) </span>Mix
        </p>
        <p>
          <span>6) </span>Bake
        </p>
      </div>
    ),
    '',
  )
  const [a, b] = await Promise.all([counted, written].map(({ renderer, messages }) => renderer.png(messages)))
  expect(samePixels(a.png, b.png)).toBe(true)
  expect((await counted.renderer.email(counted.messages)).html).toMatch(/5\) <\/span>Mix.*6\) <\/span>Bake/)
})

test("ordinary HTML adds its padding to its width, unless the app's CSS says otherwise", async () => {
  const area = async (css) => {
    const { renderer, messages } = plainSample(
      '<div style="width:20px;height:20px;padding:5px;background:#f00"></div>',
      css,
    )
    return countColor((await renderer.png(messages, { scale: 1 })).png, RED)
  }
  expect([await area(''), await area('* { box-sizing: border-box }')]).toEqual([900, 400])
})

test.each([
  [
    'font: 700 20px/30px a2ui-mono',
    'font-style: normal; font-weight: 700; font-size: 20px; line-height: 30px; font-family: a2ui-mono',
  ],
  ['font-size: clamp(18px, 10vw, 24px)', 'font-size: 24px'],
  ['color: color-mix(in srgb, #ff0000, #0000ff 0%)', 'color: rgb(255, 0, 0)'],
  ['color: light-dark(teal, pink)', 'color: teal'],
])("a component's `%s` is solved before any writer sees it", async (given, solved) => {
  const [a, b] = await Promise.all(
    [given, solved].map(KINDS["a component's css"]).map(({ renderer, messages }) => renderer.email(messages)),
  )
  expect([a.html, a.warnings]).toEqual([b.html, []])
})

test.each(['clip-path: circle(30%)', 'width: calc(100% - 70px)', 'left: 20px', 'aspect-ratio: 1'])(
  'a translated view with `%s` is a warning in an email',
  async (style) => {
    const { renderer, messages } = KINDS["an app's stylesheet"](`position: relative; ${style}`)
    expect((await renderer.email(messages)).warnings).toMatchObject([{ message: expect.stringContaining(style) }])
  },
)
