// Buttons get their tokens and inputs their names. What cannot be used is shown as text.

import { type Field, fieldName, fieldOf } from '../../actions/fields.ts'
import { linkOf, unsealedLink } from '../../actions/links.ts'
import { TOKEN } from '../../actions/placeholders.ts'
import { onlyOpens, readsSecret, sealAction } from '../../actions/seal.ts'
import type { ChatElement, ChatFacts, ChatInputElement, ChatText } from '../../define/chat.ts'
import type { ChatButtonPart, ChatInputPart } from '../../define/chat-form.ts'
import type { Action } from '../../define/props.ts'
import { safeLink } from '../../shared/safe-urls.ts'
import { ActionRef, type Node } from '../../surface/node.ts'
import { origins } from '../../view/button-address.ts'
import { type Place, reportLoss } from './place.ts'

/** Slack's limit for a button's value. Teams limits only the whole card, which several buttons must share. */
const TOKEN_LENGTHS = { slack: 2_000, teams: 8_000 }
const OPTION_LENGTH = 75

/** The field of each input that was read from a view. Any other input is its component's only one. */
export const viewFields = new WeakMap<ChatInputPart, Field>()

/** An action for a button that no form gave. */
export function actionFor(node: Node, ref: ActionRef): Action {
  const action: Action = { href: ref.href, inert: ref.inert, run() {} }
  origins.set(action, { node, action: ref })
  return action
}

export async function buttonOf(place: Place, drawnBy: Node, part: ChatButtonPart): Promise<ChatElement> {
  const { job, card, service } = place
  const { action, primary } = part
  const label = part.label.replace(/\s+/g, ' ').trim()
  const button = { type: 'button', label, primary } as const
  const words = { type: 'text', text: `[${label}]`, subtle: true } as const
  // It is switched off in every format, and the allowlist has given its own warning.
  if (action?.inert || (card.readOnly && !action?.href)) return words
  const href = action?.href && safeLink(action.href)
  if (href) return { ...button, url: href }
  const { node = drawnBy, action: ref } = origins.get(action as Action) ?? {}
  if (!(ref instanceof ActionRef) || action?.href) {
    reportLoss(place, node, 'A button that has nothing to send or open is shown as text. Give it an action.')
    return words
  }
  if (onlyOpens(job, card, node)) return words
  const needsSecret = readsSecret(job, card, node, ref)
  // With `sendDataModel`, every action takes what is typed in an obscured field.
  const takesSecret = needsSecret || (card.surface.sendDataModel && card.concealed.length > 0)
  const cannotSubmit = service === 'teams' && job.options.teamsWebhook
  if (job.options.link?.match(TOKEN) && (takesSecret || cannotSubmit)) {
    const url = await linkOf(job, card, node, ref)
    if (url) {
      place.answerPages.add(url)
      return { ...button, url }
    }
  }
  if (service === 'slack' && needsSecret) {
    const url = unsealedLink(job, ref)
    const outcome = `${url ? 'opens `link` with no token' : 'is shown as text'}. Set up the answer page, or give a \`link\` with {token}.`
    reportLoss(place, node, `Slack cannot ask for the secret that this button's action reads, so it ${outcome}`)
    return url ? { ...button, url } : words
  }
  const sealed = await sealAction(job, card, node, ref, TOKEN_LENGTHS[service])
  if (sealed) return { ...button, ...sealed }
  const url = unsealedLink(job, ref)
  reportLoss(
    place,
    node,
    url
      ? 'A button with no token opens `link`, and does not send its action.'
      : 'A button with no token is shown as text. Give `link` an address where it can be answered.',
  )
  return url ? { ...button, url } : words
}

function shownValue(input: ChatInputPart, concealed: boolean): string {
  switch (input.type) {
    case 'field':
      return concealed || (input.kind === 'secret' && input.value) ? '••••••••' : input.value
    case 'choice':
      return input.options.flatMap(({ label, selected }) => (selected ? label : [])).join(', ')
    case 'date':
      return [input.date, input.time].filter(Boolean).join(' ')
    default:
      return String(input.value)
  }
}

export function asText(input: ChatInputPart, concealed: boolean): ChatFacts | ChatText {
  if (input.type === 'checkbox') return { type: 'text', text: `${input.value ? '☑\uFE0E' : '☐'} ${input.label}` }
  const value = shownValue(input, concealed) || '–'
  return input.label ? { type: 'facts', facts: [{ label: input.label, value }] } : { type: 'text', text: value }
}

/** Teams joins the chosen values with commas, and Slack refuses one that is empty or long. */
const carriedValue = (value: string, index: number): string =>
  !value || value.length > OPTION_LENGTH || /^#|,/.test(value) ? `#${index}` : value

export function inputOf(place: Place, node: Node, part: ChatInputPart): ChatElement {
  const field = viewFields.get(part)
  const concealed = field ? Boolean(field.secret) : place.card.concealed.includes(node.key)
  if (place.card.readOnly || (part.type === 'choice' && !part.options.length)) return asText(part, concealed)
  const isSecret = part.type === 'field' && (concealed || part.kind === 'secret')
  const name = field?.name ?? fieldName(node, place.job.cards.indexOf(place.card))
  if (place.inputs.has(name)) {
    reportLoss(place, node, 'Another input of this message has the same name, so this one is shown as text.')
    return asText(part, concealed)
  }
  place.inputs.add(name)
  if (node.component?.chat && !fieldOf(node, place.card.surface))
    reportLoss(place, node, `An entry in ${node.type} is not sent. Give it a bound \`value\` and a \`checks\` prop.`)
  const input: ChatInputElement = { ...part, name }
  if (input.type === 'field' && isSecret) return { ...input, kind: 'secret', value: '' }
  if (input.type !== 'choice') return input
  place.job.budget.spend('elements', input.options.length)
  const options = input.options.map((option, index) => ({ ...option, value: carriedValue(option.value, index) }))
  return { ...input, options }
}
