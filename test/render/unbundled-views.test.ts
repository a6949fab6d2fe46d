// Views that no bundle has given our window. Their effects could reach the network, so they do not run.
import { createRenderer } from 'a2ui-ssr'
import { defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import { createContext, h } from 'preact'
import { useContext, useEffect, useRef, useState } from 'preact/hooks'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { surface } from '../support/messages.ts'

const schema = z.object({
  title: z.string().optional(),
  data: z.array(z.object({ label: z.string(), value: z.number() })).optional(),
})
const SALES = {
  title: 'Sales',
  data: [
    { label: 'Jan', value: 12 },
    { label: 'Feb', value: 19 },
  ],
}
const input = (props) =>
  surface([{ id: 'root', component: 'SalesBarChart', ...props }], undefined, { catalogId: 'app' })
function rendererWith(view) {
  const components = [defineComponent({ name: 'SalesBarChart', schema, plainHtml: true, view })]
  return createRenderer({ catalogs: [defineCatalog({ id: 'app', name: 'app', components })] })
}

function useMounted() {
  const [mounted, setMounted] = useState(false)
  useEffect(() => setMounted(true), [])
  return mounted
}
const Stage = (props) => h('div', { ...props, ref: useRef(null) })
const framed = ({ title }, ...inner) => h('section', {}, h('h3', {}, title), ...inner)
const legend = ({ data }) => data.map(({ label, value }) => h('p', {}, `${label} ${value}`))

const WAITING = {
  'a canvas': (props) => framed(props, h('canvas', {})),
  'a view that reads window': () => h('p', {}, window.innerWidth),
  'a view that makes an observer': () => h('p', {}, String(new ResizeObserver(() => {}))),
  'a view that asks for window': (props) => (typeof window === 'undefined' ? null : framed(props)),
  'a view that waits to be mounted': (props) => useMounted() && framed(props),
}

test.each(Object.entries(WAITING))('%s gets a stand-in and a warning', async (_, view) => {
  const { text, warnings } = await rendererWith(view).text(input(SALES))
  expect(text).toMatch(/Sales.*Feb.*19/s)
  expect(warnings).toMatchObject([{ code: 'needs_browser', componentId: 'root' }])
  expect(warnings[0].message).toContain('`SalesBarChart` needs a browser. It is drawn as')
  expect('window' in globalThis).toBe(false)
})

test.each([
  ['an empty stage under a title', (props) => framed(props, h(Stage, {}))],
  ['a tall stage beside a legend', (props) => framed(props, h(Stage, { style: { height: 200 } }), legend(props))],
  ['a skeleton under a title', (props) => framed(props, useMounted() ? legend(props) : h('p', {}, 'Loading'))],
])('%s is a warning that says how to have its effects run', async (_, view) => {
  const { text, warnings } = await rendererWith(view).text(input(SALES))
  expect(text).toContain('Sales')
  expect(warnings).toMatchObject([
    { code: 'needs_browser', componentId: 'root', message: expect.stringContaining('catalog build') },
  ])
})

test.each([
  ['a view that returns nothing', () => null, SALES],
  ['a rule', () => h('div', { style: { height: 1 } }), { title: 'Sales' }],
])('%s is left alone', async (_, view, props) => {
  const { html, warnings } = await rendererWith(view).html(input(props))
  expect(warnings.map(({ code }) => code)).not.toContain('needs_browser')
  expect(html).toContain('data-a2ui-plain="SalesBarChart"')
})

test('a view with a fault of its own has failed, and a stand-in shows its props', async () => {
  const { text, warnings } = await rendererWith(() => useContext(createContext(null)).name).text(input(SALES))
  expect(warnings.map(({ code }) => code)).toEqual(['view_failed'])
  expect(text).toMatch(/Sales.*Feb.*19/s)
})

test.each(['html', 'json', 'png', 'svg', 'email'])('%s warns, in strict mode too', async (format) => {
  const { warnings } = await rendererWith(WAITING['a canvas'])[format](input(SALES), { strict: true })
  expect(warnings.map(({ code }) => code)).toContain('needs_browser')
})

test('`unknown: box` draws a labelled box instead', async () => {
  const { html, warnings } = await rendererWith(WAITING['a canvas']).html(input(SALES), { unknown: 'box' })
  expect(html).toContain('data-a2ui-as="box"')
  expect(warnings[0].message).toContain('labelled box')
})
