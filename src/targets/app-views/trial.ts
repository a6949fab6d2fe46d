// Writes a surface as a string once, to see which of its views may draw more in a browser. Effects never run here.
import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { parseMarkup } from '../../document/parse.ts'
import { host } from '../../server-dom/page.ts'
import { A2uiError } from '../../shared/diagnostics.ts'
import { Budget } from '../../shared/limits.ts'
import type { Node } from '../../surface/node.ts'
import type { Card } from '../../view/card.ts'
import { surfaceMarkup } from '../html/markup.tsx'
import type { ViewNeeds } from '../needs.ts'
import type { Observers } from './observers.ts'
import { addHooks, isEffectHook, ownerOf } from './watch.ts'

export interface Trial {
  element?: Element
  failure?: { error: unknown }
  /** It has an effect, or holds an element. */
  hasEffect?: boolean
  /** It used the window, or asked whether there is one. */
  usedWindow?: boolean
}

/** What each view that was reached did, by its node. The wrapper's is under `undefined`. */
export type Trials = Map<Node | undefined, Trial>

export function runTrial(
  job: ViewNeeds,
  card: Card,
  { providers, passwords }: Observers,
  nodes: Map<string, Node>,
): Trials {
  const trials: Trials = new Map()
  const note = (node: Node | undefined, seen: Trial): undefined =>
    void trials.set(node, Object.assign(trials.get(node) ?? {}, seen))
  function onViewError(node: Node, error: unknown): void {
    if (error instanceof A2uiError) throw error
    note(node, { failure: { error } })
  }

  let owner: Node | undefined
  const onUse = (): undefined => note(owner, { usedWindow: true })
  const restore = addHooks({
    vnode(made) {
      if (made.ref) note(owner, { hasEffect: true })
      providers.see(made)
      passwords.see(made, owner)
    },
    __r(drawn) {
      owner = ownerOf(drawn)
      if (drawn.__c?.componentDidMount && !(drawn.props as { node?: Node }).node) note(owner, { hasEffect: true })
    },
    __h: (_component, _index, type) => void (isEffectHook(type) && note(owner, { hasEffect: true })),
  })
  // A view that we did not bundle finds no window. That it looked for one is all that can be known.
  const looks =
    !('window' in globalThis) &&
    [...nodes.values()].some(({ component }) => component?.plainHtml && !component.ownWindow)
  if (looks) Object.defineProperty(globalThis, 'window', { configurable: true, get: onUse })
  const earlier = { onUse: host.onUse, onUnprovided: host.onUnprovided }
  Object.assign(host, { onUse, onUnprovided: providers.missing(() => owner) })
  let markup: string
  try {
    // It has a budget of its own, or each element would count twice against the limits.
    const trying = { ...job, budget: new Budget(job.config.limits) }
    markup = surfaceMarkup(trying, card, {
      target: 'html',
      idPrefix: 'a2ui',
      traced: true,
      paged: true,
      unscoped: true,
      onViewError,
    })
  } finally {
    restore()
    Object.assign(host, earlier)
    if (looks) Reflect.deleteProperty(globalThis, 'window')
  }
  for (const element of DomUtils.findAll(({ attribs }) => 'data-a2ui-plain' in attribs, [parseMarkup(markup)])) {
    const node = nodes.get(element.attribs['data-a2ui-key'] ?? '')
    if (node) note(node, { element })
  }
  return trials
}
