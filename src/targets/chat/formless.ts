// What stands for a component that gives no form, short of a picture.
import { fieldOf } from '../../actions/fields.ts'
import type { ChatContext, ChatForm } from '../../define/chat-form.ts'
import { isObject, toText } from '../../shared/json.ts'
import { actionsOf, Node } from '../../surface/node.ts'
import { defaultText } from '../../view/default-text.ts'
import { nodeOf } from '../../view/environment.ts'
import { childView } from '../../view/node-view.tsx'
import { nodeText } from '../../view/text.ts'
import { viewProps } from '../../view/view-input.ts'
import { actionFor } from './controls.ts'
import type { Place } from './place.ts'

const LONGEST_LABEL = 40

/** A component with one action and a few words is taken for a button, so that it can still be answered. */
export function asButton({ texts }: Place, node: Node): ChatForm {
  const [ref, ...others] = actionsOf(node)
  if (
    !ref ||
    others.length ||
    'value' in node.parsed ||
    node.children.some(({ layout }) => !layout.bare && layout.kind !== 'icon')
  )
    return undefined
  if (node.children.some(({ children }) => children.length)) return undefined
  const label = nodeText(node, texts).replace(/^\[(.*)\]$/, '$1')
  if (!label || label.length > LONGEST_LABEL || label.includes('\n')) return undefined
  return { type: 'button', label, action: actionFor(node, ref) }
}

/** An input whose entry a token can carry becomes the service's nearest one. */
export function asInput({ card }: Place, node: Node): ChatForm {
  const field = node.children.length ? undefined : fieldOf(node, card.surface)
  if (!field) return undefined
  const { props, parsed, component } = node
  const label = toText(props.label ?? node.accessibility?.label ?? '')
  if (field.kind === 'boolean') return { type: 'checkbox', label, value: props.value === true }
  if (field.options) {
    const given = (props.options ?? props.items) as unknown[]
    const chosen = new Set([props.value].flat().map(toText))
    const options = field.options.map((value, index) => {
      const option = given[index]
      return { label: (isObject(option) && toText(option.label)) || value, value, selected: chosen.has(value) }
    })
    return { type: 'choice', label, multiple: Boolean(field.several), options }
  }
  if (!/^(text|numeral|number)$/.test(field.kind) || typeof props.value === 'object') return undefined
  const isSecret = component?.secrets?.(parsed).length || props.variant === 'obscured' || props.type === 'password'
  const kind = isSecret ? 'secret' : field.kind === 'text' ? 'text' : 'number'
  return { type: 'field', kind, label, value: toText(props.value) }
}

/** A container's own words, with each child where its text would have been. */
export function aroundChildren({ texts }: Place, node: Node, context: ChatContext): ChatForm {
  const { component, children } = node
  if (!component) {
    const alone = Object.assign(new Node(node.key, node.id, node.scope), node, { children: [] })
    return [nodeText(alone, texts), children.map(childView)]
  }
  // Random, so that no text of the agent's can pass for it.
  const mark = crypto.randomUUID()
  const indices = new Map(children.map((child, index) => [child, index]))
  const slot = (child: Node | undefined): string =>
    child && indices.has(child) ? mark + indices.get(child) + mark : ''
  const text =
    component.text?.(viewProps(node, childView), { ...context, text: (child) => slot(nodeOf(child)) }) ??
    defaultText(node, slot)
  const unplaced = new Set(children)
  const parts = text.split(mark).map((piece, index) => {
    if (index % 2 === 0) return piece.trim()
    const child = children[Number(piece)]
    return child && unplaced.delete(child) && childView(child)
  })
  return [parts, [...unplaced].map(childView)]
}
