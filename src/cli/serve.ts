import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createAdaptorServer } from '@hono/node-server'
import * as z from 'zod'
import { buildApp } from '../../routes/app.ts'
import type { AppServices } from '../../routes/context.ts'
import { Archive } from '../../snapshots/archive.ts'
import { storeOnNode } from '../../snapshots/stores/directory.ts'
import { isLoopback } from '../assets/hosts.ts'
import { OPTIONS } from '../settings/options.ts'
import { defineCommand, UsageError } from './command.ts'
import { CONFIG_FLAGS, loadConfig } from './config.ts'
import { createPool, POOL_FLAGS } from './pool.ts'
import { prepareShutdown } from './shutdown.ts'
import { smallWorkHere } from './small-work.ts'

const SWEEP_INTERVAL_MS = 30_000
/** Longer than clients and load balancers keep an idle connection, or they would reuse one as it is closed. */
const KEEP_ALIVE_MS = 65_000

export const serve = defineCommand({
  usage: 'serve [flags]',
  summary: 'Serves the HTTP API.',
  flags: z.strictObject({
    port: z.int('a port from 0 to 65535').min(0).max(65_535).default(8787).describe('The port; 0 picks a free one'),
    host: z.string().default('127.0.0.1').describe('The address to listen on'),
    store: z.string().optional().describe('The folder for stored snapshots (default .a2ui-snapshots)'),
    strict: OPTIONS.strict,
    ...POOL_FLAGS,
    queue: z
      .int('a whole number from 0 to 100000')
      .min(0)
      .max(100_000)
      .default(256)
      .describe('Requests that may wait for a thread, before 503'),
    quiet: z.boolean().default(false).describe('Do not log requests'),
    ...CONFIG_FLAGS,
  }),
  async run(flags, positionals) {
    if (positionals.length) throw new UsageError(`serve takes only flags, not ${positionals[0]}.`)
    const loaded = await loadConfig(flags)
    const { config } = loaded
    const appConfig = flags.quiet ? { ...loaded.appConfig, log: false as const } : loaded.appConfig
    const archive = new Archive(storeOnNode(flags.store ?? appConfig.store))
    const exposed = !isLoopback(flags.host)
    const server = createAdaptorServer({ fetch: buildApp(() => services).fetch }) as Server
    server.keepAliveTimeout = KEEP_ALIVE_MS
    const shutDown = prepareShutdown(server)
    await once(server.listen(flags.port, flags.host), 'listening').catch(({ code }) => {
      throw new UsageError(
        `Cannot listen on ${flags.host}:${flags.port}: ${code === 'EADDRINUSE' ? 'the port is in use' : code}. Choose another --port or --host.`,
      )
    })
    // The pool starts after the port is open, so that a failure to listen leaves no thread running.
    const pool = createPool({ ...flags, lane: true }, loaded)
    const tasks = smallWorkHere(loaded, pool, flags.timeout)
    const services: AppServices = { appConfig, config, tasks, archive, isExposed: () => exposed }
    const { port } = server.address() as AddressInfo
    console.log(`a2ui-ssr is listening on http://${flags.host.includes(':') ? `[${flags.host}]` : flags.host}:${port}`)
    if (exposed && !appConfig.apiKey && !appConfig.public)
      console.error('warning: nothing will be rendered until A2UI_API_KEY or A2UI_PUBLIC is set.')

    archive.sweep()
    setInterval(() => archive.sweep(), SWEEP_INTERVAL_MS).unref()

    await Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')])
    await shutDown()
    await pool.close()
    return 0
  },
})
