import * as z from 'zod'
import { redrawnWith } from '../../../settings/needs.ts'
import { clip } from '../../../shared/diagnostics.ts'
import { diagnosticsSchema } from '../../../shared/diagnostics-schema.ts'
import type { ChatNeeds } from '../../needs.ts'
import { drawText } from '../../text/index.ts'
import { collectChat } from '../collect.ts'
import { picturesSchema } from '../pictures-schema.ts'
import { writeBlocks } from './blocks.ts'
import { fitBlocks } from './fit.ts'
import { LIMITS } from './limits.ts'

/** The arguments of `chat.postMessage`. Its types name nothing of `@slack/types`, so a caller need not install that. */
export interface SlackMessage {
  /** For notifications and screen readers: the start of the text form, escaped. */
  text: string
  blocks: { type: string; block_id?: string }[]
}

export const slackSchema = (): z.ZodType =>
  z.object({
    text: z.string(),
    blocks: z.array(z.looseObject({ type: z.string() })).describe('Block Kit blocks'),
    pictures: picturesSchema(),
    warnings: diagnosticsSchema(),
  })

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }
/** Slack has no escape for its marks of emphasis, so characters that look like them stand in. */
const LOOKALIKES: Record<string, string> = { '*': '∗', _: 'ˍ', '~': '∼', '`': 'ˋ' }

export function notificationText(text: string): string {
  const escaped = clip(text, LIMITS.notification)
    .replace(/[&<>]/g, (character) => ENTITIES[character] as string)
    // A mark within a word or before a space opens nothing, but a fence of backticks does.
    .replace(/(?<![\p{L}\p{N}])[*_~](?=\S)|`/gu, (mark) => LOOKALIKES[mark] as string)
    // With `link_names`, Slack would make a mention of a bare `@here`.
    .replace(/(?<![a-z\d])[@#](?=[\p{L}\p{N}])/giu, '$&\u2060')
  return clip(escaped, LIMITS.notification).replace(/&\w*…$/, '…')
}

export async function drawSlack(job: ChatNeeds): Promise<SlackMessage> {
  const { report } = job.diagnostics
  const { say } = job.regional
  const { blocks, own } = writeBlocks(await collectChat(job, 'slack'), job.regional, report)
  return {
    text: notificationText((await drawText(redrawnWith(job, {}), true)) || say('Agent message')),
    blocks: fitBlocks(blocks, own, (message) => report('chat_loss', message), say),
  }
}
