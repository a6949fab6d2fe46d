// Magnifies a case's pictures, and keeps them all on the same spot. Each one is in a pane that the browser scrolls.
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { ReportCase } from './index.tsx'
import type { Region } from './regions.ts'

/** The first fits the picture to the page. */
const FACTORS = [0, 2, 4, 8, 16]

/** The factors of a jump to a small change, and to one that would not fit at that size. */
const [CLOSE, WIDE] = [4, 2]

/** In the picture's CSS pixels. */
type Point = [x: number, y: number]

export interface Zoom {
  /** How many times the picture's own size, or 0 while it is fitted to the page. */
  factor: number
  isClosest: boolean
  /** The index of the changed region that was last gone to. */
  region: number
  step(by: 1 | -1): void
  fit(): void
  /** Goes to the next changed region, or the one before. */
  visit(by: 1 | -1): void
  zoomAt(point: Point): void
  /** Moves by a quarter of a pane. */
  pan(across: number, down: number): void
  /** Moves the other panes to where this one has scrolled. */
  follow(pane: Element): void
}

const panes = (): Element[] => [...document.querySelectorAll('.pane')]

const positionOf = ({ scrollLeft, scrollTop }: Element): string => `${scrollLeft} ${scrollTop}`

/** Where each pane was last put. The scroll event that this causes is not the reader's, and must not be followed. */
const placed = new WeakMap<Element, string>()

function centreOn([x, y]: Point, factor: number, except?: Element): void {
  for (const pane of panes()) {
    if (pane !== except) pane.scrollTo(x * factor - pane.clientWidth / 2, y * factor - pane.clientHeight / 2)
    placed.set(pane, positionOf(pane))
  }
}

/** The middle of a region, or the start of one that does not fit, since its middle may hold no change. */
function centreOf({ left, top, right, bottom, start }: Region, pane: Element, factor: number): Point {
  const [across, down] = [pane.clientWidth / factor, pane.clientHeight / factor]
  return [
    right - left < across ? (left + right) / 2 : left + 0.4 * across,
    bottom - top < down ? (top + bottom) / 2 : start + 0.25 * down,
  ]
}

/** `layout` is anything whose change makes new panes. */
export function useZoom(item: ReportCase | undefined, layout: unknown): Zoom {
  const [factor, setFactor] = useState(0)
  const [visited, setVisited] = useState({ item, region: 0 })
  // The spot that the reader chose by clicking or scrolling. Until then, the panes show the region.
  const chosen = useRef<{ item?: ReportCase; point: Point } | undefined>(undefined)
  const regions = item?.changed?.regions ?? []
  const region = visited.item === item ? visited.region : 0

  useLayoutEffect(() => {
    const [pane] = panes()
    if (!factor || chosen.current?.item !== item) chosen.current = undefined
    if (!factor || !pane) return
    const wanted = regions[region]
    centreOn(chosen.current?.point ?? (wanted ? centreOf(wanted, pane, factor) : [0, 0]), factor)
    pane.closest('.compare')?.scrollIntoView({ block: 'nearest' })
  }, [item, layout, factor, visited])

  return {
    factor,
    isClosest: factor === FACTORS.at(-1),
    region,
    step: (by) => setFactor((now) => FACTORS[FACTORS.indexOf(now) + by] ?? now),
    fit: () => setFactor(0),
    visit(by) {
      const first = regions[region]
      if (!first) return
      const fits = (first.right - first.left) * CLOSE < (panes()[0]?.clientWidth ?? 0)
      chosen.current = undefined
      setVisited({ item, region: factor ? (region + by + regions.length) % regions.length : region })
      setFactor(factor || (fits ? CLOSE : WIDE))
    },
    zoomAt(point) {
      chosen.current = { item, point }
      setFactor(CLOSE)
    },
    pan(across, down) {
      const [pane] = panes()
      pane?.scrollBy((across * pane.clientWidth) / 4, (down * pane.clientHeight) / 4)
    },
    follow(pane) {
      if (!factor || placed.get(pane) === positionOf(pane)) return
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = pane
      const point: Point = [(scrollLeft + clientWidth / 2) / factor, (scrollTop + clientHeight / 2) / factor]
      chosen.current = { item, point }
      centreOn(point, factor, pane)
    },
  }
}
