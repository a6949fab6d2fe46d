// The axes that lines, upright bars and scattered points are drawn in. Text is HTML and marks are placed by
// percentages, so a plot follows its container's width while its text keeps its size.
import type { ComponentChildren, VNode } from 'preact'
import { Phrase } from '../../src/view/index.ts'
import { percent, type ValueAxis, valueAxis, widest } from './axes.ts'
import type { Place } from './figure.tsx'
import { NARROW, whenItFits } from './labels.tsx'
import { clampHeight, fill, type Paint } from './series.ts'

export interface Plot extends Place {
  axis: ValueAxis
  height: number
  /** The room for the value axis, left of the plot's `width`. */
  gutter: number
  /** A value's distance from the top, in pixels. */
  top(value: number): number
}

/** Room above and below the plot, so that a mark along its edge is drawn whole. */
const BLEED = 4
const MAX_DOT_ELEMENTS = 200

export function plotFor(values: number[], wantedHeight: number | undefined, place: Place): Plot {
  const height = clampHeight(wantedHeight, place.width > 600 ? 240 : 200)
  const axis = valueAxis(values, Math.max(2, Math.round(height / 50)), place.locale)
  const gutter = Math.ceil(Math.max(16, widest(axis.ticks.map(({ label }) => label)))) + 8
  const top = (value: number): number => Math.round(axis.place(value) * height * 10) / 10
  return { ...place, width: Math.max(40, Math.round(place.width - gutter)), axis, height, gutter, top }
}

export const shapes = ({ width, height }: Plot, paths: ComponentChildren): VNode => (
  <svg
    class="a2ui-shapes"
    style={`top:${-BLEED}px;height:${height + 2 * BLEED}px`}
    viewBox={`0 ${-BLEED} ${width} ${height + 2 * BLEED}`}
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    {paths}
  </svg>
)

export interface DotGroup {
  paint: Paint
  /** A share of the width, and pixels from the top. */
  at: [across: number, top: number][]
}

export const dot = (paint: Paint, across: number, top: number, size: 'small' | 'large'): VNode => (
  <span class={`a2ui-dot-${size}`} style={`left:${percent(across)};top:${top}px;${fill(paint)}`} />
)

/** A few dots are elements, which stay round at any width. Many are one path for each group. */
export function dots(plot: Plot, groups: DotGroup[], size: 'small' | 'large'): ComponentChildren {
  if (groups.reduce((count, { at }) => count + at.length, 0) <= MAX_DOT_ELEMENTS)
    return groups.flatMap(({ paint, at }) => at.map(([across, top]) => dot(paint, across, top, size)))
  return shapes(
    plot,
    groups.map(({ paint, at }) => (
      <path
        d={at.map(([across, top]) => `M${(across * plot.width).toFixed(1)} ${top}h.1`).join('') || 'M0 0'}
        fill="none"
        style={`stroke:${paint.color}`}
        stroke-opacity={paint.opacity}
        stroke-width={4}
        stroke-linecap="round"
        vector-effect="non-scaling-stroke"
      />
    )),
  )
}

export const axisTitle = (text: string | undefined, side: 'top' | 'bottom'): VNode | null =>
  text ? (
    <div class={`a2ui-axis-title a2ui-axis-title-${side}`}>
      <Phrase text={text} />
    </div>
  ) : null

interface AxesProps {
  plot: Plot
  xLabel?: string
  yLabel?: string
  showGrid?: boolean
  /** What goes under the plot. */
  labels: ComponentChildren
  children: ComponentChildren
}

export function Axes({ plot, xLabel, yLabel, showGrid = true, labels, children }: AxesProps): VNode {
  const { axis, gutter, height, top } = plot
  return (
    <>
      {axisTitle(yLabel, 'top')}
      <div class="a2ui-axes" dir="ltr" style={`margin-left:${gutter}px`}>
        <div class="a2ui-plot" style={`height:${height}px`}>
          {axis.ticks.map(({ value, label }, index) => [
            (showGrid || value === 0 || index === 0) && (
              <span
                class={value === 0 ? 'a2ui-gridline a2ui-gridline-zero' : 'a2ui-gridline'}
                style={`top:${Math.round(top(value))}px`}
              />
            ),
            <span
              class="a2ui-tick"
              style={`top:${Math.round(top(value)) - 8}px;left:${-gutter}px;width:${gutter - 8}px`}
            >
              {label}
            </span>,
          ])}
          {children}
        </div>
        {labels}
        {axisTitle(xLabel, 'bottom')}
      </div>
    </>
  )
}

/** The ticks of a value axis that runs from left to right. The last ends at the edge, so that it is not cut. */
export const ticksAcross = ({ ticks, place }: ValueAxis): VNode => (
  <div class="a2ui-ticks-across">
    {ticks.map(({ value, label }, index) =>
      index === ticks.length - 1 ? (
        <span class="a2ui-tick-last">{label}</span>
      ) : (
        <span class="a2ui-tick-across" style={`left:${percent(1 - place(value))}`}>
          {label}
        </span>
      ),
    )}
  </div>
)

/** The distance that neighbouring ticks need. */
const tickRoom = ({ ticks }: ValueAxis): number => 1.5 * widest(ticks.map(({ label }) => label)) + 6

/** Such ticks, of which a page that is too narrow for them all shows the first and the last. */
export function fittedTicksAcross(axis: ValueAxis, place: Place): ComponentChildren {
  const { ticks } = axis
  if (ticks.length <= 2) return ticksAcross(axis)
  const step = Math.abs(axis.place(ticks[1]?.value ?? 0) - axis.place(ticks[0]?.value ?? 0))
  const ends = ticks.filter((_, index) => index === 0 || index === ticks.length - 1)
  // Beside its bars' labels, an axis may be narrower than any plot.
  const needs = Math.max(NARROW + 1, tickRoom(axis) / step)
  return whenItFits(place, needs, ticksAcross(axis), () => ticksAcross({ ...axis, ticks: ends }))
}

/** An axis from left to right, with as many ticks as have room. */
export function axisAcross(values: number[], { width, locale }: Place, name?: string): ValueAxis {
  const axis = valueAxis(values, Math.max(2, Math.min(6, Math.round(width / 80))), locale, name)
  const stride = Math.ceil(tickRoom(axis) / (width / (axis.ticks.length - 1)))
  const last = axis.ticks.length - 1
  const isKept = (index: number): boolean => index === last || (index % stride === 0 && last - index >= stride)
  return { ...axis, ticks: axis.ticks.filter((_, index) => isKept(index)) }
}

export const plotCss = `
.a2ui-axis-title { color: var(--a2ui-muted); font-weight: 500; overflow-wrap: anywhere }
.a2ui-axis-title-top { margin-bottom: 2px }
.a2ui-axis-title-bottom { margin-top: 6px; text-align: center }
.a2ui-axes { padding-top: 16px }
.a2ui-plot { position: relative; margin-bottom: 8px }
.a2ui-plot > * { position: absolute }
.a2ui-gridline { left: 0; width: 100%; height: 1px; background-color: var(--a2ui-border) }
.a2ui-gridline-zero { background-color: var(--a2ui-faint) }
.a2ui-upright { position: absolute; top: 0; width: 1px; height: 100%; background-color: var(--a2ui-border) }
.a2ui-upright-zero { background-color: var(--a2ui-faint) }
.a2ui-tick { color: var(--a2ui-muted); text-align: right; white-space: nowrap }
.a2ui-ticks-across { position: relative; height: 16px; color: var(--a2ui-muted); white-space: nowrap }
.a2ui-tick-across { position: absolute; top: 0; width: 120px; margin-left: -60px; text-align: center }
.a2ui-tick-last { position: absolute; top: 0; right: 0 }
.a2ui-shapes { left: 0; width: 100% }
.a2ui-dot-small { position: absolute; width: 6px; height: 6px; margin: -3px 0 0 -3px; border-radius: 3px }
.a2ui-dot-large { width: 8px; height: 8px; margin: -4px 0 0 -4px; border-radius: 4px }
`
