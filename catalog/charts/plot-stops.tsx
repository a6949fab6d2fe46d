// The places of a plot that can be pointed at.
import type { ComponentChildren, VNode } from 'preact'
import { type Point, percent, thin } from './axes.ts'
import type { Plot } from './plot.tsx'
import { MAX_TIP_ROWS } from './readings.ts'
import { Stop, useReadout } from './readout.tsx'
import { PAINTS, type Paint, type Span } from './series.ts'

/** Marks the point that is being read. */
const ring = ({ color }: Paint, across: number, top: number): VNode => (
  <span class="a2ui-ring" style={`left:${percent(across)};top:${top}px;background-color:${color}`} />
)

interface BandsProps {
  plot: Plot
  spans: (Span | null)[][]
  count: number
  /** The middle of a place, as a share of the plot's width. */
  across(index: number): number
  /** For lines, whose points are ringed. Bars are shaded. */
  paints?: Paint[]
}

/** An upright band for each label. Where a pointer could not tell them apart, the peaks have them, and keys reach the rest. */
export function Bands({ plot, spans, count, across, paints }: BandsProps): ComponentChildren {
  const readout = useReadout()
  if (!readout) return null
  const shown = spans.slice(0, PAINTS)
  const endsAt = (index: number): number[] => shown.flatMap((own) => own[index]?.[1] ?? [])
  const most = Math.min(plot.width, MAX_TIP_ROWS / (shown.length + 1))
  const peaks = Array.from({ length: count }, (_, index): Point => [index, Math.max(...endsAt(index), -1e308)])
  const pointed = [...new Set([0, ...thin(peaks, most / 2).map(([index]) => index), count - 1])]
  const edge = (at: number): number =>
    at === 0 ? 0 : at === pointed.length ? 1 : (across(pointed[at - 1] as number) + across(pointed[at] as number)) / 2
  const stop = (index: number, left: number, right: number): VNode => {
    const x = across(index)
    const ys = [...endsAt(index), ...(paints ? [] : [0])].map(plot.axis.place)
    const reach = paints ? 0 : 0.5 / count
    return (
      <Stop
        key={index}
        index={index}
        inset={plot.gutter}
        mark={{ x: [x - reach, x + reach], y: [Math.min(1, ...ys), Math.max(0, ...ys)] }}
      >
        <span
          class={paints ? 'a2ui-band' : 'a2ui-band a2ui-band-shaded'}
          style={`left:${percent(left)};width:${percent(right - left)}`}
        />
        {paints && <span class="a2ui-guide" style={`left:${percent(x)}`} />}
        {paints && shown.map((own, at) => own[index] && ring(paints[at] as Paint, x, plot.top(own[index][1])))}
      </Stop>
    )
  }
  const { current } = readout
  return (
    <div class="a2ui-stops">
      {pointed.map((index, at) => stop(index, edge(at), edge(at + 1)))}
      {!pointed.includes(current) && stop(current, across(current), across(current))}
    </div>
  )
}

export interface Spot {
  across: number
  top: number
  paint: Paint
}

/** A round target for each scattered point. Of a crowd, one in each few pixels has one, and keys reach the rest. */
export function Spots({ plot, spots }: { plot: Plot; spots: Spot[] }): ComponentChildren {
  const readout = useReadout()
  if (!readout) return null
  const most = MAX_TIP_ROWS / 3
  const cell = Math.sqrt((plot.width * plot.height) / most)
  const cellOf = ({ across, top }: Spot, index: number): string | number =>
    spots.length > most ? `${Math.round((across * plot.width) / cell)} ${Math.round(top / cell)}` : index
  const pointed = new Set(new Map(spots.map((spot, index) => [cellOf(spot, index), index])).values())
  return (
    <div class="a2ui-stops">
      {[...pointed.add(readout.current)].map((index) => {
        const { across, top, paint } = spots[index] as Spot
        const y = top / plot.height
        return (
          <Stop key={index} index={index} inset={plot.gutter} mark={{ x: [across, across], y: [y, y] }}>
            <span class="a2ui-spot" style={`left:${percent(across)};top:${top}px`} />
            {ring(paint, across, top)}
          </Stop>
        )
      })}
    </div>
  )
}

// A spot's middle lies over every other spot's rim, so each of two close points can be reached.
export const plotStopsCss = `
.a2ui-stops { top: 0; left: 0; width: 100%; height: 100% }
.a2ui-band { position: absolute; top: -12px; bottom: 0; touch-action: pan-y pinch-zoom }
.a2ui-band-shaded { border-radius: 4px 4px 0 0; background-color: var(--a2ui-lit) }
.a2ui-guide, .a2ui-ring { position: absolute; display: var(--a2ui-shown); pointer-events: none }
.a2ui-guide { top: 0; width: 1px; height: 100%; margin-left: -0.5px; background-color: var(--a2ui-faint) }
.a2ui-ring { width: 12px; height: 12px; margin: -6px; border: 2px solid var(--a2ui-surface); border-radius: 6px }
.a2ui-spot { position: absolute; width: 28px; height: 28px; margin: -14px; border-radius: 14px; background-color: var(--a2ui-lit) }
.a2ui-spot::after { content: ""; position: absolute; inset: 9px; z-index: 1; border-radius: 5px }
`
