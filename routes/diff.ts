import { Hono } from 'hono'
import * as z from 'zod'
import { diffOptions } from '../snapshots/diff/options.ts'
import { checkDepth } from '../src/input/depth.ts'
import type { Input } from '../src/input/processor.ts'
import { FORMAT_TABLE } from '../src/render/formats.ts'
import { A2uiError } from '../src/shared/diagnostics.ts'
import { parseJson } from '../src/shared/json.ts'
import { mayRender } from './access.ts'
import { type AppContext, bodyOf, type Env, queryOf, taskContext } from './context.ts'

export const diffQuery = diffOptions.extend({
  format: z.enum(['json', 'png']).default('json').describe('The changes, or a picture of them'),
})

const side = z
  .union([z.string(), z.array(z.unknown()), z.looseObject({})])
  .describe("An agent's output: its text, or its JSON")

export const diffBody = z.object({ before: side, after: side })

async function sidesOf(c: AppContext): Promise<Record<'before' | 'after', Input>> {
  const bytes = await bodyOf(c, 2)
  let sides: z.output<typeof diffBody>
  try {
    sides = diffBody.parse(parseJson(new TextDecoder('utf-8', { fatal: true }).decode(bytes)))
  } catch (cause) {
    const problem =
      cause instanceof z.ZodError
        ? `has no usable \`${cause.issues[0]?.path.join() || 'before'}\``
        : 'is not JSON in UTF-8'
    const message = `The body ${problem}. Send {"before": …, "after": …}, each an agent's output as text or as JSON.`
    throw new A2uiError(400, 'invalid_body', message, { cause })
  }
  // Copying an input to a thread recurses, so one that is nested too deeply is refused first.
  for (const input of Object.values(sides)) checkDepth(input, c.var.services.config.limits)
  return sides
}

export const diffRoutes = new Hono<Env>().post('/v1/diff', mayRender, async (c) => {
  const { format, ...options } = queryOf(c, diffQuery)
  const request = { ...(await sidesOf(c)), options, picture: format === 'png' }
  const { png, ...result } = await c.var.services.tasks.diff(taskContext(c), request)
  c.header('A2UI-Warnings', String(result.warnings.length))
  return png ? c.body(png, 200, { 'Content-Type': FORMAT_TABLE.png.contentType }) : c.json(result)
})
