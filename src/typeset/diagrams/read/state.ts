import { Graph, type Node } from '../graph.ts'
import { refuse, type Statement } from '../refusal.ts'
import { labelOf } from './label.ts'
import { splitAtSemicolons, takeUntil } from './source.ts'
import { Styles } from './styles.ts'

const ID = '(?:[^ :{}"<>;-]|-(?![->]))+'
const STATE = `(${ID}|"[^"]+")(?: ?:::([\\w-]+))?`
const TRANSITION = new RegExp(`^${STATE} ?--> ?${STATE}(?: ?:(.*))?$`)
const DESCRIPTION = new RegExp(`^${STATE}(?: ?:(.*))?$`)
const DECLARATION = new RegExp(
  `^state (?:("[^"]*") as )?${STATE}(?: as ("[^"]*"))?(?: ?(?:<<|\\[\\[)(choice|fork|join)(?:>>|\\]\\]))? ?(\\{)?$`,
)
const NOTE = new RegExp(`^note (?:left|right) of (${ID})(?: ?:(.*))?$`, 'i')

export function readStates(lines: Statement[]): Graph {
  const graph = new Graph()
  const styles = new Styles(graph)
  /** `scope` is the composite state itself, or the last of its concurrent regions. */
  const open: { composite: Node; scope: Node; statement: Statement }[] = []
  const described = new Set<Node>()

  function state(id = '', className?: string, terminal: 'start' | 'end' = 'start'): Node {
    const scope = open.at(-1)?.scope
    const node =
      id === '[*]' ? graph.node(`${terminal}\n${scope?.id}`, terminal, '') : graph.node(labelOf(id), 'rounded')
    graph.adopt(node, scope)
    styles.assign(node.id, className)
    return node
  }

  function describe(node: Node, text: string | undefined): void {
    if (!text) return
    node.label = described.has(node) ? `${node.label}\n${labelOf(text)}` : labelOf(text)
    described.add(node)
  }

  function declare([, before, id, className, after, kind, brace]: string[], statement: Statement): void {
    const node = state(id, className)
    describe(node, before ?? after)
    if (kind) Object.assign(node, { shape: kind === 'choice' ? 'diamond' : 'bar', label: '' })
    if (!brace) return
    // Where a composite state is declared counts for more than where it was first mentioned.
    Object.assign(node, { shape: 'group', parent: undefined })
    graph.adopt(node, open.at(-1)?.scope)
    open.push({ composite: node, scope: node, statement })
  }

  function addRegion(statement: Statement): void {
    const top = open.at(-1) ?? refuse(statement, 'divides no composite state. Remove it')
    const region = (): Node => Object.assign(graph.unnamed('group', '', top.composite), { dashed: true })
    if (top.scope === top.composite) {
      const children = graph.childrenOf(top.composite)
      const first = region()
      for (const child of children) child.parent = first
    }
    top.scope = region()
  }

  const queue = splitAtSemicolons(lines)
  for (let statement = queue.shift(); statement; statement = queue.shift()) {
    const { text } = statement
    if (styles.read(text, open.at(-1)?.composite) || /^(hide empty description|scale \d+ width)$/.test(text)) continue
    const [transition, declaration, note] = [TRANSITION, DECLARATION, NOTE].map((pattern) => pattern.exec(text))
    if (text === '}') open.pop() ?? refuse(statement, 'closes nothing. Remove it')
    else if (text === '--') addRegion(statement)
    else if (declaration) declare(declaration, statement)
    else if (transition) {
      const [, from, fromClass, to, toClass, label] = transition
      const ends = { from: state(from, fromClass), to: state(to, toClass, 'end') }
      graph.connect({ ...ends, label: labelOf(label), end: 'arrow', statement })
    } else if (note) {
      const body =
        note[2] ??
        takeUntil(queue, /^end note$/i, statement)
          .slice(0, -1)
          .map((line) => line.text)
          .join('\n')
      graph.note(labelOf(body), graph.nodes.get(note[1] as string) ?? state(note[1]), statement)
    } else {
      const [, id, className, description] = DESCRIPTION.exec(text) ?? refuse(statement)
      describe(state(id, className), description)
    }
  }
  if (open[0]) refuse(open[0].statement, 'is never closed. Add `}`')
  styles.apply()
  return graph
}
