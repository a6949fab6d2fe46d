// `wrangler dev` puts a proxy before the Worker, so workerd is started here with only the settings of each wrangler.toml.
import { EventEmitter, once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { Miniflare } from 'miniflare'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { unstable_readConfig } from 'wrangler'
import { hello } from '../support/messages.ts'
import { ROOT } from '../support/processes.ts'
import { DIST, workerModules } from '../support/worker-modules.ts'

/** Holds the drawing at its first font until the client has left, and tells the test what came of it. */
const WATCHER = `
import app from './worker.js'
export default {
  fetch(request, env, context) {
    const tell = (event, body) => env.TEST.fetch('http://test/' + event, { method: 'POST', body })
    // workerd ends a request that has no timer or I/O to wait for.
    const alive = setInterval(() => {}, 1000)
    const left = new Promise((resolve) => request.signal.addEventListener('abort', resolve)).then(() => clearInterval(alive))
    const ASSETS = { fetch: (url) => tell('drawing', '').then(() => left).then(() => env.ASSETS.fetch(url)) }
    const work = Promise.resolve(app.fetch(request, { ...env, ASSETS }, context))
    context.waitUntil(work.then(async (response) => tell('done', await response.clone().text())))
    return work
  },
}`

let modules: any[]
beforeAll(async () => {
  modules = await workerModules(WATCHER)
})

test.each(['.', 'examples/catalog'])(
  'with the wrangler.toml in %s, a client that leaves stores nothing',
  async (folder) => {
    const config = unstable_readConfig({ config: join(ROOT, folder, 'wrangler.toml') })
    const events = new EventEmitter()
    const workerd = new Miniflare({
      compatibilityDate: config.compatibility_date,
      compatibilityFlags: config.compatibility_flags,
      modulesRoot: DIST,
      modules,
      r2Buckets: ['SNAPSHOTS'],
      serviceBindings: {
        ASSETS: ({ url }) => new Response(readFileSync(join(DIST, 'assets', new URL(url).pathname))),
        async TEST(told) {
          events.emit(new URL(told.url).pathname, await told.text())
          return new Response()
        },
      },
      host: '127.0.0.1',
      cf: false,
      unsafeDirectSockets: [{ host: '127.0.0.1' }],
    })
    onTestFinished(() => workerd.dispose())
    const url = new URL('/v1/snapshots', await workerd.unsafeGetDirectURL())
    const client = request(url, { method: 'POST' }).on('error', () => {})
    client.end(JSON.stringify(hello))
    await once(events, '/drawing')
    // workerd takes a plain close for the end of the body, and goes on to answer.
    client.socket.resetAndDestroy()
    const [outcome] = await once(events, '/done')
    expect(JSON.parse(outcome).error.code).toBe('request_aborted')
    expect((await (await workerd.getR2Bucket('SNAPSHOTS')).list()).objects).toEqual([])
  },
)
