import type { Context } from 'hono'
import { basePath } from 'hono/route'
import type * as z from 'zod'
import type { Archive } from '../snapshots/archive.ts'
import type { CardRecord } from '../src/answers/records.ts'
import type { ResolvedConfig } from '../src/settings/config.ts'
import { parseTextOptions } from '../src/settings/options.ts'
import { type Bytes, readStream } from '../src/shared/bytes.ts'
import { A2uiError } from '../src/shared/diagnostics.ts'
import { enforce } from '../src/shared/limits.ts'
import type { Timings } from '../src/shared/timing.ts'
import type { AppConfig } from './app-config.ts'
import { clientGone, type TaskContext, type Tasks } from './tasks.ts'

/** What the routes need from the runtime that they are in. */
export interface AppServices {
  appConfig: AppConfig
  config: ResolvedConfig
  tasks: Tasks
  archive: Archive
  /** A Worker with no bucket, whose archive refuses everything. */
  lacksStore?: boolean
  /** Whether the request could have come from another machine. */
  isExposed(c: Context): boolean
}

export interface Env {
  Variables: {
    services: AppServices
    timings: Timings
    base: string
    errorCode?: string
    /** Its callers are people, so an error is a page unless JSON is asked for. */
    isAnswerPage?: boolean
  }
}

export type AppContext = Context<Env>

/** The app's own address, with the path that it is mounted at. */
export const baseUrl = (c: Context, { publicUrl }: AppConfig): string =>
  (publicUrl ?? new URL(c.req.url).origin + basePath(c)).replace(/\/+$/, '')

export const assetsUrl = (c: AppContext): string => c.var.services.config.assetsUrl ?? `${c.var.base}/assets`

export const taskContext = (c: AppContext): TaskContext => ({
  assetsUrl: assetsUrl(c),
  keepsCards: !c.var.services.lacksStore,
  timings: c.var.timings,
  signal: c.req.raw.signal,
})

/** A link must work from the moment that it is handed out. */
export async function saveCards(c: AppContext, cards: CardRecord[]): Promise<void> {
  for (const card of cards) await c.var.services.archive.saveCard(card)
}

export const runtimeUrl = (c: AppContext): string => c.var.services.config.clientUrl ?? `${assetsUrl(c)}/client.js`

export const queryOf = <Schema extends z.ZodObject>(c: AppContext, schema: Schema): z.output<Schema> =>
  parseTextOptions(schema, c.req.queries())

async function readBody(c: AppContext, inputCount: number): Promise<Bytes> {
  const { limits } = c.var.services.config
  const declared = c.req.header('content-length')
  const check = (total: number): void => {
    enforce(limits, 'bodyBytes', total / inputCount)
    // A body of several inputs is parsed whole, with nothing passed over.
    if (inputCount > 1) enforce(limits, 'messageBytes', total / inputCount)
  }
  if (declared === undefined) return readStream(c.req.raw.body, (_, total) => check(total))
  check(Number(declared))
  return new Uint8Array(await c.req.arrayBuffer())
}

/** The body's bytes, whatever its content type. Reading stops at the limit, which a body of several inputs gets once for each. */
export async function bodyOf(c: AppContext, inputCount = 1): Promise<Bytes> {
  // A body that a host app's middleware has used up is the operator's mistake, and stays a failure of the server.
  const wasUsed = c.req.raw.bodyUsed
  const bytes = await readBody(c, inputCount).catch((error) => {
    throw error instanceof A2uiError || wasUsed ? error : clientGone(error)
  })
  if (c.req.raw.signal.aborted) throw clientGone()
  return bytes
}
