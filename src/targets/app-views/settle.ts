import type { Element } from '../../server-dom/element.ts'
import type { Box } from '../../server-dom/page.ts'
import type { Card } from '../../view/card.ts'
import type { ViewNeeds } from '../needs.ts'
import { NO_BOX } from './geometry.ts'
import { measure, type TextWidth, textWidths } from './measure.ts'
import type { Observers } from './observers.ts'
import { type Run, runViews } from './run.ts'

/** A chart measures its frame, and then its legend. */
const MOST_RUNS = 4

export interface Settled extends Run {
  /** Why the elements in `geometry.unknown` were not laid out. */
  unmeasured?: unknown
}

/** Runs a surface's views, and again after each layout that they asked for. */
export async function settle(job: ViewNeeds, card: Card, width: number, observers: Observers): Promise<Settled> {
  // A surface that measures nothing must not fail for want of an engine.
  const textWidth = await textWidths(job, card).catch(
    (error): TextWidth =>
      () => {
        throw error
      },
  )
  const boxes = new Map<string, Box>()
  for (let count = 1; ; count++) {
    const run = await runViews(job, card, { width, boxes, textWidth, ...observers })
    const asked: [Element, string][] = [...run.geometry.unknown]
    if (!asked.length) return run
    if (count === MOST_RUNS)
      return { ...run, unmeasured: new RangeError('it measures something new each time it is drawn') }
    try {
      const found = await measure(
        job,
        run.last,
        asked.map(([element]) => element),
        width,
      )
      for (const [index, [, place]] of asked.entries()) boxes.set(place, found[index] ?? NO_BOX)
    } catch (error) {
      return { ...run, unmeasured: error }
    }
  }
}
