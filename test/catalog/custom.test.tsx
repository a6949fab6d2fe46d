import { readFileSync } from 'node:fs'
import { createRenderer } from 'a2ui-ssr'
import {
  basicCatalog,
  child,
  defineCatalog,
  defineComponent,
  defineFunction,
  dynamic,
  loadCatalog,
  Phrase,
  pickFromCatalog,
} from 'a2ui-ssr/catalog'
import { useState } from 'preact/hooks'
import { expect, test, vi } from 'vitest'
import * as z from 'zod'
import { call, codes, column, hello, surface, text } from '../support/messages.ts'
import { countColor, samePixels } from '../support/pixels.ts'

const component = (more) => defineComponent({ name: 'Thing', schema: z.object({}), view: () => <p>thing</p>, ...more })
const fn = (more) =>
  defineFunction({ name: 'act', args: z.object({}), returnType: 'string', run: () => 'ran', ...more })
const rendererWith = (more, config = {}) =>
  createRenderer({
    catalogs: [defineCatalog({ id: 'mine', name: 'mine', extends: [basicCatalog], ...more })],
    ...config,
  })
const mine = (components, data?) => surface(components, data, { catalogId: 'mine' })
const thing = (more = {}) => ({ id: 'thing', component: 'Thing', ...more })

test.each([
  [() => component({ name: 'my-thing' }), 'not an identifier'],
  [() => component({ name: 'Surface' }), 'reserved'],
  [() => component({ schema: z.object({ 'a b': z.string() }) }), 'not an identifier'],
  [() => component({ schema: z.object({ children: z.array(z.string()) }) }), 'Declare it with children()'],
  [() => component({ schema: z.object({ id: z.string() }) }), 'already has'],
  [() => component({ schema: undefined }), 'Give it a z.object'],
  [() => fn({ name: '@now' }), 'starts with @'],
  [() => rendererWith({ components: [component({}), component({})] }), 'twice'],
  [() => pickFromCatalog(basicCatalog, { components: ['Txt'] }), 'Did you mean `Text`?'],
  [() => createRenderer({ themes: { x: { tokens: { primry: 'red' } as any } } }), 'Did you mean `primary`?'],
])('a mistake in a definition is refused when it is made: %#', (define, words) => {
  expect(define).toThrow(words)
})

test('a view gets typed, resolved props with their defaults, may use hooks, and has a default text form', async () => {
  const seen = []
  const Thing = component({
    name: 'Größe',
    schema: z.object({ count: dynamic(z.number()), size: z.enum(['s', 'l']).default('s'), inside: child() }),
    view: (props) =>
      seen.push(props) && (
        <p>
          {useState('hooked')[0]}
          {props.inside}
        </p>
      ),
  })
  const input = mine([{ id: 'root', component: 'Größe', count: { path: '/n' }, inside: 'a' }, text('a', 'child')], {
    n: '7',
  })
  const renderer = rendererWith({ components: [Thing] })
  expect((await renderer.json(input, { strict: true })).surfaces[0].html).toMatch(
    /<p data-a2ui-id="root">hooked.*child/,
  )
  expect(seen).toMatchObject([{ count: 7, size: 's' }])
  expect((await renderer.text(input)).text).toBe('7\nchild')
})

test('a view that throws costs its own box, or fails a strict render by name', async () => {
  const Inner = () => {
    throw new Error('oops')
  }
  const renderer = rendererWith({ components: [component({ view: () => <Inner /> })] })
  const input = mine(column(thing(), text('a', 'Still here')))
  const { html, warnings } = await renderer.html(input)
  expect(html).toMatch(/could not be drawn.*Still here/)
  expect(warnings).toMatchObject([{ code: 'view_failed', componentId: 'thing' }])
  expect(codes((await renderer.png(input)).warnings)).toEqual(['view_failed'])
  await expect(renderer.html(input, { strict: true })).rejects.toMatchObject({
    status: 422,
    message: expect.stringContaining('Thing'),
  })
})

test('a function runs only with good arguments, and only for those who may call it', async () => {
  const run = vi.fn(({ n }) => `got ${n}`)
  const args = z.object({ n: dynamic(z.number().refine((n) => n % 2 === 0, 'must be even')) })
  const renderer = rendererWith({
    functions: [fn({ args, run }), fn({ name: 'secret', allowedCallers: 'agentOnly', run })],
  })
  const result = await renderer.text(
    mine(
      column(
        text('a', call('act', { n: 2 })),
        text('b', call('act', { n: 3 })),
        text('c', call('act', {})),
        text('d', call('secret', {})),
      ),
    ),
  )
  expect([result.text, run.mock.calls.length]).toEqual(['got 2', 1])
  expect(result.warnings.map(({ componentId }) => componentId).toSorted()).toEqual(['b', 'c', 'd'])
})

test('CSS that a picture cannot draw is a warning that names the component', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const renderer = rendererWith({
    components: [component({ view: () => <p class="t">x</p>, css: '.t { column-count: 2; position: sideways }' })],
  })
  expect(warn).not.toHaveBeenCalled()
  const { warnings } = await renderer.png(mine(column(thing())))
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/Thing.*column-count/),
    expect.stringMatching(/Thing.*sideways/),
  ])
})

test("a view's own scrolling row does not upset the rasteriser", async () => {
  const cards = Array.from({ length: 30 }, () => <div class="c">card</div>)
  const css =
    '.s { display: flex; overflow-x: auto } .c { flex: none; width: 300px; overflow: hidden; opacity: .9; border: 1px dashed red; border-radius: 8px }'
  const { png, warnings } = await rendererWith({
    components: [component({ view: () => <div class="s">{cards}</div>, css })],
  }).png(mine(column(thing())))
  expect(warnings).toEqual([])
  expect(countColor(png, [255, 0, 0], 40)).toBeGreaterThan(100)
})

test('catalogs belong to their renderer, and can be the only ones allowed', async () => {
  const only = createRenderer({
    builtInCatalogs: false,
    catalogs: [
      defineCatalog({ id: 'mine', name: 'mine', extends: [pickFromCatalog(basicCatalog, { components: ['Text'] })] }),
    ],
  })
  expect(codes((await only.validate(mine(column(text('a', 'x'))))).diagnostics)).toEqual(['unknown_component'])
  expect(codes((await only.validate(hello)).diagnostics)).toEqual(['unknown_catalog'])
  expect(codes((await createRenderer().validate(mine([text('root', 'x')]))).diagnostics)).toEqual(['unknown_catalog'])
})

test("a team's catalog.json governs validation, with our views where the names match", async () => {
  const json = {
    catalogId: 'mine',
    components: {
      Text: {
        properties: { component: { const: 'Text' }, text: { type: 'string', maxLength: 9 } },
        required: ['text'],
      },
      Thing: {
        allOf: [{ $ref: '#/$defs/sized' }, { properties: { body: { $ref: 'common_types.json#/$defs/ComponentId' } } }],
      },
    },
    $defs: { sized: { properties: { size: { enum: ['small', 'large'] } } } },
  }
  const renderer = createRenderer({ catalogs: [loadCatalog(json)] })
  expect(
    await renderer.text(mine([thing({ id: 'root', body: 'a' }), text('a', '**bold**')]), {
      strict: true,
      unknown: 'box',
    }),
  ).toEqual({ text: '[Thing]\nbold', warnings: [] })
  const { diagnostics } = await renderer.validate(
    mine([thing({ id: 'root', size: 'smal', body: 'gone' }), text('a', 'far too long')]),
  )
  expect(diagnostics.map(({ message }) => message)).toEqual(
    ['`small`?', 'at most 9', '`gone`'].map((words) => expect.stringContaining(words)),
  )
})

test('a named theme brings its colours and its own font', async () => {
  const data = readFileSync(new URL('../../node_modules/inter-ui/web-latin/Inter-Black-subset.woff2', import.meta.url))
  const renderer = createRenderer({
    themes: {
      sand: { tokens: { background: '#eeddcc' } },
      heavy: { fonts: [{ family: 'Heavy', data, url: '/heavy.woff2' }] },
    },
  })
  expect(countColor((await renderer.png(hello, { theme: 'sand' })).png, [0xee, 0xdd, 0xcc])).toBeGreaterThan(90_000)
  expect(samePixels((await renderer.png(hello, { theme: 'heavy' })).png, (await renderer.png(hello)).png)).toBe(false)
  expect((await renderer.json(hello)).css).toContain('src:url("/heavy.woff2")')
})

test('a page whose runtime would lack its components stays static, and says so', async () => {
  const { html, warnings } = await rendererWith({ components: [component({})] }).html(mine(column(thing())), {
    hydrate: true,
  })
  expect([html.includes('json" data-a2ui-state'), codes(warnings)]).toEqual([false, ['not_hydrated']])
})

test("Phrase keeps an amount in an author's view on one line, and leaves its words as text", async () => {
  const Thing = component({
    view: () => (
      <p>
        <Phrase text="<b> costs 1 234 567,89 €" />
      </p>
    ),
  })
  const { html } = await rendererWith({ components: [Thing] }).html(mine([thing({ id: 'root' })]))
  expect(html).toContain('&lt;b> costs <span class="a2ui-whole">1 234 567,89 €</span>')
})
