import { Hono } from 'hono'
import * as z from 'zod'
import { writerOf } from '../src/render/envelope.ts'
import { FORMATS } from '../src/render/formats.ts'
import { OPTIONS } from '../src/settings/options.ts'
import { mayRender } from './access.ts'
import { renderAndStore } from './chat-pictures.ts'
import { bodyOf, type Env, queryOf, taskContext } from './context.ts'
import { pagePolicy } from './policy.ts'

export const renderQuery = z.strictObject({
  format: z.enum(FORMATS).default('json').describe('What to render'),
  ...OPTIONS,
})

export const validateQuery = z.strictObject({ until: OPTIONS.until, surface: OPTIONS.surface })

export const renderRoutes = new Hono<Env>()
  .post('/v1/render', mayRender, async (c) => {
    const { format, ...options } = queryOf(c, renderQuery)
    const result = await renderAndStore(c, format, options)
    const { contentType, toBody } = writerOf(format, options.envelope)
    if (contentType.startsWith('text/html')) c.header('Content-Security-Policy', pagePolicy(c, options.hydrate))
    return c.body(toBody(result), 200, { 'Content-Type': contentType, 'A2UI-Warnings': String(result.warnings.length) })
  })
  .post('/v1/validate', mayRender, async (c) =>
    c.json(await c.var.services.tasks.validate(taskContext(c), await bodyOf(c), queryOf(c, validateQuery))),
  )
