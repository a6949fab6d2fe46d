import { Hono } from 'hono'
import * as z from 'zod'
import { readActionWith } from '../src/actions/read.ts'
import { mayRender } from './access.ts'
import { bodyOf, type Env } from './context.ts'

const teamsData = z.looseObject({ a2uiToken: z.string() })

/** For /openapi.json. */
export const actionBody = z.union([
  z.object({
    token: z.string(),
    values: z
      .looseObject({})
      .optional()
      .describe('What was entered, by the id of each input. Any other key is refused'),
  }),
  z
    .looseObject({ type: z.literal('block_actions') })
    .describe("Slack's payload, which may also come form-encoded as `payload`"),
  z
    .looseObject({ value: z.union([teamsData, z.looseObject({ action: z.looseObject({ data: teamsData }) })]) })
    .describe("Teams' activity"),
])

export const actionRoutes = new Hono<Env>().post('/v1/actions', mayRender, async (c) =>
  c.json(await readActionWith(c.var.services.config, await bodyOf(c)), 200, { 'Cache-Control': 'no-store' }),
)
