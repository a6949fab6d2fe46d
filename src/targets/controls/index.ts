// Finds what the inputs and buttons of a team's views are bound to, so that a card can be answered with no browser.
// A handler is the team's code, so it is called only where its bundle has a window with no network and no timers.
import type { Element } from 'domhandler'
import { type Field, fieldName, fieldOf } from '../../actions/fields.ts'
import { viewControls } from '../../actions/view-controls.ts'
import { styleDocument } from '../../document/cascade.ts'
import { bindingPath } from '../../protocol/versions.ts'
import { keyOf } from '../../shared/json.ts'
import { Budget } from '../../shared/limits.ts'
import { canonical, pointer } from '../../surface/action-inputs.ts'
import { flatten, type Node } from '../../surface/node.ts'
import { absolutePath, readData, type Surface } from '../../surface/surface.ts'
import { type Card, indexOf } from '../../view/card.ts'
import { PAGE_PADDING } from '../html/markup.tsx'
import type { ControlNeeds } from '../needs.ts'
import { readButtons } from './buttons.ts'
import { type Binding, readInputs, type ViewInput } from './inputs.ts'
import { drawPage, type Page } from './page.ts'
import { ownElements } from './presses.ts'
import { type Rehearse, rehearsing } from './rehearse.ts'
import { type ValueProps, valuePropsOf } from './value-props.ts'

/** A plain view as it was drawn, with its styles. */
export interface View {
  root: Element
  inputs: ViewInput[]
}

/** The prop that is bound to an input's data, or else the last key of its path. */
function nameOf({ id, scope }: Node, { components, dialect }: Surface, { path, item }: Binding): string {
  const isBound = ([, value]: [string, unknown]): boolean => {
    const bound = bindingPath(value, dialect)
    return bound !== undefined && canonical(absolutePath(bound, scope.path)) === canonical(path)
  }
  const prop = Object.entries(components.get(id)?.wire ?? {}).find(isBound)?.[0] ?? keyOf(path.replace(/.*\//, ''))
  return item === undefined ? prop : `${prop}.${item}`
}

/** Gives each bound input its field. A view's only input goes by its component's id, and any by `id.prop`. */
function nameInputs(node: Node, inputs: ViewInput[], { surface }: Card, surfaceIndex: number): Field[] {
  const declared = fieldOf(node, surface, surfaceIndex)
  const bound = inputs.filter(({ binding }) => binding)
  const isDeclared = ({ binding }: ViewInput): boolean =>
    Boolean(declared && binding && canonical(binding.path) === canonical(declared.path))
  const main = declared ? bound.find(isDeclared) : bound.length === 1 && bound[0]
  const counts = new Map<string, number>()
  const fields = bound.map((input): Field => {
    const binding = input.binding as Binding
    const prop = nameOf(node, surface, binding)
    const count = (counts.get(prop) ?? 0) + 1
    counts.set(prop, count)
    const key = count > 1 ? `${prop}.${count}` : prop
    const secret = binding.secret || surface.secrets.paths.has(pointer(canonical(binding.path))) || undefined
    input.field = {
      ...binding,
      name: fieldName(input === main ? node : { key: `${node.key}-${key.replaceAll('.', '-')}` }, surfaceIndex),
      id: node.id,
      keys: [...(input === main ? [node.id] : []), `${node.id}.${key}`],
      scope: node.scope,
      checks: input === main ? declared?.checks : undefined,
      native: true,
      secret,
      ...(secret && { shown: '' }),
    }
    return input.field
  })
  return declared && !main ? [declared, ...fields] : fields
}

/** A view that is replayed has no components around its elements, so it is run afresh for their props. */
function valuePropsFinder(
  job: ControlNeeds,
  card: Card,
  page: Page,
): (key: string, element: Element) => ValueProps | undefined {
  let fresh: Page | undefined
  function drawAfresh(): Page {
    const replays = flatten(card.root).map((node) => [node, node.drawn] as const)
    for (const [node] of replays) node.drawn = undefined
    try {
      return drawPage(job, card)
    } finally {
      for (const [node, drawn] of replays) node.drawn = drawn
    }
  }
  return (key, element) => {
    const own = valuePropsOf(page.vnodesOf(element))
    if (own) return own
    fresh ??= drawAfresh()
    const [shown = [], anew = []] = [page, fresh].map(({ views }) => {
      const view = views.get(key)
      return (view ? ownElements(view) : []).filter(({ attribs }) => attribs.role === element.attribs.role)
    })
    const twin = shown.length === anew.length && anew[shown.indexOf(element)]
    return twin ? valuePropsOf(fresh.vnodesOf(twin)) : undefined
  }
}

/** Reads the plain views of a card, and notes their controls for its tokens. */
export function readViews(job: ControlNeeds, card: Card): Map<Node, View> {
  const page = drawPage(job, card)
  const budget = new Budget(job.config.limits)
  styleDocument({ ...job, budget }, page.root, { width: job.options.width - 2 * PAGE_PADDING })
  const findValueProps = valuePropsFinder(job, card, page)
  const read = (path: string): unknown => readData(card.surface, path)
  return rehearsing(card, budget, (rehearse) => {
    const views = flatten(card.root).flatMap((node) => {
      const root = page.views.get(node.key)
      if (!root) return []
      const mayCall = Boolean(node.component?.ownWindow) && !card.readOnly
      const refrain: Rehearse = () => rehearse(() => {})
      const elements = ownElements(root)
      const valuePropsOf = (element: Element): ValueProps | undefined => findValueProps(node.key, element)
      const inputs = readInputs({ page, rehearse: mayCall ? rehearse : refrain, read, valuePropsOf }, elements)
      return { node, root, elements, inputs, mayCall, fields: nameInputs(node, inputs, card, indexOf(job.cards, card)) }
    })
    const setting = { page, rehearse, fields: views.flatMap(({ fields }) => fields), allowed: job.config.actions }
    for (const { node, elements, fields, mayCall } of views)
      if (mayCall) viewControls.set(node, { fields, presses: readButtons(setting, node, elements) })
    return new Map(views.map(({ node, root, inputs }) => [node, { root, inputs }]))
  })
}
