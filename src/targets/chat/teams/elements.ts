import type { ChatElement, ChatGroup, ChatImage } from '../../../define/chat.ts'
import type { Say } from '../../../words/say.ts'
import type { TeamsButton } from './absent-inputs.ts'
import type { CardElement } from './card.ts'
import { input } from './inputs.ts'
import { plainLabel } from './literal.ts'
import { prose } from './prose.ts'
import { columnWidths } from './row-widths.ts'
import { factSet, table } from './tables.ts'

/** Teams shows six actions in a set, and the official renderer five. */
const MAX_ACTIONS = 5
const THUMBNAIL_WIDTH = 96

function action({ label, primary, token, url, absent }: TeamsButton): CardElement {
  const look = { title: plainLabel(label) || '…', ...(primary && { style: 'positive' }) }
  if (token)
    return { type: 'Action.Submit', ...look, data: { a2uiToken: token, ...(absent?.length && { a2uiAbsent: absent }) } }
  return { type: 'Action.OpenUrl', ...look, url: url?.replaceAll('{', '%7B') }
}

function image({ url, alt, width, round }: ChatImage): CardElement[] {
  return [
    {
      type: 'Image',
      url: url.replaceAll('{', '%7B'),
      altText: plainLabel(alt),
      ...(width && { width: `${Math.ceil(width)}px` }),
      ...(round && { style: 'person' }),
    },
  ]
}

function row({ children }: ChatGroup, say: Say): CardElement[] {
  const shown = children.filter(({ type }) => type !== 'divider')
  // Beside words, a picture at its own size would squeeze them.
  const isGallery = shown.every(({ type }) => type === 'image')
  const cells = shown.map((cell) =>
    cell.type === 'image' && !isGallery ? { ...cell, width: Math.min(cell.width ?? Infinity, THUMBNAIL_WIDTH) } : cell,
  )
  const widths = columnWidths(cells)
  if (!widths) return stack(shown, say)
  const columns = cells
    .map((cell, index) => ({
      type: 'Column',
      width: widths[index],
      verticalContentAlignment: cells.every(({ type }) => type === 'group') ? undefined : 'Center',
      items: stack([cell], say),
    }))
    .filter(({ items }) => items.length)
  return columns.length ? [{ type: 'ColumnSet', columns }] : []
}

function group(element: ChatGroup, say: Say): CardElement[] {
  if (element.kind === 'row') return row(element, say)
  const items = stack(element.children, say)
  return element.kind === 'card' && items.length ? [{ type: 'Container', style: 'emphasis', items }] : items
}

function write(element: ChatElement, say: Say): CardElement[] {
  switch (element.type) {
    case 'text':
      return prose(element)
    case 'facts':
      return [factSet(element)]
    case 'table':
      return [table(element)]
    case 'image':
      return image(element)
    case 'button':
      return [{ type: 'ActionSet', actions: [action(element)] }]
    case 'group':
      return group(element, say)
    case 'raw':
      return element.elements as CardElement[]
    case 'divider':
      return []
    default:
      return input(element, say)
  }
}

/** A caption stays close to the text that it belongs to, and a heading or what follows buttons starts a new part. */
function spacingAbove(element: ChatElement, previous?: ChatElement): string | undefined {
  if (!previous) return undefined
  if (element.type === 'text' && element.subtle && previous.type === 'text' && !previous.subtle) return 'None'
  if (previous.type === 'text' && (previous.subtle || previous.level) && element.type === 'text') return undefined
  const startsPart =
    (element.type === 'text' && element.level) || (previous.type === 'button') !== (element.type === 'button')
  return startsPart ? 'Medium' : undefined
}

/** Elements one under another. Neighbouring buttons share a set, and a divider is the line above what follows it. */
export function stack(elements: ChatElement[], say: Say): CardElement[] {
  const items: CardElement[] = []
  let divided = false
  let actions: CardElement[] | undefined
  for (const [index, element] of elements.entries()) {
    if (element.type === 'button' && actions && actions.length < MAX_ACTIONS) {
      actions.push(action(element))
      continue
    }
    const written = write(element, say)
    actions = element.type === 'button' ? (written[0]?.actions as CardElement[]) : undefined
    divided ||= element.type === 'divider'
    const [first] = written
    if (!first) continue
    const spacing = divided ? 'Medium' : spacingAbove(element, elements[index - 1])
    items.push({ ...(spacing && { spacing }), ...(divided && { separator: true }), ...first })
    for (const item of written.slice(1)) items.push(item)
    divided = false
  }
  return items
}
