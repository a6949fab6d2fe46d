// Prepares a team's views for the writers: it runs their effects, and gives a stand-in to what only a browser can draw.
import { isTag, isText, type Element as Markup } from 'domhandler'
import { clip, quote } from '../../shared/diagnostics.ts'
import { Budget } from '../../shared/limits.ts'
import { flatten, type Node } from '../../surface/node.ts'
import type { Card } from '../../view/card.ts'
import { viewFailed } from '../../view/view-failed.ts'
import type { ViewNeeds } from '../needs.ts'
import { Passwords } from './passwords.ts'
import { Providers } from './providers.ts'
import { replayViews } from './replay.ts'
import { type Settled, settle } from './settle.ts'
import { everyShot, keyOf, ownShots, type Shot } from './shot.ts'
import { type NodeLimit, standIn } from './stand-in.ts'
import { runTrial, type Trial } from './trial.ts'

const NOT_BUNDLED =
  'its effects run on a server only if its catalog is loaded with --catalog, or made by `a2ui-ssr catalog build`'

const reasonOf = (error: unknown): string => clip(String((error as Error)?.message ?? error), 300).replace(/\.$/, '')

/** A lazy component throws the promise of its code. */
const lacksBrowser = (error: unknown): boolean =>
  error instanceof Promise ||
  (error instanceof ReferenceError &&
    /^(window|document|self|navigator|location|\w+Storage|matchMedia|\w+Observer|\w*Element) is not defined/.test(
      error.message,
    ))

const ownMarkup = (root: Markup): Markup[] => [
  root,
  ...root.children.filter(isTag).flatMap((child) => ('data-a2ui-key' in child.attribs ? [] : ownMarkup(child))),
]

const isEmpty = ({ children }: Markup): boolean => children.every((child) => isText(child) && !child.data.trim())

/** Why a view that was only written as a string needs a browser, if it does. */
function judgeUnrun({ element, hasEffect, usedWindow }: Trial, { component }: Node): string | undefined {
  if (element && ownMarkup(element).some(({ name }) => name === 'canvas')) return 'it draws on a canvas'
  return !component?.ownWindow && (hasEffect || usedWindow) && element && isEmpty(element) ? NOT_BUNDLED : undefined
}

const hasText = (root: Shot): boolean =>
  everyShot(root).some(({ children }) => children.some((child) => typeof child === 'string'))

/** The same for the views that ran, by their nodes' keys. */
function judgeRun({ last, geometry, unmeasured }: Settled): Map<string, string> {
  const reasons = new Map<string, string>()
  for (const root of everyShot(last)) {
    const key = keyOf(root)
    if (key === undefined || !('data-a2ui-plain' in root.attributes)) continue
    const own = ownShots(root)
    if (own.some(({ tag }) => tag === 'canvas')) reasons.set(key, 'it draws on a canvas')
    else if (own.some((shot) => geometry.unknown.has(shot.element) && !hasText(shot)))
      reasons.set(key, `it could not be measured (${reasonOf(unmeasured)})`)
    else if (
      own.some(
        (shot) =>
          geometry.isFlat(shot.element) && !hasText(shot) && /%$/.test(shot.element.declared.get('height') ?? ''),
      )
    )
      reasons.set(key, 'its height is a share of a box that has no height')
  }
  return reasons
}

async function prepareCard(job: ViewNeeds, card: Card, width: number, counted: NodeLimit, work: Budget): Promise<void> {
  const surfaceId = card.surface.id
  const all = flatten(card.root)
  const [nodes, views] = [
    new Map(all.map((node) => [node.key, node])),
    all.filter(({ component }) => component?.plainHtml),
  ]
  for (const node of all) Object.assign(node, { drawn: undefined, mountsLater: node.needsBrowser })
  const observers = { providers: new Providers(), passwords: new Passwords() }
  const trials = runTrial(job, card, observers, nodes)
  const mayChange = ([node, { hasEffect, usedWindow, failure }]: [Node | undefined, Trial]): boolean =>
    Boolean((node ? node.component?.ownWindow : true) && (hasEffect || usedWindow || failure))
  const run =
    views.some(({ component }) => component?.ownWindow) && [...trials].some(mayChange)
      ? await settle({ ...job, budget: work }, card, width, observers)
      : undefined
  if (observers.passwords.conceal(job, card)) return prepareCard(job, card, width, counted, work)
  observers.providers.report(job, surfaceId)

  const reasons = run && judgeRun(run)
  const replaced = views.filter((node) => {
    const trial = trials.get(node) ?? {}
    const ran = run && node.component?.ownWindow
    const failure = ran ? run.failures.has(node) && { error: run.failures.get(node) } : trial.failure
    // What fails before any effect is the view's own fault. What fails in one may be a lack of our DOM's.
    const isAtFault = failure && trial.failure && !trial.usedWindow && !lacksBrowser(trial.failure.error)
    if (isAtFault) viewFailed(job, surfaceId, node, trial.failure?.error)
    const why = failure
      ? `it failed on the server (${reasonOf(failure.error)})`
      : ran
        ? reasons?.get(node.key)
        : judgeUnrun(trial, node)
    if (why) standIn(job, card, node, counted, isAtFault ? undefined : why)
    else if (!node.component?.ownWindow && trial.hasEffect)
      job.diagnostics.report(
        'needs_browser',
        `The view of ${quote(node.type)} is drawn as it first appears: ${NOT_BUNDLED}.`,
        { surfaceId, componentId: node.id },
      )
    return why
  })
  // A view that failed never reached its children, and a stand-in gives them other room.
  if (replaced.length && replaced.length < views.length) return prepareCard(job, card, width, counted, work)
  if (!run || replaced.length) return
  replayViews(run, trials, nodes)
  for (const doubt of run.doubts)
    job.diagnostics.report(
      'needs_browser',
      `A view ${doubt}, so it may show less than in a browser. Give it its data as props, or hydrate the HTML.`,
      { surfaceId },
    )
}

/** `width` is the surfaces' own. It may be called again, for another width. */
export async function prepareAppViews(job: ViewNeeds, width: number, counted: NodeLimit = 'nodes'): Promise<void> {
  // Measuring has a budget of its own, or each element would count twice against the limits.
  const work = new Budget(job.config.limits)
  for (const card of job.cards)
    if (flatten(card.root).some(({ component }) => component?.plainHtml))
      await prepareCard(job, card, width, counted, work)
}
