import { hash } from '../../src/shared/hash.ts'
import { segment } from '../../src/shared/json.ts'
import { flatten, mapProps, type Node } from '../../src/surface/node.ts'
import type { ElementBox } from '../../src/targets/picture/engine.ts'
import { type Child, childrenOf, type Element, withTextsJoined } from '../../src/targets/picture/tree.ts'
import type { Card } from '../../src/view/card.ts'

/** Left, top, width and height, in CSS pixels. */
export type Box = [number, number, number, number]

export type Leaf = string | number | boolean | null

/** One element of a component's own markup. */
export interface Piece {
  tag: string
  class?: string
  /** What the stylesheet and the view declare on it. Nothing here is inherited. */
  style: Record<string, string>
  /** A hash of what it draws apart from text and style: an image, or the inside of an SVG. */
  art?: number
}

/** What one component drew. The page and each surface are parts too, with no `id`. Baselines store these. */
export interface Part {
  /** The surface's id. The page has none. */
  surface?: string
  /** Unique in its surface. */
  key: string
  id?: string
  type: string
  /** The index of the part that holds it. */
  parent?: number
  /** The data path of a template's instance. */
  scope?: string
  box: Box
  /** Its resolved props apart from children, by JSON Pointer without the first slash. */
  props: Record<string, Leaf>
  text: string
  pieces: Piece[]
}

const LONGEST_STRING = 2_000

function leavesOf(value: unknown, path = '', leaves: Part['props'] = {}): Part['props'] {
  if (typeof value === 'object' && value) {
    for (const [key, item] of Object.entries(value)) leavesOf(item, path ? `${path}/${segment(key)}` : key, leaves)
  } else if (typeof value === 'string' && value.length > LONGEST_STRING) {
    leaves[path] = `${value.slice(0, LONGEST_STRING)}…${hash(value).toString(36)}`
  } else if (value !== undefined) leaves[path] = value as Leaf
  return leaves
}

const propsOf = ({ props, weight }: Node): Part['props'] =>
  leavesOf(
    mapProps(
      { ...props, weight },
      () => undefined,
      ({ inert }) => (inert ? 'inert' : undefined),
    ),
  )

function pieceOf({ type, props }: Element, drawing?: string): Piece {
  const art = drawing ?? props.src ?? props.value
  return {
    tag: type,
    class: props.className,
    style: { ...props.style },
    art: art === undefined ? undefined : hash(String(art)),
  }
}

export interface PartTracer {
  /** Gives each element of a picture's tree a key, and notes the component that it belongs to. */
  markElements(root: Element): void
  /** What each component put in the picture, given the marked elements' boxes. Call it once. */
  toParts(boxes: ElementBox[]): Part[]
}

/** The span that keeps a figure on one line is a part of the words around it. */
function withFiguresJoined(children: Child[]): Child[] {
  const unwrapped = (child: Child): Child | Child[] =>
    typeof child !== 'string' && child.props.className?.includes('a2ui-whole') ? childrenOf(child) : child
  return withTextsJoined(children.flatMap(unwrapped))
}

export function traceParts(cards: Card[]): PartTracer {
  const parts: Part[] = []
  const elements: { part: Part; piece: Piece }[] = []
  const nodes = new Map(
    cards.map(({ surface, root }) => [surface.id, new Map(flatten(root).map((node) => [node.key, node]))]),
  )

  function partAt({ props }: Element, parent: number | undefined): Part | undefined {
    const blank = { parent, box: [0, 0, 0, 0] as Box, props: {}, text: '', pieces: [] }
    if (parent === undefined) return { key: '', type: 'page', ...blank }
    const surface = parts[parent]?.surface
    if (surface === undefined)
      return { surface: String(props['data-a2ui-surface']), key: '', type: 'surface', ...blank }
    const node = nodes.get(surface)?.get(props['data-a2ui-key'] as string)
    if (!node) return undefined
    const { key, id, type, scope } = node
    return { surface, key, id, type: type || 'missing', scope: scope.path || undefined, ...blank, props: propsOf(node) }
  }

  function visit(element: Element, holder?: number): void {
    const own = partAt(element, holder)
    const owner = own ? parts.push(own) - 1 : (holder as number)
    const part = parts[owner] as Part
    // An engine reports no box inside an SVG, so one is taken whole.
    const drawing = element.type === 'svg' ? JSON.stringify({ ...element.props, style: undefined }) : undefined
    // Taken now, while its fonts still have the names that the CSS gave them.
    element.key = elements.push({ part, piece: pieceOf(element, drawing) }) - 1
    if (drawing) return
    for (const child of withFiguresJoined(childrenOf(element))) {
      if (typeof child === 'string') part.text += `${part.text && ' '}${child}`
      else visit(child, owner)
    }
  }

  function addPiece(box: ElementBox): void {
    const element = elements[box.key]
    if (!element) return
    const { part, piece } = element
    if (!part.pieces.length) part.box = [box.left, box.top, box.width, box.height].map((n) => +n.toFixed(2)) as Box
    part.pieces.push(piece)
  }

  return {
    markElements: (root) => visit(root),
    toParts(boxes) {
      for (const box of boxes) addPiece(box)
      return parts
    },
  }
}
