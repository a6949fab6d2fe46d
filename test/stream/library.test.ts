import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { column, create, hello, surface, text, update, write } from '../support/messages.ts'
import { callStreams, sse } from '../support/protocols.ts'
import { all, cut, nextSurface, openSource } from '../support/streams.ts'

const renderer = createRenderer()
const names = (events) => events.map(({ event }) => event)
const remove = { version: 'v0.9', deleteSurface: { surfaceId: 's' } }
const root = (...children) => ({ id: 'root', component: 'Column', children })

const card = JSON.stringify(surface(column(text('a', 'Grüße 日本語 🎉'), text('b', { path: '/b' })), { b: 'é', c: 1 }))

test.each([
  ['a Response', () => new Response(card)],
  ['a string', () => card],
  ['text cut inside a character', () => cut(card, 1)],
  ['parsed events', () => callStreams.Anthropic(cut(card, 5))],
])('it takes %s', async (_, source) => {
  const events = await all(renderer.stream(source()))
  expect([events[0].event, events.at(-1)]).toEqual(['css', { event: 'done', data: { warnings: [] } }])
  expect(events.at(-2).data.html).toContain('Grüße 日本語 🎉')
})

test.each(Object.keys(callStreams))('%s: a whole component of unfinished arguments appears at once', async (name) => {
  const field = { id: 'b', component: 'TextField', label: 'Code', value: 'hunter2', checks: [], variant: 'obscured' }
  const json = JSON.stringify({ surfaceId: 's', components: [root('a', 'b'), text('a', 'First'), field] })
  const calls = callStreams[name](json.split(/(?="variant")/))
  const held = calls.findIndex((event) => JSON.stringify(event).includes('obscured'))
  const source = openSource()
  const events = renderer.stream(source.body)
  source.send(sse(calls.slice(0, held)))
  const first = await nextSurface(events)
  expect(first.html).toMatch(/First.*a2ui-pending/s)
  expect(JSON.stringify(first)).not.toMatch(/Code|hunter2/)
  source.send(sse(calls.slice(held)))
  const second = await nextSurface(events)
  expect(second.html).toContain('Code')
  expect(second.settings.idPrefix).toBe(first.settings.idPrefix)
  await events.return(undefined)
  expect(source.cancelled).toBe(true)
})

test('data that comes before its secret field is in no event, even where a Text shows it', async () => {
  const source = openSource()
  const events = renderer.stream(source.body)
  const field = (path) => ({ id: path, component: 'TextField', label: path, variant: 'obscured', value: { path } })
  const texts = ['/a', '/name', '/password'].map((path) => text(`t${path}`, { path }))
  const data = write('/', { a: 'hunter1', b: 'hunter2', password: 'hunter3', name: 'Ada' })
  const ids = texts.map(({ id }) => id)
  source.send(create(), data, update([root(...ids, '/a'), ...texts]))
  const seen = [await nextSurface(events)]
  source.send(update([field('/a')]))
  seen.push(await nextSurface(events))
  expect(seen[1].html).toContain('Ada')
  source.send(update([root(...ids, '/a', '/b', '/password')]))
  seen.push(await nextSurface(events))
  expect(seen[2].html).toContain('Ada')
  source.send(update([field('/b'), field('/password')]))
  source.close()
  expect(JSON.stringify([seen, await all(events)])).not.toContain('hunter')
})

test('a list keeps only the data that it shows or sends, and a deletion is told', async () => {
  const source = openSource()
  const events = renderer.stream(source.body)
  const action = { event: { name: 'pick', context: { id: { path: 'id' } } } }
  const list = { id: 'root', component: 'List', children: { path: '/rows', componentId: 'row' } }
  const row = [{ id: 'row', component: 'Button', child: 'label', action }, text('label', { path: 'name' })]
  source.send(...surface([list, ...row], { rows: [{ id: 7, name: 'Ada', note: 'x' }] }))
  expect((await nextSurface(events)).dataModel).toEqual({ rows: [{ id: 7, name: 'Ada' }] })
  source.send(remove)
  expect((await events.next()).value).toEqual({ event: 'delete', data: { surfaceId: 's' } })
  await events.return(undefined)
})

test('tokens that are ready together are drawn once', async () => {
  const json = JSON.stringify(surface(column(...Array.from({ length: 300 }, (_, n) => text(`t${n}`, `Line ${n}`)))))
  expect(names(await all(renderer.stream(cut(json, 4))))).toEqual(['css', 'surface', 'done'])
})

test('after a long history, each change that a pause follows gets its event, for its surface alone', async () => {
  const source = openSource()
  const events = renderer.stream(source.body)
  const history = Array.from({ length: 2000 }, () => ({
    type: 'TEXT_MESSAGE_CHUNK',
    messageId: 'm',
    delta: 'word '.repeat(100),
  }))
  source.send(create({ surfaceId: 'old' }), update([text('root', 'Old')], 'old'), ...history, ...hello)
  expect([(await nextSurface(events)).surfaceId, (await nextSurface(events)).surfaceId]).toEqual(['old', 's'])
  for (let round = 0; round < 40; round++) {
    source.send(update([text('root', `Change ${round}`)]))
    expect((await nextSurface(events)).html).toContain(`Change ${round}<`)
  }
  await events.return(undefined)
})

test('a snapshot that withdraws a write, and then the surface, is followed', async () => {
  const source = openSource()
  const events = renderer.stream(source.body)
  const snapshot = (...content) =>
    source.send({ type: 'ACTIVITY_SNAPSHOT', messageId: 'a', activityType: 'ui', content })
  const card = surface([text('root', { path: '/a' })], { a: 'First' })
  snapshot(...card, write('/a', 'Second'))
  expect((await nextSurface(events)).html).toContain('Second')
  snapshot(...card)
  expect((await nextSurface(events)).html).toContain('First')
  snapshot()
  expect((await events.next()).value).toEqual({ event: 'delete', data: { surfaceId: 's' } })
  await events.return(undefined)
})

test('a config that names streamWork is told to remove it', () => {
  expect(() => createRenderer({ limits: { streamWork: 1 } })).toThrow('Remove limits.streamWork')
})

test('strict mode sends nothing of an input that it refuses', async () => {
  const chunks = [...hello, ' '.repeat(2000), update([text('root', 'Hi', { bold: true })])]
  expect(names(await all(renderer.stream(chunks, { strict: true })))).toEqual(['error'])
  expect(names(await all(renderer.stream(hello, { strict: true })))).toEqual(['css', 'surface', 'done'])
})

test.each([
  ['no_a2ui', ['Only words']],
  ['invalid_encoding', [card, new Uint8Array([0xc3])]],
  ['limit_exceeded', [card, ' '.repeat(1e4)]],
])('the last event is the error %s', async (code, chunks) => {
  expect((await all(createRenderer({ limits: { bodyBytes: 1e4 } }).stream(chunks))).at(-1)).toMatchObject({
    event: 'error',
    data: { error: { code } },
  })
})

test('a signal ends the events while the source is quiet', async () => {
  const source = openSource()
  const controller = new AbortController()
  const events = all(renderer.stream(source.body, { signal: controller.signal }))
  controller.abort()
  expect([await events, source.cancelled]).toEqual([[], true])
})
