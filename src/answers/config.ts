import type { ReceivedAction } from '../actions/read.ts'

/** Who pressed a button, as a chat service tells it. */
export interface Answerer {
  service: 'slack' | 'teams'
  id: string
  name?: string
}

export type Answer = ReceivedAction & { by?: Answerer }

export interface AnswerConfig {
  /** Takes each answer. If it rejects, the answer is not recorded, and the person is asked to try again. */
  onAnswer?(answer: Answer): unknown
  /** Or each answer is posted here, signed as Standard Webhooks specifies. A 2xx records it. */
  answerUrl?: string
  /** The secret for that signature: `whsec_` and then base64. */
  answerSecret?: string
  /** Lets `/v1/slack` verify Slack's requests. */
  slackSigningSecret?: string
  /** Lets `/v1/teams` verify Teams' tokens, whose audience it is. */
  teamsAppId?: string
  /** Where the app is reached from outside, for the URLs that it hands out. The default is the request's own. */
  publicUrl?: string
}

export interface AnswerSettings {
  hasReceiver: boolean
  /** Teams' presses go to `/v1/teams`. */
  hasTeamsRoute: boolean
  /** The answer page, as the option `link`. */
  link?: string
}

const ANSWER_PATH = '/v1/answer/{token}'

export const leadsToAnswerPage = (link = ''): boolean => link.includes(ANSWER_PATH)

export function resolveAnswers(
  { onAnswer, answerUrl, answerSecret, teamsAppId, publicUrl }: AnswerConfig,
  hasKey: boolean,
): AnswerSettings {
  if (onAnswer && answerUrl)
    throw new Error('Give `onAnswer` or `answerUrl` (A2UI_ANSWER_URL), not both: an answer has one receiver.')
  if (answerUrl && !(URL.canParse(answerUrl) && /^https?:/.test(answerUrl)))
    throw new Error('`answerUrl` (A2UI_ANSWER_URL) must be an absolute http or https URL.')
  if (answerUrl && !/^whsec_(?=.{32})([A-Za-z\d+/]{4})*([A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/.test(answerSecret ?? ''))
    throw new Error(
      '`answerUrl` needs `answerSecret` (A2UI_ANSWER_SECRET): whsec_ and then 24 or more random bytes in base64, as from `echo whsec_$(openssl rand -base64 32)`.',
    )
  const hasReceiver = Boolean(onAnswer ?? answerUrl)
  return {
    hasReceiver,
    hasTeamsRoute: Boolean(teamsAppId),
    link: hasReceiver && hasKey && publicUrl ? publicUrl.replace(/\/+$/, '') + ANSWER_PATH : undefined,
  }
}
