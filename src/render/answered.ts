// Draws a stored card again: as the answer page, or read-only for a chat message.
import type { CardRecord, Decision } from '../answers/records.ts'
import type { ResolvedConfig } from '../settings/config.ts'
import type { JsonObject } from '../shared/json.ts'
import { answerPage, LINK, type PageRequest } from '../targets/answer/index.tsx'
import { definitionOf, type Results } from './formats.ts'
import { createJob, type Job, resolveOrRefuse } from './job.ts'
import { prepareViews } from './prepare-views.ts'

async function jobOf(
  config: ResolvedConfig,
  { id, expires, index, surface, options }: CardRecord,
  decision?: Decision,
): Promise<Job> {
  const { version, createSurface } = surface.messages[0] as { version: string; createSurface: JsonObject }
  const entries = (decision?.writes ?? []).map((write) => ({
    version,
    updateDataModel: { surfaceId: createSurface.surfaceId, ...write },
  }))
  // A theme may have been renamed since, and that must not cost an answer.
  const theme = config.themes.has(options.theme ?? '') ? options.theme : undefined
  const job = createJob(
    { ...config, strict: false },
    { ...options, theme, readOnly: Boolean(decision), link: decision ? undefined : LINK },
  )
  job.earlier = [{ ...surface, messages: [...surface.messages, ...entries] }]
  resolveOrRefuse(job, { messages: [], turns: [] })
  await prepareViews(job)
  for (const card of job.cards) card.sent = { id, expires, index }
  return job
}

export const drawAnswerPage = async (config: ResolvedConfig, request: PageRequest): Promise<string> =>
  answerPage(await jobOf(config, request.card, request.state.decision), request)

export async function drawAnsweredCard<Name extends 'slack' | 'teams'>(
  config: ResolvedConfig,
  format: Name,
  card: CardRecord,
  decision: Decision,
): Promise<Results[Name]> {
  const job = await jobOf(config, card, decision)
  return { ...(await definitionOf(format).draw(job)), warnings: job.diagnostics.list } as Results[Name]
}
