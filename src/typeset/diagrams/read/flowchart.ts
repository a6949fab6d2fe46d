import { Graph, isWithin, type Node } from '../graph.ts'
import { refuse, type Statement } from '../refusal.ts'
import { flowchartStatements, type Mention, readChain } from './flowchart-syntax.ts'
import { labelOf } from './label.ts'
import { directionOf, Styles } from './styles.ts'

interface Subgraph {
  id: string
  group: Node
  mentioned: Set<Node>
  statement: Statement
}

export function readFlowchart(lines: Statement[]): Graph {
  const graph = new Graph()
  const styles = new Styles(graph)
  const open: Subgraph[] = []
  const closed: Subgraph[] = []
  const labelled = new Set<Node>()
  const linkIds = new Set<string | undefined>()

  function mention({ id, shape, label, className }: Mention): Node {
    const node = graph.node(id, 'box')
    if (shape) node.shape = shape
    if (label !== undefined) {
      // Mermaid keeps only a node's last label. Here none is lost.
      if (!labelled.has(node) || label.includes(node.label)) node.label = label
      else if (!node.label.includes(label)) node.label += `\n${label}`
      labelled.add(node)
    }
    styles.assign(id, className)
    open.at(-1)?.mentioned.add(node)
    return node
  }

  function chain(statement: Statement): void {
    const { lists, links } = readChain(statement)
    if (!links.length && linkIds.has(lists[0]?.[0]?.id)) return
    const nodes = lists.map((list) => list.map(mention))
    for (const [index, { id, ...link }] of links.entries()) {
      linkIds.add(id)
      for (const from of nodes[index] ?? [])
        for (const to of nodes[index + 1] ?? []) graph.connect({ ...link, from, to })
    }
  }

  function openSubgraph(statement: Statement): void {
    const [, heading = '', className] = /^subgraph ?(.*?)(?::::([\w-]+))?$/s.exec(statement.text) ?? []
    const [, id = heading, title = heading] = /^([^"[]+?) ?\[(.*)\]$/s.exec(heading) ?? []
    const group = graph.unnamed('group', labelOf(title), open.at(-1)?.group)
    styles.assign(labelOf(id), className)
    open.push({ id: labelOf(id), group, mentioned: new Set(), statement })
  }

  const statements = flowchartStatements(lines)
  const [, word = '', rest = ''] = /^(\w+)(?: (.*))?$/s.exec(statements[0]?.text ?? '') ?? []
  const direction = directionOf(word)
  if (direction) {
    graph.direction = direction
    statements.splice(0, 1, ...(rest ? [{ ...(statements[0] as Statement), text: rest }] : []))
  }
  for (const statement of statements) {
    if (/^subgraph( |$)/.test(statement.text)) openSubgraph(statement)
    else if (statement.text === 'end') {
      const subgraph = open.pop() ?? refuse(statement, 'closes no subgraph. Remove it')
      for (const node of subgraph.mentioned) graph.adopt(node, subgraph.group)
      closed.push(subgraph)
    } else if (!styles.read(statement.text, open.at(-1)?.group)) chain(statement)
  }
  if (open[0]) refuse(open[0].statement, 'is never closed. Add `end`')

  // A subgraph may be named before it is declared, so only now is it known which nodes were names of subgraphs.
  for (const { id, group, statement } of closed) {
    const namesake = graph.nodes.get(id)
    if (!namesake) continue
    if (labelled.has(namesake)) {
      if (!isWithin(namesake, group)) refuse(statement, 'has the id of a node outside it. Rename one of them')
      continue
    }
    graph.nodes.delete(id)
    if (!graph.edges.some(({ from, to }) => from === namesake || to === namesake)) graph.adopt(group, namesake.parent)
    for (const edge of graph.edges)
      for (const end of ['from', 'to'] as const) if (edge[end] === namesake) edge[end] = group
  }
  styles.apply((id) => graph.nodes.get(id) ?? closed.find((subgraph) => subgraph.id === id)?.group)
  return graph
}
