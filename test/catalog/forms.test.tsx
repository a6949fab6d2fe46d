import { createRenderer } from 'a2ui-ssr'
import { defineCatalog, defineComponent, extendComponent } from 'a2ui-ssr/catalog'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { surface } from '../support/messages.ts'
import { countColor } from '../support/pixels.ts'

const Base = defineComponent({
  name: 'Base',
  schema: z.object({}),
  view: () => <p>in a browser</p>,
  picture: () => <div style="width:10px;height:10px;background-color:#008000" />,
  email: () => <p>in an email</p>,
})

async function drawn(component) {
  const renderer = createRenderer({ catalogs: [defineCatalog({ id: 'mine', name: 'mine', components: [component] })] })
  const messages = surface([{ id: 'root', component: component.name }], undefined, { catalogId: 'mine' })
  const { png } = await renderer.png(messages, { width: 120, scale: 1 })
  return {
    html: (await renderer.json(messages)).surfaces[0].html,
    green: countColor(png, [0, 128, 0], 1),
    email: (await renderer.email(messages)).html,
  }
}

test.each([
  ['declares them', Base],
  ['inherits them', extendComponent(Base, { name: 'Heir' })],
  ['wraps a view', extendComponent(Base, { view: (...given) => <div>{Base.view(...given)}</div>, email: 'view' })],
])('each medium gets its form from a component that %s', async (_, component) => {
  const { html, green, email } = await drawn(component)
  expect(html).toContain('in a browser')
  expect(green).toBe(100)
  expect(email).toContain('in an email')
})

test.each([
  ['extends', extendComponent(Base, { view: () => <p>mine</p> })],
  ['copies', defineComponent({ ...Base, view: () => <p>mine</p> })],
])('a component that %s another and has its own view is pictured by that view', async (_, component) => {
  expect((await drawn(component)).green).toBe(0)
})

test("a form may wrap its own component's view", async () => {
  const Framed = defineComponent({
    name: 'Framed',
    schema: z.object({}),
    view: () => <p>inner</p>,
    email: (props, context) => <blockquote>{Framed.view(props, context)}</blockquote>,
  })
  expect((await drawn(Framed)).email).toMatch(/<blockquote[^>]*><p[^>]*>inner/)
})
