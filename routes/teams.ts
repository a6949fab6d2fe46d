// The messaging endpoint of a Teams bot. It holds no secret of the bot's, so all that it says is in its response.
import { Hono } from 'hono'
import { parseBody, submittedInTeams } from '../src/actions/payload.ts'
import { isObject } from '../src/shared/json.ts'
import type { TeamsMessage } from '../src/targets/chat/teams/index.ts'
import { escapedLabel, textBlock } from '../src/targets/chat/teams/literal.ts'
import { answerer, type Recorded, type Refused, takePress, unverified, within } from './chat-answers.ts'
import { bodyOf, type Env } from './context.ts'
import { readerOf } from './reader.ts'
import { verifiedServiceUrl } from './teams-token.ts'

/** Teams may give up on a press after five seconds. */
const RESPOND_MS = 4000

const said = (text: string): object => ({
  statusCode: 200,
  type: 'application/vnd.microsoft.activity.message',
  value: escapedLabel(text),
})

/** Teams may put its own "try again" in place of an error's words, so what the person must mend is a message. */
const refused = ({ status, reason }: Refused): object =>
  status < 500
    ? said(reason)
    : { statusCode: 500, type: 'application/vnd.microsoft.error', value: { code: 'answer_not_taken', message: reason } }

function recorded({ line, at, message }: Recorded<TeamsMessage>): object {
  if (!message) return said(line)
  // Teams writes these in the reader's own time zone, and takes no fraction of a second.
  const time = at.toISOString().replace(/\.\d+/, '')
  const body = [
    ...message.card.body,
    textBlock(line, { weight: 'Bolder' }, { separator: true, spacing: 'Medium' }),
    { type: 'TextBlock', text: `{{DATE(${time}, SHORT)}} {{TIME(${time})}}`, isSubtle: true, spacing: 'None' },
  ]
  return { statusCode: 200, type: 'application/vnd.microsoft.card.adaptive', value: { ...message.card, body } }
}

export const teamsRoutes = new Hono<Env>().post('/v1/teams', async (c) => {
  const deadline = performance.now() + RESPOND_MS
  const serviceUrl = await verifiedServiceUrl(c)
  const activity = parseBody(new TextDecoder().decode(await bodyOf(c)))
  // In a bot's other channels, such as Web Chat, the sender chooses their own name.
  if (!isObject(activity) || activity.serviceUrl !== serviceUrl || activity.channelId !== 'msteams')
    throw unverified("The activity is not from Teams, or its serviceUrl is not its token's.")
  // A bot also hears of messages, new members and reactions.
  const submitted = submittedInTeams(activity)
  if (!submitted) return c.body(null, 200)

  const from = isObject(activity.from) ? activity.from : {}
  const by = answerer('teams', from.aadObjectId ?? from.id, from.name)
  const { say } = await readerOf(c, submitted.token)
  const pending: Refused = {
    status: 500,
    reason: say('Your answer is not confirmed yet. Press the button again in a moment.'),
  }
  const outcome = (await within(c, deadline - performance.now(), takePress(c, 'teams', activity, by, say))) ?? pending
  if (!('reason' in outcome)) return c.json(recorded(outcome))
  // After an Action.Submit, Teams reads only the status, and takes a 200 for success.
  return c.json(refused(outcome), activity.type === 'invoke' ? 200 : outcome.status)
})
