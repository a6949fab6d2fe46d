// Calls a view's handler to learn what it would write and send. Nothing is written, and nothing is sent.
import type { Element } from 'domhandler'
import type { Write } from '../../actions/view-controls.ts'
import { isObject, type JsonObject, own, segment } from '../../shared/json.ts'
import type { Budget } from '../../shared/limits.ts'
import { type ActionRef, flatten, type Node } from '../../surface/node.ts'
import { readData } from '../../surface/surface.ts'
import type { Card } from '../../view/card.ts'
import type { Page } from './page.ts'

export interface Outcome {
  /** What it wrote before it sent anything. */
  writes: Write[]
  /** The same, cut down to the values that differ from the data. */
  changes: Write[]
  sent: { node: Node; action: ActionRef }[]
  /** It threw, or went on after it returned, so it may do more than this. */
  unfinished: boolean
}

export type Rehearse = (run: () => unknown) => Outcome

/** What a handler costs, in elements of markup. */
const CALL_COST = 5

function changesOf(path: string, before: unknown, value: unknown): Write[] {
  const isAlike = Array.isArray(value)
    ? Array.isArray(before) && before.length === value.length
    : isObject(value) && (isObject(before) || before === undefined)
  if (!isAlike) return JSON.stringify(before) === JSON.stringify(value) ? [] : [{ path, value }]
  const [old, now] = [{ ...(before as object) }, { ...(value as object) }] as [JsonObject, JsonObject]
  return Object.keys({ ...old, ...now }).flatMap((key) =>
    changesOf(`${path.replace(/\/$/, '')}/${segment(key)}`, own(old, key), own(now, key)),
  )
}

/** Lets `work` rehearse the handlers of a card's views. */
export function rehearsing<Result>(
  { root, surface }: Card,
  budget: Budget,
  work: (rehearse: Rehearse) => Result,
): Result {
  const nodes = flatten(root)
  let outcome: Outcome | undefined
  for (const node of nodes)
    node.listener = {
      write(path, given) {
        const before = readData(surface, path)
        const value = typeof given === 'function' ? given(structuredClone(before)) : given
        if (!outcome || outcome.sent.length) return
        // Through JSON, as the live card would store it.
        const json = JSON.stringify(value)
        budget.spend('textLength', (json?.length ?? 0) / 8)
        const stored = json && JSON.parse(json)
        outcome.writes.push({ path, value: stored })
        outcome.changes.push(...changesOf(path, before, stored))
      },
      send: (action) => void outcome?.sent.push({ node, action }),
    }
  try {
    return work((run) => {
      budget.spend('elements', CALL_COST)
      const seen: Outcome = { writes: [], changes: [], sent: [], unfinished: false }
      outcome = seen
      try {
        const pending = [run()].flat().filter((result) => result instanceof Promise)
        // A failure that nobody catches would end the process.
        for (const promise of pending) promise.catch(() => {})
        seen.unfinished = pending.length > 0
      } catch {
        seen.unfinished = true
      }
      outcome = undefined
      return seen
    })
  } finally {
    for (const node of nodes) node.listener = undefined
  }
}

/** Calls an element's handlers for some kinds of event, as if it now had `state`. Returns what they return. */
export function fire(page: Page, element: Element, kinds: string, state: JsonObject = {}): unknown[] {
  const { id, name, type, value } = element.attribs
  const data = Object.entries(element.attribs).filter(([key]) => key.startsWith('data-'))
  const dataset = Object.fromEntries(
    data.map(([key, text]) => [key.slice(5).replace(/-(.)/g, (_, letter) => letter.toUpperCase()), text]),
  )
  const nothing = (): void => {}
  const target = { id, name, type, value, dataset, style: {}, focus: nothing, blur: nothing, ...state }
  const event = {
    target,
    currentTarget: target,
    nativeEvent: { target },
    button: 0,
    preventDefault: nothing,
    stopPropagation: nothing,
    persist: nothing,
    isPropagationStopped: () => false,
    isDefaultPrevented: () => false,
  }
  // Preact spells React's handlers in several ways: an input's `onChange` is `oninput`.
  const pattern = new RegExp(`^on(${kinds})(capture)?$`, 'i')
  return Object.entries(page.vnodesOf(element)[0]?.props ?? {}).flatMap(([prop, handler]) =>
    pattern.test(prop) && typeof handler === 'function' ? handler(event) : [],
  )
}
