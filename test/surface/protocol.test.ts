import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { BASIC_1, call, column, create, hello, surface, surface1, text, update, write } from '../support/messages.ts'

const renderer = createRenderer()
const shown = async (input, options?) => (await renderer.text(input, options)).text

test('components come in any order, and a later one replaces the one with its id', async () => {
  const input = [create(), update([text('a', 'first')]), update(column(text('b', 'second'), { ...text('a', 'again') }))]
  expect(await shown(input)).toBe('second\nagain')
  await expect(shown(input, { until: 2 })).rejects.toMatchObject({ status: 422, code: 'nothing_to_draw' })
})

test('surfaces can be picked and deleted', async () => {
  const input = [...hello, create({ surfaceId: 't' }), update([text('root', 'Other')], 't')]
  expect(await shown(input, { surface: 't' })).toBe('Other')
  expect(await shown([...input, { version: 'v0.9', deleteSurface: { surfaceId: 't' } }])).toBe('Hello')
  await expect(shown(input, { surface: 'u' })).rejects.toThrow('`surface` names `u`')
})

test('nested templates resolve relative paths, absolute paths and @index', async () => {
  const list = (id, componentId, path) => ({ id, component: 'Column', children: { componentId, path } })
  const line = { '@call': 'formatString', args: { value: '${@index(offset: 1)}) ${name} ${/unit}' } }
  const data = { unit: 'kg', crates: [{ items: [{ name: 'figs' }, { name: 'nuts' }] }, { items: [{ name: 'rye' }] }] }
  expect(
    await shown(
      surface1([list('root', 'crate', '/crates'), list('crate', 'item', 'items'), text('item', line)], data),
      { strict: true },
    ),
  ).toBe('1) figs kg\n2) nuts kg\n1) rye kg')
})

test('a recursive template is no cycle', async () => {
  const components = [
    { id: 'root', component: 'Column', children: ['name', 'kids'] },
    text('name', { path: 'name' }),
    { id: 'kids', component: 'Column', children: { componentId: 'root', path: 'kids' } },
  ]
  expect(
    await shown(surface(components, { name: 'a', kids: [{ name: 'b', kids: [{ name: 'c' }] }] }), { strict: true }),
  ).toBe('a\nb\nc')
})

test('data that looks like a binding is only data', async () => {
  expect(
    await shown(surface([text('root', { path: '/a' })], { a: { path: '/b' }, b: 'secret' }), { strict: true }),
  ).toBe('{"path":"/b"}')
})

test('a component may name its own catalog when the surface has none', async () => {
  expect(
    await shown(surface1([text('root', 'Hi', { catalogId: BASIC_1 })], undefined, { catalogId: undefined }), {
      strict: true,
    }),
  ).toBe('Hi')
})

test('a flat operation is applied among messages', async () => {
  const input = [...hello, update([text('root', 'Kept')], 't'), { type: 'deleteSurface', surfaceId: 's' }]
  expect((await renderer.text(input)).text).toBe('Kept')
})

test('a binding cannot open a URL while drawing', async () => {
  const { warnings } = await renderer.text(
    surface(column(text('a', 'x'), text('b', call('openUrl', { url: 'https://example.com' })))),
  )
  expect(warnings).toMatchObject([
    { code: 'unknown_function', componentId: 'b', message: expect.stringContaining('only from an action') },
  ])
})

test('an obscured value is in no output, even where another component shows it', async () => {
  const field = (id, value) => ({ id, component: 'TextField', label: 'Key', variant: 'obscured', value })
  const input = surface(
    [
      ...column(field('a', { path: '/key' }), field('b', 'hunter3'), text('echo', { path: '/key' })),
      field('orphan', 'hunter4'),
    ],
    { key: 'hunter2', kept: 'yes' },
  )
  for (const format of ['json', 'html', 'text', 'email'])
    expect(JSON.stringify(await renderer[format](input))).not.toContain('hunter')
  expect(await shown(input)).toBe('Key: ••••••••\nKey: ••••••••')
  expect((await renderer.json(input)).surfaces[0].dataModel).toEqual({ key: '', kept: 'yes' })
})

// A picture holds its text as paths or pixels, so searching it for the secret would prove nothing.
test.each(['svg', 'png'])('an obscured value leaves no trace in the %s, not even its length', async (format) => {
  const draw = async (variant, bound, literal) => {
    const field = (id, value) => ({ id, component: 'TextField', label: 'Key', variant, value })
    const components = column(field('a', { path: '/key' }), field('b', literal), text('echo', { path: '/key' }))
    return Buffer.from((await renderer[format](surface(components, { key: bound }), { scale: 1 }))[format])
  }
  const revealed = async (variant) => {
    const first = await draw(variant, 'hunter2', 'hunter3')
    return {
      bound: !first.equals(await draw(variant, 'a far longer secret', 'hunter3')),
      literal: !first.equals(await draw(variant, 'hunter2', 'a far longer secret')),
    }
  }
  expect(await revealed('obscured')).toEqual({ bound: false, literal: false })
  expect(await revealed('shortText')).toEqual({ bound: true, literal: true })
})

test('`messages` is short', async () => {
  const [result] = (
    await renderer.json([...hello, update([text('root', { path: '/n' })]), write('/n', 1), write('/n', 2)])
  ).surfaces
  expect(result.messages).toEqual([create(), update([text('root', { path: '/n' })]), write('/', { n: 2 })])
})

test('items that a bound list cannot use are a warning, and gaps are not', async () => {
  const picker = { id: 'root', component: 'ChoicePicker', options: { path: '/options' }, value: [] }
  const about = async (options) =>
    (await renderer.text(surface([picker], { options }))).warnings.filter(({ message }) => message.includes('index'))
  const good = { label: 'A', value: 'a' }
  expect(await about([good, null])).toEqual([])
  expect(await about([good, 'B', 7])).toMatchObject([
    { message: expect.stringMatching(/^2 items, the first at index 1.*\/options/) },
  ])
})
