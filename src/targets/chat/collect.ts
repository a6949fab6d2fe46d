// Turns the resolved trees into elements that belong to neither service.
import { isValidElement } from 'preact'
import { chatFormOf } from '../../../catalog/chat/index.ts'
import { fieldOf } from '../../actions/fields.ts'
import type { ChatElement, ChatGroup, ChatService } from '../../define/chat.ts'
import type { ChatContext, ChatForm, ChatPart } from '../../define/chat-form.ts'
import { attributionOf } from '../../surface/attribution.ts'
import { actionsOf, flatten, type Node } from '../../surface/node.ts'
import { nodeOf } from '../../view/environment.ts'
import { childView } from '../../view/node-view.tsx'
import { nodeText } from '../../view/text.ts'
import { viewFailed } from '../../view/view-failed.ts'
import { commonContext, viewProps } from '../../view/view-input.ts'
import type { ChatNeeds } from '../needs.ts'
import { SPEAKERS } from '../text/index.ts'
import { chartOf } from './charts.ts'
import { buttonOf, inputOf } from './controls.ts'
import { aroundChildren, asButton, asInput } from './formless.ts'
import { imageOf } from './images.ts'
import { pictureOrText } from './pictures.ts'
import { type Place, reportLoss, SERVICE_NAMES, type Stored } from './place.ts'
import { settleInputs } from './unsent-inputs.ts'

/** A row's cell is one element, so several are put in a column. */
const asCell = (elements: ChatElement[]): ChatElement[] =>
  elements.length > 1 ? [{ type: 'group', kind: 'column', children: elements }] : elements

async function groupOf(place: Place, node: Node, { kind, children }: ChatGroup<ChatForm>): Promise<ChatElement[]> {
  if (kind !== 'row') {
    const inner = await elementsOf(place, node, children)
    return kind === 'card' && inner.length ? [{ type: 'group', kind, children: inner }] : inner
  }
  const cells: ChatElement[] = []
  for (const child of children) {
    const weight = nodeOf(child)?.weight
    cells.push(...asCell(await elementsOf(place, node, child)).map((cell) => (weight ? { ...cell, weight } : cell)))
  }
  return cells.length > 1
    ? [{ type: 'group', kind, children: cells }]
    : cells.flatMap(({ weight: _, ...only }) =>
        only.type === 'group' && only.kind === 'column' ? only.children : only,
      )
}

async function partOf(place: Place, node: Node, part: ChatPart): Promise<ChatElement[]> {
  const { budget } = place.job
  budget.spend('elements')
  switch (part.type) {
    case 'group':
      return groupOf(place, node, part)
    case 'text':
      return part.text.trim() ? [part] : []
    case 'facts':
      budget.spend('elements', part.facts.length)
      return part.facts.length ? [part] : []
    case 'table':
      budget.spend('elements', part.columns.length * (part.rows.length + 1))
      return part.columns.length ? [part] : []
    case 'chart':
      return chartOf(place, node, part)
    case 'image':
      return imageOf(place, node, part)
    case 'button':
      return [await buttonOf(place, node, part)]
    case 'field':
    case 'choice':
    case 'checkbox':
    case 'date':
    case 'slider':
      return [inputOf(place, node, part)]
    case 'divider':
    case 'raw':
      return [part]
    default:
      throw new TypeError('its `chat` form gave a part of no known type')
  }
}

/** One after another, so that the warnings and the limits fall in reading order. */
async function elementsOf(place: Place, node: Node, form: ChatForm): Promise<ChatElement[]> {
  if (!form) return []
  if (typeof form === 'string') return elementsOf(place, node, { type: 'text', text: form })
  if (Array.isArray(form)) {
    const lists: ChatElement[][] = []
    for (const item of form) lists.push(await elementsOf(place, node, item))
    return lists.flat()
  }
  const child = isValidElement(form) && nodeOf(form)
  if (child) return collectNode(place, child)
  const source = { surfaceId: place.card.surface.id, componentId: node.id }
  return (await partOf(place, node, form as ChatPart)).map((element) => ({ source, ...element }))
}

async function formOf(place: Place, node: Node): Promise<ChatForm> {
  const { card, service, texts } = place
  if (node.kind === 'cut' || node.kind === 'pending') return nodeText(node, texts)
  const context: ChatContext = {
    ...commonContext(node, texts),
    service,
    expanded: true,
    text(child) {
      const inner = nodeOf(child)
      return inner ? nodeText(inner, texts) : ''
    },
    warn: (message) => reportLoss(place, node, message),
  }
  const chat = node.component && chatFormOf(node.component)
  if (chat) return chat(viewProps(node, childView, undefined, card.readOnly), context)
  const view = place.views.get(node)
  const declared = fieldOf(node, card.surface)
  // An input that only the props tell of is better than the same one as text.
  if (view && (!declared || node.children.length || view.inputs.some(({ field }) => field?.keys?.includes(node.id))))
    return (await import('./view-parts.ts')).viewParts(place, node, view)
  const lacks = `${node.type} has no form for ${SERVICE_NAMES[service]}, so`
  const control = asInput(place, node) || asButton(place, node)
  if (control) {
    context.warn(`${lacks} it is a plain control. Give it \`chat\`.`)
    return control
  }
  if (!card.readOnly && actionsOf(node).length) context.warn(`${lacks} its actions cannot be used. Give it \`chat\`.`)
  if (!node.children.length) return (await pictureOrText(place, node, nodeText(node, texts))) as ChatPart
  context.warn(`${lacks} only its text and its children are shown. Give it \`chat\`.`)
  return aroundChildren(place, node, context)
}

async function collectNode(place: Place, node: Node): Promise<ChatElement[]> {
  try {
    return await elementsOf(place, node, await formOf(place, node))
  } catch (error) {
    place.texts.onViewError(node, error)
    return [{ type: 'text', text: `[${node.type}]` }]
  }
}

/** Every surface of a job, in reading order. A column is a group only as a row's cell, and no group is empty. */
export async function collectChat(job: ChatNeeds, service: ChatService): Promise<ChatElement[]> {
  const shared = {
    job,
    service,
    inputs: new Set<string>(),
    charts: new Set<object>(),
    pictures: new Map<string, Stored>(),
  }
  const lists: ChatElement[][] = []
  for (const card of job.cards) {
    const { surface, root, concealed, opensTurnOf } = card
    const viewText = flatten(root).some(({ component }) => component?.plainHtml && !component.text)
      ? (await import('../text/plain-html.ts')).plainViewText(job, card)
      : undefined
    const onViewError = (node: Node, error: unknown): void => viewFailed(job, surface.id, node, error)
    const texts = { regional: job.regional, open: job.options.open, concealed, expanded: true, viewText, onViewError }
    const views = flatten(root).some(({ component }) => component?.plainHtml && !chatFormOf(component))
      ? (await import('../controls/index.ts')).readViews(job, card)
      : new Map()
    const place = { ...shared, card, texts, views, answerPages: new Set<string>() }
    const elements = settleInputs(place, await collectNode(place, root))
    if (lists.length && (opensTurnOf || !job.turns)) lists.push([{ type: 'divider' }])
    const names = [opensTurnOf && job.regional.say(SPEAKERS[opensTurnOf]), attributionOf(surface)?.name].filter(Boolean)
    if (names.length) lists.push([{ type: 'text', text: names.join(' · '), subtle: true }])
    lists.push(elements)
  }
  return lists.flat()
}
