import { expect, onTestFinished, test } from 'vitest'
import { hello } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

test('the server reads its settings from the environment', async () => {
  const server = await startNode([], { env: { A2UI_API_KEY: 'k', A2UI_STRICT: '1' } })
  onTestFinished(() => server.stop())
  expect((await server.post('/v1/render', hello)).status).toBe(401)
  expect((await server.post('/v1/render?strict=false', [hello[1]], { authorization: 'Bearer k' })).status).toBe(422)
})
