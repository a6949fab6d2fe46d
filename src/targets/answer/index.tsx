// The answer page: a card as a form that needs no script, under a line that says where things stand.
import { DomUtils } from 'htmlparser2'
import type { VNode } from 'preact'
import { linkActions } from '../../actions/links.ts'
import { type Entries, OFFERED } from '../../answers/form-data.ts'
import type { CardRecord, Decision } from '../../answers/records.ts'
import { parseMarkup } from '../../document/parse.ts'
import type { Card } from '../../view/card.ts'
import { languageOf } from '../../words/index.ts'
import type { Say } from '../../words/say.ts'
import { readViews } from '../controls/index.ts'
import { surfaceMarkup, toMarkup } from '../html/markup.tsx'
import { pageAround } from '../html/page.tsx'
import type { ControlNeeds, PageNeeds } from '../needs.ts'
import { ANSWER_CSS, Banner, type BannerProps } from './banner.tsx'
import { makeSubmits, TOKEN_PREFIX } from './buttons.ts'
import { enableInputs } from './inputs.ts'

export interface PageState {
  decision?: Decision
  /** The decision was not made by this request. */
  isRepeat?: boolean
  /** What was posted, which is shown again. */
  entries?: Entries
  failures?: { field?: string; message: string }[]
  /** The host did not take the answer. */
  isUnsent?: boolean
}

export interface PageRequest {
  card: CardRecord
  /** The id of the link's token, and the `buttonKey` of its button. */
  id: string
  button: string
  state: PageState
}

type AnswerNeeds = PageNeeds & ControlNeeds

export const LINK = `${TOKEN_PREFIX}{token}`

function decidedBanner(
  { regional }: AnswerNeeds,
  { button, state: { isRepeat } }: PageRequest,
  decision: Decision,
): BannerProps {
  const { locale, timeZone = 'UTC', say } = regional
  const style = {
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  } as const
  const when = new Intl.DateTimeFormat(locale, { ...style, timeZone }).format(decision.at)
  const { label, by } = decision
  if (!isRepeat)
    return {
      tone: 'success',
      title: say('Your answer is recorded'),
      lines: [`${say('You chose “{label}” on {when}.', { label, when })} ${say('You can close this page.')}`],
    }
  const lines = [
    say(`“{label}” was chosen${by?.name ? ' by {name}' : ''} on {when}.`, { label, name: by?.name, when }),
    say(decision.button === button ? 'Nothing more was sent.' : 'That answer stands, and cannot be changed here.'),
  ]
  return { tone: 'warning', title: say('This was already answered'), lines }
}

function openBanner({ failures, isUnsent }: PageState, unplaced: string[], say: Say, label?: string): BannerProps {
  const press = label ? 'press “{label}”' : 'press a button'
  if (isUnsent)
    return {
      tone: 'danger',
      title: say('Your answer is not recorded yet'),
      lines: [`${say('It could not be delivered.')} ${say(`Wait a moment, and ${press} again.`, { label })}`],
    }
  if (failures)
    return {
      tone: 'danger',
      title: say('Your answer was not sent'),
      lines: [
        ...new Set(unplaced),
        say(`Correct ${unplaced.length ? 'that' : 'what is marked'}, and ${press} again.`, { label }),
      ],
    }
  return {
    tone: 'info',
    title: say('Confirm your answer'),
    lines: [say(`Nothing is sent until you ${press}.`, { label })],
  }
}

async function formOf(job: AnswerNeeds, card: Card, request: PageRequest): Promise<[VNode, BannerProps]> {
  const views = readViews(job, card)
  await linkActions(job)
  card.scriptless = true
  const root = parseMarkup(surfaceMarkup(job, card, { target: 'html', idPrefix: 'a2ui-0', traced: true }))
  const { offered, unplaced } = enableInputs(job, card, root, views, request.state)
  const hasChosen = makeSubmits(root, card, job.sealed.tokens, request)
  const form = (
    // The browser's own checks would hold back a Reject for a field that only Approve reads.
    <form class="a2ui-answer" method="post" noValidate>
      {/* Enter presses a form's first button, wherever the chosen one stands. */}
      <button type="submit" class="a2ui-answer-default" disabled={!hasChosen} tabIndex={-1} aria-hidden="true" />
      {offered.map((name) => (
        <input type="hidden" name={OFFERED} value={name} />
      ))}
      <div dangerouslySetInnerHTML={{ __html: DomUtils.getOuterHTML(root, { encodeEntities: 'utf8' }) }} />
    </form>
  )
  const label = hasChosen ? request.card.labels[request.button] : undefined
  return [form, openBanner(request.state, unplaced, job.regional.say, label)]
}

export async function answerPage(job: AnswerNeeds, request: PageRequest): Promise<string> {
  const { decision } = request.state
  const [card] = job.cards as [Card]
  const [form, banner] = decision
    ? [undefined, decidedBanner(job, request, decision)]
    : await formOf(job, card, request)
  const content = form
    ? toMarkup(form)
    : surfaceMarkup(job, { ...card, scriptless: true }, { target: 'html', idPrefix: 'a2ui-0' })
  const head = <style dangerouslySetInnerHTML={{ __html: ANSWER_CSS }} />
  const lang = languageOf(job.regional.locale, job.config.messages)
  return pageAround(job, toMarkup(<Banner {...banner} theme={job.theme} lang={lang} />) + content, head)
}
