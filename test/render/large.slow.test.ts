import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { conversation, tables } from '../support/large.ts'
import { hello } from '../support/messages.ts'
import { startWorker } from '../support/processes.ts'

const renderer = createRenderer()
const LONG = 180_000

test.each(Object.keys(tables))(
  'Node draws a %s table of 300 by 5 at the scale that was asked for',
  async (kind) => {
    const { width, height, warnings } = await renderer.png(tables[kind](300, 5))
    expect([width, warnings]).toEqual([960, []])
    expect(height).toBeGreaterThan(300 * 2 * 20)
  },
  LONG,
)

test.each(Object.keys(tables))(
  'Node writes a %s table of 500 by 16 as a PDF',
  async (kind) => {
    expect((await renderer.pdf(tables[kind](500, 16))).warnings).toEqual([])
  },
  LONG,
)

test(
  'Node takes a conversation of 250 cards as a page and as a PDF',
  async () => {
    const input = conversation(250)
    expect((await renderer.html(input, { transcript: true })).html).toContain('Card249')
    expect((await renderer.pdf(input, { transcript: true })).pdf.length).toBeGreaterThan(100_000)
  },
  LONG,
)

test(
  'a Worker refuses what its memory could not hold',
  async ({ onTestFinished }) => {
    const worker = await startWorker()
    onTestFinished(async () => void (await worker.stop()))
    expect((await worker.post('/v1/render?format=png', tables.Table(300, 5))).status).toBe(413)
    expect((await worker.post('/v1/render?format=pdf', tables.Table(500, 16))).status).toBe(413)
  },
  LONG,
)

test("Takumi's process is ended past its cap on memory, and the next picture is drawn", async () => {
  const capped = createRenderer({ engine: 'takumi', limits: { takumiBytes: 1_000_000 } })
  await expect(capped.png(hello)).rejects.toMatchObject({
    code: 'draw_failed',
    message: expect.stringContaining('limits.takumiBytes'),
  })
  expect((await renderer.png(hello, { engine: 'takumi' })).width).toBe(960)
})
