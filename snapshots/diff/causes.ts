// Tells causes from consequences. A component that only moved, or grew with its content, is never a cause.

import { UNSEEN } from '../../src/document/styles.ts'
import { own } from '../../src/shared/json.ts'
import { kebabCase } from '../../src/shared/strings.ts'
import { type Change, change, type Difference, wasResized } from './changes.ts'
import type { Leaf, Part } from './parts.ts'

/** A component in the two pictures. It is missing from one if it was added or removed. */
interface Pair {
  before?: Part
  after?: Part
  parent?: Pair
  /** Its children in each picture, in order. */
  children: Record<Side, Pair[]>
}

type Side = 'before' | 'after'
type Both = Pair & Record<Side, Part>

/** Whether any changed pixel lies in a part's box, in one picture or the other. */
export type Touched = (side: Side, part: Part) => boolean

const SIZING = /^((min-|max-)?(width|height)|padding|flex|aspect-ratio|(row-|column-)?gap)/
const PAINT = /color$|radius$|^(background|opacity|font-family|font-weight|box-shadow)/

const inBoth = (pair: Pair): pair is Both => Boolean(pair.before && pair.after)

/** Surfaces pair up by id and then, since agents often make ids up, in order. */
function pairUp(sides: Record<Side, Part[]>): Pair[] {
  const idsOf = (parts: Part[]): string[] => [...new Set(parts.flatMap(({ surface }) => surface ?? []))]
  const [earlier, later] = [idsOf(sides.before), idsOf(sides.after)]
  const spare = later.filter((id) => !earlier.includes(id))
  const renamed = new Map(earlier.filter((id) => !later.includes(id)).map((id, index) => [id, spare[index] ?? id]))
  const pairs = new Map<string, Pair>()
  for (const side of ['after', 'before'] as const) {
    const inOrder: Pair[] = []
    for (const part of sides[side]) {
      const name = JSON.stringify([renamed.get(part.surface as string) ?? part.surface, part.key])
      const pair = pairs.get(name) ?? { children: { before: [], after: [] } }
      const parent = inOrder[part.parent as number]
      pair[side] = part
      if (side === 'after' || !pair.after) pair.parent = parent
      parent?.children[side].push(pair)
      pairs.set(name, pair)
      inOrder.push(pair)
    }
  }
  return [...pairs.values()]
}

function differences(before: Record<string, Leaf>, after: Record<string, Leaf>): Difference[] {
  return [...new Set([...Object.keys(after), ...Object.keys(before)])]
    .map((prop) => ({ prop, before: own(before, prop) ?? null, after: own(after, prop) ?? null }))
    .filter((difference) => difference.before !== difference.after)
}

const differ = ({ before, after }: Both, view: (part: Part) => unknown): boolean =>
  JSON.stringify(view(before)) !== JSON.stringify(view(after))

const classesDiffer = (pair: Both): boolean => differ(pair, ({ pieces }) => pieces.map((piece) => piece.class))

/** What the input changed. A prop that leaves no mark on the component's own markup is passed over. */
function inputChange(pair: Pair): Change[] {
  const { before, after, parent, children } = pair
  if (!inBoth(pair)) return !parent || inBoth(parent) ? [change(after ? 'added' : 'removed', before, after)] : []
  const props = differences(
    { component: pair.before.type, ...before?.props },
    { component: pair.after.type, ...after?.props },
  )
  if (props.length && differ(pair, ({ text, pieces }) => [text, pieces])) {
    return [change('changed', before, after, props[0]?.prop === 'component' ? props.slice(0, 1) : props)]
  }
  if (parent && !parent.children.before.includes(pair))
    return [change('changed', before, after, 'now in another parent')]
  const stayed = new Set(children.before)
  const order = children.after.filter((child) => stayed.has(child))
  const kept = new Set(order)
  const reordered = children.before.filter((child) => kept.has(child)).some((child, index) => child !== order[index])
  return reordered ? [change('changed', before, after, 'its children are in another order')] : []
}

function styleDifferences({ before, after }: Both): Difference[] {
  const all = after.pieces.flatMap(({ style }, index) => differences(before.pieces[index]?.style ?? {}, style))
  // A baseline may hold what no picture shows, such as `cursor`.
  const named = all.map((one) => ({ ...one, prop: kebabCase(one.prop) })).filter(({ prop }) => !UNSEEN.test(prop))
  return [...new Map(named.map((one) => [JSON.stringify(one), one])).values()]
}

const lineOf = (pair: Pair | undefined): Pair[] => (pair ? [pair, ...lineOf(pair.parent)] : [])

const isRegrouped = ({ children: { before, after } }: Pair): boolean =>
  before.length !== after.length || before.some((child, index) => child !== after[index])

/** What a view, its CSS, a token or an option changed, with the props the same. */
function viewChange(pair: Both): Change[] {
  const { before, after } = pair
  if (before.text !== after.text) {
    return [change('changed', before, after, [{ prop: 'text', before: before.text, after: after.text }])]
  }
  if (differ(pair, ({ pieces }) => pieces.map(({ tag }) => tag)))
    return [change('restyled', before, after, 'its markup changed')]
  const styles = styleDifferences(pair)
  if (styles.length) {
    const sizing = wasResized(before, after) && styles.every(({ prop }) => SIZING.test(prop))
    return [change(sizing ? 'resized' : 'restyled', before, after, styles)]
  }
  const redrawn = differ(pair, ({ pieces }) => pieces.map(({ art }) => art))
  return redrawn ? [change('restyled', before, after, 'its image or drawing changed')] : []
}

/** The same, less what follows from a change of input: selectors look at ancestors and siblings, and charts fit their room. */
function viewChangeBeside(pair: Both, edited: (pair: Pair) => boolean): Change[] {
  const line = lineOf(pair)
  if (line.some((one) => !inBoth(one) || (edited(one) && classesDiffer(one)))) return []
  const laidOutAnew =
    line.slice(0, 2).some(isRegrouped) ||
    line.filter(inBoth).some(classesDiffer) ||
    (wasResized(pair.before, pair.after) && pair.after.pieces.some(({ tag }) => tag === 'svg'))
  if (!laidOutAnew) return viewChange(pair)
  const paint = classesDiffer(pair) ? [] : styleDifferences(pair).filter(({ prop }) => PAINT.test(prop))
  return paint.length ? [change('restyled', pair.before, pair.after, paint)] : []
}

/** With the same markup and CSS, as after a change of font: the innermost components that look different. */
function unexplained(pairs: Both[]): Change[] {
  const innermost = (some: Both[]): Both[] => {
    const holders = new Set(some.map(({ parent }) => parent))
    return some.filter((pair) => !holders.has(pair))
  }
  const resized = innermost(pairs.filter(({ before, after }) => wasResized(before, after)))
  if (resized.length) return resized.map(({ before, after }) => change('resized', before, after))
  return innermost(pairs).map(({ before, after }) => change('restyled', before, after, 'with the same markup and CSS'))
}

/** A margin or a new height changes pixels outside the component's own box. */
const movesOthers = ({ kind, prop, boxes }: Change): boolean =>
  boxes.before?.[3] !== boxes.after?.[3] || (kind !== 'changed' && prop !== undefined && !PAINT.test(prop))

export function findCauses(before: Part[], after: Part[], touched: Touched): Change[] {
  if (!before.length || !after.length) return []
  const pairs = pairUp({ before, after })
  const shows = (pair: Pair): boolean =>
    (['before', 'after'] as const).some((side) => pair[side] && touched(side, pair[side]))
  const fromInput = new Map(pairs.map((pair) => [pair, inputChange(pair)]))
  const edited = (pair: Pair): boolean => Boolean(fromInput.get(pair)?.length)
  const anyEdited = pairs.some(edited)
  const causes = pairs.flatMap((pair) => {
    const changes =
      edited(pair) || !inBoth(pair)
        ? (fromInput.get(pair) ?? [])
        : anyEdited
          ? viewChangeBeside(pair, edited)
          : viewChange(pair)
    return changes.filter((one) => movesOthers(one) || shows(pair))
  })
  return causes.length ? causes : unexplained(pairs.filter(inBoth).filter(shows))
}
