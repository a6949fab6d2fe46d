// Adds two rows to the table of formats, and checks that each reader of the table serves them with no other change.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { helpOf, parseFlags } from '../../src/cli/command.ts'
import { render } from '../../src/cli/render.ts'
import { createApp, createRenderer } from '../../src/entries/node.ts'
import { column, hello, surface, text } from '../support/messages.ts'
import { scratch } from '../support/processes.ts'

vi.mock('../../src/render/formats.ts', async (original) => {
  const formats: any = await original()
  const z = await import('zod')
  const draw = (job) => ({ count: job.cards.length })
  formats.FORMAT_TABLE.tally = {
    extensions: ['.tally.json'],
    contentType: 'application/json',
    jsonShape: { name: 'Tally', load: async () => z.object({ count: z.int() }) },
    stage: 'tally',
    draw,
    toBody: JSON.stringify,
  }
  formats.FORMAT_TABLE.byte = {
    extensions: ['.byte', '.b'],
    contentType: 'application/x-byte',
    binary: true,
    nodeLimit: 'pictureNodes',
    draw,
    toBody: ({ count }) => Uint8Array.of(count),
  }
  return { ...formats, FORMATS: Object.keys(formats.FORMAT_TABLE) }
})

test('the renderer has a method for it, which adds warnings and counts against its limit', async () => {
  const renderer: any = createRenderer({ limits: { pictureNodes: 1 } })
  const input = surface(column(text('a', 'A', { bold: true }), text('b', 'B')))
  expect(await renderer.tally(input)).toEqual({ count: 1, warnings: [expect.objectContaining({ componentId: 'a' })] })
  await expect(renderer.byte(input)).rejects.toMatchObject({ code: 'limit_exceeded' })
})

test('the route sends it, and the log names it', async () => {
  const log = vi.fn()
  const app = createApp({ store: scratch(), log })
  const post = (format) => app.request(`/v1/render?format=${format}`, { method: 'POST', body: JSON.stringify(hello) })
  const response = await post('byte')
  expect(response.headers.get('content-type')).toBe('application/x-byte')
  expect([...new Uint8Array(await response.arrayBuffer())]).toEqual([1])
  expect(await (await post('tally')).json()).toEqual({ count: 1, warnings: [] })
  expect(log.mock.calls.flat()).toMatchObject([
    { format: 'byte' },
    { format: 'tally', stages: { tally: expect.any(Number) } },
  ])
})

test('OpenAPI describes it', async () => {
  const api = await (await createApp({ store: scratch(), log: false }).request('/openapi.json')).json()
  const { parameters, responses } = api.paths['/v1/render'].post
  expect(parameters.find(({ name }) => name === 'format').schema.enum).toContain('tally')
  expect(responses[200].content).toHaveProperty(['application/x-byte'])
  expect(responses[200].content['application/json'].schema.oneOf).toContainEqual({ $ref: '#/components/schemas/Tally' })
  expect(api.components.schemas.Tally.required).toEqual(['count'])
})

test('the CLI lists it, knows its extensions, and keeps it off a terminal', async () => {
  const folder = scratch()
  const input = join(folder, 'in.json')
  writeFileSync(input, JSON.stringify(hello))
  const run = (...args) => render.run(parseFlags(render, args).flags, [input])
  expect(helpOf(render)).toContain('tally, byte')

  await run('-o', join(folder, 'a.tally.json'))
  expect(JSON.parse(readFileSync(join(folder, 'a.tally.json'), 'utf8')).count).toBe(1)
  await run('-o', join(folder, 'a.B'))
  await run('-o', folder, '--format', 'byte')
  for (const name of ['a.B', 'in.byte']) expect([...readFileSync(join(folder, name))]).toEqual([1])

  const { isTTY } = process.stdout
  process.stdout.isTTY = true
  try {
    await expect(run('--format', 'byte')).rejects.toThrow('Give -o FILE.byte.')
  } finally {
    process.stdout.isTTY = isTTY
  }
})
