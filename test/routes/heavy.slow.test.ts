import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { heavyInput, heavyShapes } from '../support/heavy.ts'
import { startNode } from '../support/processes.ts'

/** What the limits on text and elements allow, with room for markup. */
const LARGEST_ANSWER = 16_000_000

let server: any
beforeAll(async () => {
  server = await startNode([], { node: ['--max-old-space-size=256'] })
})
afterAll(() => server?.stop())

test('a template crossed with a large value is drawn or refused, under a 256 MB heap', async () => {
  const formats = fc.constantFrom('json', 'text', 'email')
  await fc.assert(
    fc.asyncProperty(heavyShapes([2000, 20_000, 200_000]), formats, async (shape, format) => {
      const response = await server.post(`/v1/render?format=${format}`, heavyInput(shape))
      expect([200, 413]).toContain(response.status)
      expect((await response.text()).length).toBeLessThan(LARGEST_ANSWER)
    }),
    { seed: 12, numRuns: 200, endOnFailure: true },
  )
})
