import { expect, onTestFinished, test } from 'vitest'
import { CODE_SAMPLES } from '../support/code-samples.ts'
import { surface, text } from '../support/messages.ts'
import { startWorker } from '../support/processes.ts'
import { expectSamePixelsAsNode } from '../support/same-as-node.ts'

const bodyOf = (markdown) => JSON.stringify(surface([text('root', markdown)]))

test('a Worker colours every language as Node does, and warns of a hostile block', async () => {
  const worker = await startWorker()
  onTestFinished(() => worker.stop())
  const fences = Object.entries(CODE_SAMPLES).map(([language, [code]]) => `~~~${language}\n${code}\n~~~`)
  await expectSamePixelsAsNode(worker, [{ name: 'every language', body: bodyOf(fences.join('\n')) }])
  const response = await worker.post('/v1/render?format=json', bodyOf(`~~~js\n${'{a;\n'.repeat(5_000)}~~~`))
  expect((await response.json()).warnings).toMatchObject([{ code: 'not_typeset' }])
})
