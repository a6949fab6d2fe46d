import { expect, onTestFinished, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { CODE_SAMPLES } from '../support/code-samples.ts'
import { surface, text } from '../support/messages.ts'
import { startWorker } from '../support/processes.ts'
import { expectSamePixelsAsNode } from '../support/same-as-node.ts'

const bodyOf = (markdown) => JSON.stringify(surface([text('root', markdown)]))
const blocksIn = ({ surfaces }) => surfaces[0].html.match(/<pre.*?<\/pre>/gs)

test('a Worker colours every language as Node does, and warns of a hostile block', async () => {
  const worker = await startWorker()
  onTestFinished(() => worker.stop())
  const render = async (body) => (await worker.post('/v1/render?format=json', body)).json()
  const fences = Object.entries(CODE_SAMPLES).map(([language, [code]]) => `~~~${language}\n${code}\n~~~`)
  const every = bodyOf(fences.join('\n'))
  const blocks = blocksIn(await render(every))
  expect(blocks.filter((block) => block.includes('<span'))).toHaveLength(fences.length)
  expect(blocks).toEqual(blocksIn(await createRenderer().json(every)))
  expect((await render(bodyOf(`~~~js\n${'{a;\n'.repeat(5_000)}~~~`))).warnings).toMatchObject([{ code: 'not_typeset' }])
  await expectSamePixelsAsNode(worker, [{ name: 'code', body: bodyOf(fences.slice(0, 3).join('\n')) }])
})
