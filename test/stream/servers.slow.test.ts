import { expect, onTestFinished, test } from 'vitest'
import { hello, text, update } from '../support/messages.ts'
import { startNode, startWorker } from '../support/processes.ts'
import { all, eventsIn, nextSurface, openSource } from '../support/streams.ts'

test.each([
  ['Node', startNode, 2 ** 23],
  ['workerd', startWorker, 2 ** 21],
])('%s answers while the body is still open', async (_, start, bodyBytes) => {
  const server = await start()
  onTestFinished(() => server.stop())
  async function open() {
    const source = openSource()
    source.send(...hello)
    const request = { method: 'POST', body: source.body, duplex: 'half' }
    const events = eventsIn(await fetch(`${server.url}/v1/stream`, request))
    expect((await nextSurface(events)).html).toContain('Hello')
    return { source, events }
  }

  const whole = await open()
  whole.source.send(update([text('root', 'Later')]))
  expect((await nextSurface(whole.events)).html).toContain('Later')
  whole.source.close()
  expect(await all(whole.events)).toEqual([{ event: 'done', data: { warnings: [] } }])

  const large = await open()
  // Only just over the limit: an answer that ends while much is still being uploaded can be lost with the connection.
  large.source.send(' '.repeat(bodyBytes))
  large.source.close()
  expect(await all(large.events)).toMatchObject([{ event: 'error', data: { error: { code: 'limit_exceeded' } } }])

  await (await open()).events.return(undefined)
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200)
})
