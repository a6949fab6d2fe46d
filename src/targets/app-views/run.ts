// Renders a surface into the server's DOM, and lets its effects and timers run until nothing more happens.
import { render } from 'preact'
import { conditionHolds } from '../../css/conditions.ts'
import { Element } from '../../server-dom/element.ts'
import { type Box, host, type Page } from '../../server-dom/page.ts'
import { openDocument } from '../../server-dom/window.ts'
import { A2uiError } from '../../shared/diagnostics.ts'
import { hash } from '../../shared/hash.ts'
import { WorkQueue } from '../../shared/work-queue.ts'
import type { Node } from '../../surface/node.ts'
import type { Card } from '../../view/card.ts'
import { PAGE_PADDING, surfaceElement } from '../html/markup.tsx'
import type { ViewNeeds } from '../needs.ts'
import { Clock } from './clock.ts'
import { styleReader } from './computed-styles.ts'
import { Geometry } from './geometry.ts'
import type { TextWidth } from './measure.ts'
import type { Observers } from './observers.ts'
import { matchesSelector, select } from './selectors.ts'
import { type Shot, shoot } from './shot.ts'
import { addHooks, hooks, ownerOf, type Placed } from './watch.ts'

export interface Setup extends Observers {
  /** The surface's own. */
  width: number
  /** What earlier runs had laid out, by each element's place. */
  boxes: Map<string, Box>
  textWidth: TextWidth
}

export interface Run {
  /** The surface before any effect, and after all. */
  first: Shot
  last: Shot
  geometry: Geometry
  failures: Map<Node, unknown>
  /** What makes the outcome doubtful, as the end of a sentence that starts with "A view". */
  doubts: Set<string>
}

/** A component that renders this often with no time passing is in a loop. */
const MOST_RENDERS = 100
/** How many turns of the microtask queue a chain of promises may take to set a state. */
const QUIET_TURNS = 20

const turns = new WorkQueue(1)

function pageOf(job: ViewNeeds, holder: Element, setup: Setup, clock: Clock, doubts: Set<string>): [Page, Geometry] {
  const viewport = { width: setup.width + 2 * PAGE_PADDING, scheme: job.theme.scheme }
  const styleOf = styleReader(job, holder, viewport.width)
  const geometry = new Geometry(setup.boxes, holder, styleOf, setup.textWidth)
  const page: Page = {
    width: viewport.width,
    locale: job.regional.locale,
    get now() {
      return clock.now
    },
    get isRehearsal() {
      return geometry.unknown.size > 0
    },
    schedule: (...timer) => clock.schedule(...timer),
    cancel: (id) => clock.cancel(id),
    // A view that is told to keep still draws its last frame at once.
    matches: (query) =>
      query.includes('reduced-motion') ? !query.includes('no-preference') : conditionHolds(`@media ${query}`, viewport),
    boxOf: (element) => geometry.boxOf(element),
    textWidth: setup.textWidth,
    styleOf,
    select,
    is: matchesSelector,
    // The rest of an address may hold a key.
    onRequest: (address) =>
      doubts.add(
        `asks the network for ${address.replace(/[?#].*/s, '').slice(0, 100)}, which a server does not answer`,
      ),
  }
  return [page, geometry]
}

async function run(job: ViewNeeds, card: Card, setup: Setup): Promise<Run> {
  const { body } = openDocument()
  const holder = body.appendChild(new Element(body.ownerDocument, 'div')) as Element
  const [clock, doubts, failures] = [new Clock(), new Set<string>(), new Map<Node, unknown>()]
  const [page, geometry] = pageOf(job, holder, setup, clock, doubts)
  const onViewError = (node: Node, error: unknown): void => void failures.set(node, error)
  const root: Placed = surfaceElement(job, card, {
    target: 'picture',
    idPrefix: 'a2ui',
    traced: true,
    paged: true,
    width: setup.width,
    onViewError,
  })
  // Two surfaces in one page must not share the ids of their clip paths.
  root.__m = [`P${hash(`${card.surface.id} ${job.cards.indexOf(card)}`).toString(36)}`, 0]
  const isOurs = (vnode?: Placed): boolean => vnode === root || Boolean(vnode && isOurs(vnode.__))

  const waiting: (() => void)[] = []
  const handlers = new WeakMap<object, object>()
  let renders = new WeakMap<object, number>()
  let owner: Node | undefined
  let first: Shot | undefined
  const restore = addHooks({
    debounceRendering: (flush) => waiting.push(flush),
    requestAnimationFrame: (flush) => waiting.push(flush),
    __s: false,
    vnode(made) {
      setup.providers.see(made)
      setup.passwords.see(made, owner)
    },
    __r(vnode) {
      // Another request may write a string while this waits for a promise.
      owner = undefined
      if (!isOurs(vnode)) return
      owner = ownerOf(vnode)
      hooks.__s = Boolean(owner && !owner.component?.ownWindow)
      if (owner && failures.has(owner)) return
      const count = (renders.get(vnode.__c as object) ?? 0) + 1
      renders.set(vnode.__c as object, count)
      if (count > MOST_RENDERS) throw new RangeError('its effects never stop drawing it again')
      job.budget.spend('viewRenders')
    },
    diffed(vnode) {
      if (vnode.__e instanceof Element && typeof vnode.type === 'string') handlers.set(vnode.__e, vnode.props)
      if (vnode === root) first ??= shoot(vnode.__e as Element, handlers)
    },
  })
  const earlier = { ...host, onUnprovided: host.onUnprovided }
  Object.assign(host, { page, onUnprovided: setup.providers.missing(() => owner) })

  async function settle(): Promise<void> {
    for (let quiet = 0; quiet < QUIET_TURNS; quiet++) {
      for (; waiting.length; quiet = 0) waiting.shift()?.()
      await undefined
    }
    for (const error of failures.values()) if (error instanceof A2uiError) throw error
  }

  try {
    render(root, holder as never)
    await settle()
    for (let timers = clock.tick(); timers.length; timers = clock.tick()) {
      renders = new WeakMap()
      job.budget.spend('viewRenders', timers.length)
      for (const timer of timers) {
        try {
          timer()
        } catch (error) {
          doubts.add(`failed in a timer (${String((error as Error)?.message).slice(0, 100)})`)
        }
      }
      await settle()
    }
    if (clock.isBusy) doubts.add('has a timer that never stops')
    if (
      body.children.some((other) => other !== holder && !other.hasAttribute('aria-hidden') && other.textContent.trim())
    )
      doubts.add('draws in a portal outside its surface')
    return { first: first as Shot, last: shoot(holder.children[0] as Element, handlers), geometry, failures, doubts }
  } finally {
    // Unmounting lets go of all that the views subscribed to. Preact's queues are shared, so they must be left empty.
    try {
      render(null, holder as never)
      while (waiting.length) waiting.shift()?.()
    } finally {
      restore()
      Object.assign(host, earlier)
      openDocument()
    }
  }
}

/** It waits for no I/O, so its turn is short. */
export const runViews = (job: ViewNeeds, card: Card, setup: Setup): Promise<Run> =>
  turns.run(() => run(job, card, setup))
