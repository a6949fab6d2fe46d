// Lets every format draw what a view's effects drew, without running them again.
import { type ComponentChildren, h } from 'preact'
import type { Node } from '../../surface/node.ts'
import { childView } from '../../view/node-view.tsx'
import type { Run } from './run.ts'
import { everyShot, keyOf, ownShots, type Shot, shotsIn } from './shot.ts'
import type { Trials } from './trial.ts'

/** Those that the surface puts on a view's root, and will put there again. */
const OUR_MARKS = /^data-a2ui-(id|plain|key|weight|awaits)$/

const describe = ({ attributes, rawHtml, children }: Shot): string =>
  JSON.stringify([attributes, rawHtml, children.map((child) => (typeof child === 'string' ? child : 0))])

/**
 * Gives `drawn` to each node whose view ended other than it began. A browser will begin as the view did, so what came
 * later is marked for it: see src/client/late.ts.
 */
export function replayViews({ first, last, geometry }: Run, trials: Trials, nodes: Map<string, Node>): void {
  const began = new Map(everyShot(first).map((shot) => [shot.element, shot]))

  const isChanged = (shot: Shot): boolean => {
    const before = began.get(shot.element)
    return !before || describe(before) !== describe(shot)
  }

  /** The children that a browser cannot adopt. It goes by tags, so it would take another for one that has gone or moved. */
  function lateIn(shot: Shot): Shot[] {
    const before = began.get(shot.element)
    if (!before) return []
    const [was, is] = [shotsIn(before), shotsIn(shot)]
    const kept = is.filter(({ element }) => began.has(element))
    const isUpset = (tag: string): boolean => {
      const earlier = was.filter((one) => one.tag === tag)
      return kept.filter((one) => one.tag === tag).some(({ element }, index) => earlier[index]?.element !== element)
    }
    const upset = [...new Set(kept.map(({ tag }) => tag))].filter(isUpset)
    return is.filter(({ element, tag }) => !began.has(element) || upset.includes(tag))
  }

  /** The width of an element that was measured for a drawing, which was then made about that many pixels wide. */
  function fittedWidth(shot: Shot): number | undefined {
    const width = geometry.measured.get(shot.element)?.width
    if (!width || !began.has(shot.element)) return undefined
    const isFitted = ({ tag, attributes }: Shot): boolean => tag === 'svg' && Number(attributes.width) > width / 2
    return everyShot(shot).some(isFitted) ? width : undefined
  }

  function vnodeOf(shot: Shot | string, late: boolean, inSvg: boolean, root?: Shot): ComponentChildren {
    if (typeof shot === 'string') return shot
    const child = shot === root ? undefined : nodes.get(keyOf(shot) ?? '')
    if (child) return childView(child)
    const { tag, rawHtml } = shot
    const added = late ? [] : lateIn(shot)
    const fitted = fittedWidth(shot)
    const props = {
      ...Object.fromEntries(
        Object.entries(shot.attributes).filter(([name]) =>
          shot === root ? !OUR_MARKS.test(name) : name !== 'data-a2ui-key',
        ),
      ),
      ...(!inSvg && shot.handlers),
      ...(late && { 'data-a2ui-late': '' }),
      ...(fitted && { 'data-a2ui-fitted': fitted, style: `${shot.attributes.style ?? ''};--a2ui-fitted:${fitted}px` }),
      ...(rawHtml && { dangerouslySetInnerHTML: { __html: rawHtml } }),
    }
    return h(
      tag,
      props,
      ...shot.children.map((inner) => vnodeOf(inner, added.includes(inner as Shot), inSvg || tag === 'svg')),
    )
  }

  /** `isReplayed`: a view around this one no longer runs, so what it provided is gone. */
  function visit(shot: Shot, isReplayed: boolean, late: boolean): void {
    const node = nodes.get(keyOf(shot) ?? '')
    let replays = isReplayed
    if (node) {
      const { failure, usedWindow } = trials.get(node) ?? {}
      const own = ownShots(shot).filter((one) => one === shot || keyOf(one) === undefined)
      // A form for pictures was run in the view's place.
      const canReplay = node.component?.ownWindow && !node.component.picture
      if (late || (canReplay && failure)) node.mountsLater = true
      if (canReplay && (isReplayed || failure || usedWindow || own.some(isChanged))) {
        node.drawn = () => vnodeOf(shot, Boolean(node.mountsLater), false, shot)
        replays = true
      }
    }
    const added = lateIn(shot)
    // In our own markup, only a view's root can have been replaced.
    for (const child of shotsIn(shot))
      visit(child, replays, added.includes(child) && (replays || !began.has(child.element)))
  }
  visit(last, false, false)
}
