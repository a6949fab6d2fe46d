import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { encode } from 'fast-png'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { BASIC, codes, column, hello, surface, text } from '../support/messages.ts'
import { pixelsOf } from '../support/pixels.ts'
import { CLI, cli, scratch } from '../support/processes.ts'

const client = new Client({ name: 'test', version: '1' })
const protocolErrors = []
const call = (name, given): Promise<any> => client.callTool({ name, arguments: given })
const misspelt = surface([text('root', 'Hi', { varient: 'h1' })])

/** Every page of a result, found as a model would find them. Each must be within what clients take. */
async function pagesOf(name, given, from = client) {
  const pages = []
  for (let page = 1; page; ) {
    const result: any = await from.callTool({ name, arguments: { ...given, page } })
    expect(JSON.stringify(result).length).toBeLessThan(1_000_000)
    expect(Buffer.byteLength(result.content.map((block) => block.text ?? '').join(''))).toBeLessThan(23_000)
    pages.push(result.content)
    page = Number(/"page": (\d+)/.exec(result.content.at(-1).text)?.[1])
  }
  return pages
}
const joined = (pages) => pages.map(([body]) => body.text).join('')
const picturesIn = (pages) => pages.flat().flatMap(({ data }) => (data ? pixelsOf(Buffer.from(data, 'base64')) : []))
const lines = (count, more = {}) =>
  surface(column(...Array.from({ length: count }, (_, index) => text(`t${index}`, `Line ${index}`, more))))

beforeAll(async () => {
  const config = join(scratch(), 'config.ts')
  writeFileSync(config, `console.log('Not JSON-RPC'); export default { limits: { bodyBytes: 50_000 } }`)
  client.onerror = (error) => protocolErrors.push(error)
  const args = [CLI, 'mcp', '--config', config]
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }))
})
afterAll(() => client.close())

test('it lists its tools, and what a config logs stays out of the protocol', async () => {
  const { tools } = await client.listTools()
  expect(tools.map(({ name }) => name)).toEqual(['render', 'validate', 'catalog'])
  expect(tools[0].inputSchema.required).toEqual(['input'])
  expect(protocolErrors).toEqual([])
})

test('render gives the picture with its warnings, or another format', async () => {
  const [picture, report] = (await call('render', { input: misspelt, width: 300, scale: 1 })).content
  expect([picture.mimeType, pixelsOf(Buffer.from(picture.data, 'base64')).width]).toEqual(['image/png', 300])
  expect(JSON.parse(report.text).warnings).toMatchObject([{ message: expect.stringContaining('variant') }])
  expect((await call('render', { input: JSON.stringify(hello), format: 'text' })).content[0].text).toBe('Hello\n')
})

test('validate lists the problems', async () => {
  const validate = async (input) => JSON.parse((await call('validate', { input })).content[0].text)
  expect(await validate(hello)).toEqual({ valid: true, diagnostics: [] })
  const { valid, diagnostics } = await validate(misspelt)
  expect([valid, codes(diagnostics).length]).toEqual([false, 1])
})

test('catalog gives the prompt, and the schema in pages', async () => {
  const [[prompt, more]] = await pagesOf('catalog', {})
  expect([prompt.text, more.text]).toEqual([expect.stringContaining(BASIC), expect.stringContaining('"schema": true')])
  const pages = await pagesOf('catalog', { schema: true })
  expect(pages.length).toBeGreaterThan(1)
  expect(JSON.parse(joined(pages)).components).toHaveProperty('Button')
})

test.each([
  [{ input: lines(45) }, []],
  [{ input: hello, width: 1200 }, []],
  [{ input: hello, width: 4000 }, ['scale_lowered']],
])('a large card is one picture at a lower scale (%#)', async (given, warned) => {
  const pages = await pagesOf('render', given)
  const [{ width, height }, ...others] = picturesIn(pages)
  expect(Math.max(width, height)).toBeGreaterThan(1950)
  expect(Math.max(width, height)).toBeLessThanOrEqual(2000)
  expect([others, codes(JSON.parse(pages[0][1].text).warnings)]).toEqual([[], warned])
})

test('a tall card comes in legible slices that cover it all', async () => {
  const pages = await pagesOf('render', { input: lines(300) })
  const captions = [...JSON.stringify(pages).matchAll(/rows (\d+) to (\d+) of one picture of (\d+)/g)]
  const spans = captions.map((match) => match.slice(1).map(Number))
  expect([pages.length, spans[0][0], spans.at(-1)[1]]).toEqual([2, 0, spans[0][2]])
  for (const [index, { width, height }] of picturesIn(pages).entries()) {
    const [top, bottom] = spans[index]
    expect([width, height, height <= 2000]).toEqual([600, bottom - top, true])
    if (index) expect(spans[index - 1][1] - top).toBe(50)
  }
})

test.each(['jpeg', 'webp'])('a tall %s is sliced too', async (format) => {
  const [page] = await pagesOf('render', { input: lines(80), format })
  expect(page.flatMap(({ mimeType }) => mimeType ?? [])).toEqual([`image/${format}`, `image/${format}`])
})

test('a photo is sliced until each result is under a megabyte', async () => {
  const unlimited = new Client({ name: 'test', version: '1' })
  await unlimited.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'] }))
  const noise = encode({ width: 600, height: 600, channels: 3, data: randomBytes(600 * 600 * 3) })
  const url = `data:image/png;base64,${Buffer.from(noise).toString('base64')}`
  const input = surface([{ id: 'root', component: 'Image', url, variant: 'largeFeature', fit: 'cover' }])
  const pages = await pagesOf('render', { input }, unlimited).finally(() => unlimited.close())
  expect(pages.length).toBeGreaterThan(1)
})

test('a long text comes in pages, with no character broken', async () => {
  const long = '語🎉'.repeat(5000)
  const pages = await pagesOf('render', { input: surface([text('root', long)]), format: 'text' })
  expect([pages.length, joined(pages)]).toEqual([3, `${long}\n`])
})

test('many diagnostics come in pages that are each JSON', async () => {
  const input = lines(90, { varient: 'h1' })
  const pages = await pagesOf('validate', { input })
  expect(pages.length).toBeGreaterThan(1)
  expect(pages.flatMap(([body]) => JSON.parse(body.text).diagnostics)).toHaveLength(90)
  const reports = (await pagesOf('render', { input, format: 'text' })).flat().filter((block) => block.text[0] === '{')
  expect(reports.flatMap((block) => JSON.parse(block.text).warnings)).toHaveLength(90)
})

test.each([
  ['render', { input: 'No card here' }, 'no_a2ui'],
  ['render', { input: JSON.stringify(surface([text('root', 'x'.repeat(60_000))])) }, 'limit_exceeded'],
  ['render', { input: surface([text('root', 'x'.repeat(60_000))]) }, 'limit_exceeded'],
  ['render', { input: hello, widht: 300 }, 'widht'],
  ['validate', { input: hello, page: 2 }, 'ends with page 1'],
  ['catalog', { name: 'basik' }, 'basic'],
])('a refusal of %s names its cause (%#)', async (name, given, cause) => {
  expect(await call(name, given)).toMatchObject({ isError: true, content: [{ text: expect.stringContaining(cause) }] })
})

test('it ends when its input does', () => {
  expect(cli(['mcp'], { input: '' })).toMatchObject({ status: 0, stdout: '' })
})
