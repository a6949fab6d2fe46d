import { readFileSync } from 'node:fs'
import { createRenderer } from 'a2ui-ssr'
import { expect, onTestFinished, test } from 'vitest'
import { testFonts } from '../support/fonts.ts'
import { surface, text } from '../support/messages.ts'
import { percentDifferent, samePixels } from '../support/pixels.ts'
import { startWorker } from '../support/processes.ts'

testFonts('takumi')

test('workerd draws a variable font as Node does', async () => {
  const data = readFileSync('node_modules/inter-ui/variable/InterVariable.woff2')
  const renderer = createRenderer({ themes: { light: { fonts: [{ family: 'Brand', data }] } } })
  const body = surface([text('root', '# Привет\nPlain and **strong**')])
  const [satori, takumi] = [await renderer.png(body), await renderer.png(body, { engine: 'takumi' })]
  const { pdf } = await renderer.pdf(body)
  const worker = await startWorker([], { cwd: 'test/fixtures/font-worker' })
  onTestFinished(() => worker.stop())
  const drawn = async (format) =>
    Buffer.from(await (await worker.post(`/v1/render?format=${format}`, body)).arrayBuffer())
  expect(samePixels(await drawn('png'), satori.png)).toBe(true)
  expect(percentDifferent(await drawn('png&engine=takumi'), takumi.png)).toBe(0)
  expect((await drawn('pdf')).equals(pdf)).toBe(true)
})
