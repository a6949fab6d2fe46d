import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { hello, surface } from '../support/messages.ts'
import { ROOT, scratch, startWorker } from '../support/processes.ts'

test('a Worker warns once of a misspelt key, even if it makes a renderer for each request, and takes `messages`', async () => {
  const file = join(scratch(), 'worker.js')
  writeFileSync(
    file,
    `import { createApp, createRenderer } from ${JSON.stringify(join(ROOT, 'dist/worker.js'))}
    export default createApp({ stirct: true }).post('/own', async (c) => {
      const result = await createRenderer({ theems: {}, messages: { ja: { Video: '映像' } } }, c.env).text(await c.req.text(), { locale: 'ja' })
      console.warn('answered ' + c.req.query('n'))
      return c.json(result)
    })`,
  )
  const worker = await startWorker([file, '--config', join(ROOT, 'wrangler.toml')])
  onTestFinished(() => worker.stop())
  for (const n of [1, 2]) expect((await worker.post(`/own?n=${n}`, hello)).status).toBe(200)
  await expect.poll(worker.log, { timeout: 10_000 }).toContain('answered 2')
  const player = surface([{ id: 'root', component: 'Video', url: 'https://example.com/a.mp4' }])
  expect((await (await worker.post('/own?n=3', player)).json()).text).toContain('[映像]')
  expect(worker.log().match(/Did you mean `\w+`/g)).toEqual(['Did you mean `strict`', 'Did you mean `themes`'])
})
