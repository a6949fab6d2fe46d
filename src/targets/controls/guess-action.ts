import { ActionRef, Node } from '../../surface/node.ts'

interface Labelled {
  action: ActionRef
  labels: unknown[]
}

/** Each action in some props, with the values beside it that may be its label: `buyLabel` for `buyAction`. */
function actionsIn(value: unknown): Labelled[] {
  if (typeof value !== 'object' || !value || value instanceof Node) return []
  const entries = Object.entries(value)
  return entries.flatMap(([name, action]) => {
    if (!(action instanceof ActionRef)) return actionsIn(action)
    const stem = name.replace(/^on|action$/gi, '').toLowerCase()
    const labels = entries.filter(([other]) => other.toLowerCase().startsWith(stem)).map(([, label]) => label)
    return { action, labels: [stem, ...labels] }
  })
}

/** Where a click was not seen to send anything: the action that the label belongs to, or else the component's `only` one. */
export function guessAction(node: Node, label: string, only: boolean): ActionRef | undefined {
  const all = actionsIn(node.props)
  const isLabel = (text: unknown): boolean => typeof text === 'string' && text.toLowerCase() === label.toLowerCase()
  const candidates = only && all.length === 1 ? all : all.filter(({ labels }) => label && labels.some(isLabel))
  return candidates.length === 1 ? candidates[0]?.action : undefined
}
