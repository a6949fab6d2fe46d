import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { createApp } from '../../src/entries/node.ts'
import { ANSWERING, expense, linksIn, posting } from '../support/answers.ts'
import { ROOT, scratch, start, startWorker } from '../support/processes.ts'

const answerSecret = `whsec_${Buffer.alloc(32, 7).toString('base64')}`
const FILLED = { note: 'Fine', pin: '1' }
const KEY = { authorization: 'Bearer k' }

let answers = []
let answerUrl: string
const host = createServer(async (request, response) => {
  answers.push(JSON.parse(Buffer.concat(await request.toArray()).toString()))
  response.end()
})
beforeAll(async () => {
  await once(host.listen(0, '127.0.0.1'), 'listening')
  answerUrl = `http://127.0.0.1:${(host.address() as any).port}`
})
afterAll(() => void host.close())

/** A server that kills itself just before, or just after, one of its two writes of a record. */
const dying = (config, step) => `
  import { createRequire, syncBuiltinESMExports } from 'node:module'
  const require = createRequire(${JSON.stringify(ROOT)})
  const files = require('node:fs/promises')
  const { link } = files
  let steps = 0
  const pass = () => ++steps === ${step} && process.kill(process.pid, 'SIGKILL')
  files.link = async (...names) => (pass(), await link(...names), pass())
  syncBuiltinESMExports()
  const { createApp } = await import(${JSON.stringify(pathToFileURL(join(ROOT, 'dist/index.js')).href)})
  const { fetch } = createApp(${JSON.stringify(config)})
  require('@hono/node-server').serve({ fetch, port: 0, hostname: '127.0.0.1' }, ({ port }) => console.log('port', port))`

test.each([
  ['before the try is recorded', 1, ['reject']],
  ['before the host is called', 2, ['approve']],
  ['after the host took it', 3, ['approve', 'approve']],
  ['before the person is told', 4, ['approve']],
])('killed %s, the server delivers just one decision', async (_, step, names) => {
  answers = []
  const config = { ...ANSWERING, store: scratch(), answerUrl, answerSecret, limits: { answerTimeoutMs: 3000 } }
  const app = createApp(config as any)
  const email = await app.request('/v1/render?format=email', {
    method: 'POST',
    headers: KEY,
    body: JSON.stringify(expense),
  })
  const [approve, reject] = linksIn((await email.json()).html)
  const script = join(scratch(), 'dying.mjs')
  writeFileSync(script, dying(config, step))
  const server = await start([script], /port (\d+)\n/)
  onTestFinished(() => server.stop())
  await expect(fetch(server.url + approve, posting(FILLED))).rejects.toThrow()

  expect((await app.request(reject, posting())).status).toBe(step === 1 ? 200 : 409)
  expect(answers.map(({ action }) => action.name)).toEqual(names)
  expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(1)
})

test('in workerd with R2, 20 posts at once deliver one answer', async () => {
  answers = []
  const variables = {
    A2UI_API_KEY: 'k',
    A2UI_SIGNING_KEY: ANSWERING.signingKey,
    A2UI_PUBLIC_URL: ANSWERING.publicUrl,
    A2UI_ANSWER_URL: answerUrl,
    A2UI_ANSWER_SECRET: answerSecret,
  }
  const worker = await startWorker(Object.entries(variables).flatMap((pair) => ['--var', pair.join(':')]))
  onTestFinished(() => worker.stop())
  const links = linksIn((await (await worker.post('/v1/render?format=email', expense, KEY)).json()).html)
  const pages = await Promise.all(
    Array.from({ length: 20 }, async (_, at) => (await fetch(worker.url + links[at % 2], posting(FILLED))).text()),
  )
  const count = (words) => pages.filter((page) => page.includes(words)).length
  expect([answers.length, count('Your answer is recorded'), count('already answered')]).toEqual([1, 1, 19])
})
