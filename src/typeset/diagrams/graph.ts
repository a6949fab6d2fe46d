// Flowcharts and state, class and ER diagrams are all read into this one model.
import { atMost, type Statement } from './refusal.ts'
import type { Paint } from './result.ts'

export type Shape =
  | 'box'
  | 'rounded'
  | 'stadium'
  | 'subroutine'
  | 'cylinder'
  | 'circle'
  | 'doubleCircle'
  | 'diamond'
  | 'hexagon'
  | 'flag'
  | 'leanRight'
  | 'leanLeft'
  | 'trapezoid'
  | 'funnel'
  | 'document'
  | 'start'
  | 'end'
  | 'bar'
  | 'note'
  | 'record'
  | 'group'

export type Cardinality = '1' | '0..1' | '1..*' | '0..*'
export type Head = 'arrow' | 'open' | 'circle' | 'cross' | 'triangle' | 'diamond' | 'hollowDiamond' | Cardinality
export type Direction = 'TB' | 'BT' | 'LR' | 'RL'

export interface Node extends Paint {
  id: string
  label: string
  shape: Shape
  parent?: Node
  /** A group's own direction. */
  direction?: Direction
  /** What stands over a record's name, such as «interface». */
  stereotype?: string
  /** A record's compartments. Each has rows, and each row has cells. */
  sections?: string[][][]
}

export interface Edge extends Paint {
  from: Node
  to: Node
  label: string
  start?: Head
  end?: Head
  startLabel?: string
  endLabel?: string
  thick?: boolean
  /** It only places its nodes. */
  hidden?: boolean
  statement: Statement
}

const MAX_NODES = 120
const MAX_EDGES = 160
const MAX_DEPTH = 6

export const isSideways = (direction: Direction): boolean => direction === 'LR' || direction === 'RL'

export const isWithin = (node: Node | undefined, group: Node): boolean =>
  node !== undefined && (node === group || isWithin(node.parent, group))

const depthOf = (node?: Node): number => (node ? 1 + depthOf(node.parent) : 0)

export class Graph {
  direction: Direction = 'TB'
  readonly nodes = new Map<string, Node>()
  readonly edges: Edge[] = []

  /** The node with this id, which is made at its first mention. */
  node(id: string, shape: Shape, label = id): Node {
    const node = this.nodes.get(id) ?? { id, label, shape }
    atMost(this.nodes.set(id, node).size, MAX_NODES, 'nodes')
    return node
  }

  /** A node that no statement can name, since no id holds a line break. */
  unnamed(shape: Shape, label: string, parent?: Node): Node {
    const node = this.node(`\n${this.nodes.size}`, shape, label)
    this.adopt(node, parent)
    return node
  }

  /** The first group to claim a node keeps it. */
  adopt(node: Node, group: Node | undefined): void {
    if (!node.parent && !isWithin(group, node)) node.parent = group
  }

  connect(edge: Edge): void {
    atMost(this.edges.push(edge), MAX_EDGES, 'edges')
  }

  note(text: string, about: Node | undefined, statement: Statement): void {
    const note = this.unnamed('note', text, about?.parent)
    if (about) this.connect({ from: about, to: note, label: '', dashed: true, statement })
  }

  childrenOf(group: Node | undefined): Node[] {
    return [...this.nodes.values()].filter(({ parent }) => parent === group)
  }

  checkDepth(): void {
    for (const node of this.nodes.values()) atMost(depthOf(node.parent), MAX_DEPTH, 'levels of groups')
  }
}
