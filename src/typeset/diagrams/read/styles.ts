// Statements that every kind of graph shares: directions, colours and links.
import names from 'color-name'
import { colord } from 'colord'
import type { Direction, Graph, Node } from '../graph.ts'
import type { Paint } from '../result.ts'

/** In levels of one channel. A colour with less than this between its channels is a grey. */
const LEAST_CHROMA = 10

function hueOf(color = ''): number | undefined {
  const named = Object.hasOwn(names, color) ? `rgb(${names[color as keyof typeof names]})` : color
  const parsed = colord(named.slice(0, 40))
  const { r, g, b } = parsed.toRgb()
  return Math.max(r, g, b) - Math.min(r, g, b) < LEAST_CHROMA ? undefined : parsed.hue()
}

function paintOf(css: string): Paint {
  const value = (name: string): string | undefined =>
    new RegExp(`(?:^|[, ])${name} ?: ?(\\w+\\([^)]*\\)|[^,; ]+)`).exec(css.toLowerCase())?.[1]
  const hue = hueOf(value('fill')) ?? hueOf(value('stroke'))
  return { ...(hue !== undefined && { hue }), ...(/^[1-9]/.test(value('stroke-dasharray') ?? '') && { dashed: true }) }
}

export const directionOf = (word: string): Direction | undefined =>
  /^(TB|TD|BT|LR|RL)$/i.test(word) ? (word.toUpperCase().replace('TD', 'TB') as Direction) : undefined

const listed = (list: string): string[] => list.split(',').map((item) => item.trim())

/** A style may come before or after what it names, so all are kept until the graph is whole. */
export class Styles {
  private readonly classes = new Map<string, Paint>()
  private readonly members: [id: string, name: string][] = []
  private readonly own: [id: string, paint: Paint][] = []
  private readonly links: [index: string, paint: Paint][] = []

  constructor(private readonly graph: Graph) {}

  assign(id: string, list = ''): void {
    for (const name of listed(list)) if (name) this.members.push([id, name])
  }

  /** Whether the statement was one of these. A link is left out: nothing in a drawing can be clicked. */
  read(text: string, group: Node | undefined): boolean {
    const direction = directionOf(/^direction (\w+)$/.exec(text)?.[1] ?? '')
    if (direction) (group ?? this.graph).direction = direction
    const [, keyword, targets = '', rest = ''] =
      /^(classDef|class|cssClass|style|linkStyle|click|link|callback) "?((?:[^ ,"]+, ?)*[\p{L}\p{N}_][^ ,"]*)"? ([^-=&<.~].*)/u.exec(
        text,
      ) ?? []
    if (keyword === 'class' && !/^[\w,-]+$/.test(rest)) return false
    const paint = paintOf(rest)
    for (const target of listed(targets)) {
      if (keyword === 'classDef') this.classes.set(target, paint)
      else if (keyword === 'style') this.own.push([target, paint])
      else if (keyword === 'linkStyle') this.links.push([target, paint])
      else if (keyword === 'class' || keyword === 'cssClass') this.assign(target, rest)
    }
    return Boolean(direction ?? keyword)
  }

  apply(find = (id: string): Node | undefined => this.graph.nodes.get(id)): void {
    for (const [id, name] of this.members) Object.assign(find(id) ?? {}, this.classes.get(name))
    for (const [id, paint] of this.own) Object.assign(find(id) ?? {}, paint)
    for (const [index, paint] of this.links) Object.assign(this.graph.edges[Number(index)] ?? {}, paint)
  }
}
