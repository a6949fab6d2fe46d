// Where action buttons lead, in an email, a PDF or a stored page.
import type { Needs } from '../settings/needs.ts'
import { safeLink } from '../shared/safe-urls.ts'
import { ActionRef, actionsOf, flatten, type Node } from '../surface/node.ts'
import type { ActionLink } from '../view/button-address.ts'
import type { Card } from '../view/card.ts'
import { nodeText } from '../view/text.ts'
import { ACTION, TOKEN } from './placeholders.ts'
import type { SealNeeds } from './seal.ts'
import { eventName, sealAction } from './seal.ts'
import { type Press, viewControls } from './view-controls.ts'

export type LinkNeeds = SealNeeds & Needs<never, 'link'>

/** Web servers commonly refuse a request line of more than 8 KB. */
const MAX_ADDRESS = 8_000

/** Unlike `encodeURIComponent`, this takes half a surrogate pair. A name of only dots would climb the path. */
const escaped = (name: string): string =>
  /^\.\.?$/.test(name)
    ? '_'
    : String(new URLSearchParams({ n: name }))
        .slice(2)
        .replaceAll('+', '%20')

/** The `link` option for one action, unless it needs a token. */
export const unsealedLink = ({ options: { link } }: LinkNeeds, action: ActionRef): string | undefined =>
  link && !link.match(TOKEN) ? safeLink(link.replace(ACTION, escaped(eventName(action) ?? ''))) : undefined

/** The `link` option for one action, with its token if the option asks for one. */
export async function linkOf(job: LinkNeeds, card: Card, node: Node, action: ActionRef): Promise<string | undefined> {
  const name = eventName(action)
  const named = (job.options.link ?? '').replace(ACTION, escaped(name ?? ''))
  if (!named.match(TOKEN)) return name === undefined ? undefined : safeLink(named)
  const sealed = await sealAction(job, card, node, action, MAX_ADDRESS - named.length)
  return sealed && safeLink(named.replace(TOKEN, sealed.token))
}

function labelOf(job: LinkNeeds, { concealed }: Card, node: Node): string | undefined {
  const words = nodeText(node, { regional: job.regional, open: [], concealed, expanded: false, onViewError() {} })
  return /^\[(.{1,80})\]$/.exec(words)?.[1]
}

/** What a node's buttons were seen to send, and then its other actions. */
function pressesOf(node: Node): Press[] {
  const seen = viewControls.get(node)?.presses.filter((press) => press !== undefined) ?? []
  const others = actionsOf(node).filter(({ wire }) => !seen.some(({ action }) => action.wire === wire))
  return [...seen, ...others.map((action) => ({ node, action, label: '' }))]
}

/** Each action of a card, with the words on its button or else its event's name. */
export const labelledPresses = (job: LinkNeeds, card: Card): Press[] =>
  flatten(card.root)
    .flatMap(pressesOf)
    .map(({ node, action, label }) => ({
      node,
      action,
      label: label || labelOf(job, card, node) || (eventName(action) ?? '').replace(/\s+/g, ' '),
    }))

async function linkDrawing(job: LinkNeeds, card: Card): Promise<string[]> {
  const addresses = new Map<ActionRef, string | undefined>()
  const lines: string[] = []
  for (const { node, action, label } of labelledPresses(job, card)) {
    if (action.inert || action.href || addresses.has(action)) continue
    const address = await linkOf(job, card, node, action)
    addresses.set(action, address)
    if (address) lines.push(`${label}: ${address}`)
  }
  const link: ActionLink = ({ node, action }) => {
    if (action instanceof ActionRef) return addresses.get(action)
    if (node)
      job.diagnostics.report(
        'action_not_sealed',
        `A button of ${node.type} has no link, since its action cannot be told. Have its click send one action at once, or give that action's prop a label beside it, as \`buyAction\` and \`buyLabel\`.`,
        { surfaceId: card.surface.id, componentId: node.id },
      )
    return undefined
  }
  card.link = link
  return lines
}

/**
 * Gives each drawing its `link`. Views cannot wait for a cipher, so every token is sealed before they run.
 * Returns the links as lines of text.
 */
export async function linkActions(job: LinkNeeds): Promise<string[]> {
  const { link: template } = job.options
  if (!template) return []
  const cards = job.cards.filter(({ readOnly }) => !readOnly)
  if (!template.match(TOKEN) && !template.match(ACTION)) {
    const address = safeLink(template)
    for (const card of cards) card.link = () => address
    return address && cards.length ? [address] : []
  }
  const lines: string[] = []
  for (const card of cards) lines.push(...(await linkDrawing(job, card)))
  return lines
}
