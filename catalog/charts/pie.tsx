import { arc, pie } from 'd3-shape'
import type { VNode } from 'preact'
import { Phrase } from '../../src/view/index.ts'
import type { Say } from '../../src/view/live.ts'
import { formatShare } from '../basic/shares.ts'
import { type Place, swatch } from './figure.tsx'
import type { Readings } from './readings.ts'
import { withUnitOf } from './readings.ts'
import { Stop } from './readout.tsx'
import { clampHeight, formatExact, formatValue, PAINTS, paintAt, type Speech } from './series.ts'

export interface Part {
  name: string
  value: number | null
  color?: string
}

export interface PieOptions {
  variant: 'pie' | 'donut'
  showLegend: boolean
  showPercentages: boolean
  /** The gap between slices, in degrees. */
  paddingAngle: number
  height?: number
}

interface Slice extends Part {
  /** Zero for what cannot be a part of a whole: a missing or a negative value. */
  share: number
}

function slicesOf(parts: Part[]): Slice[] {
  const size = (value: number | null): number => Math.max(0, value ?? 0) / parts.length
  const total = parts.reduce((sum, { value }) => sum + size(value), 0)
  return parts.map((part) => ({ ...part, share: size(part.value) / total || 0 }))
}

/** More slices than colours cannot be told apart, so the smallest are drawn as one. */
function gathered(slices: Slice[], say: Say): Slice[] {
  if (slices.length <= PAINTS) return slices
  const largest = new Set(slices.toSorted((a, b) => b.share - a.share).slice(0, PAINTS - 1))
  const rest = slices.filter((slice) => !largest.has(slice) && slice.share)
  const sum = (key: 'value' | 'share'): number => rest.reduce((total, slice) => total + (slice[key] ?? 0), 0)
  const other = rest.length
    ? [{ name: say('Other ({count})', { count: rest.length }), value: sum('value'), share: sum('share') }]
    : []
  return [...slices.filter((slice) => largest.has(slice)), ...other]
}

const percentOf = ({ share }: Slice, locale: string): string =>
  share ? formatShare(share, locale, share < 0.01 || share > 0.99 ? 1 : 0) : '–'

const drawnOf = (slices: Slice[]) =>
  slices.map((slice, index) => ({ ...slice, paint: paintAt(index, slice.color) })).filter(({ share }) => share)

export function pieReadings(parts: Part[], { locale, say }: Speech, measure?: string): Readings {
  const drawn = drawnOf(gathered(slicesOf(parts), say))
  const withUnit = withUnitOf(measure)
  return {
    count: drawn.length,
    at(index) {
      const slice = drawn[index] as (typeof drawn)[number]
      const row = {
        name: percentOf(slice, locale),
        value: withUnit(formatExact(slice.value, locale)),
        paint: slice.paint,
      }
      return { title: slice.name, caption: measure, rows: [row] }
    },
  }
}

function disc(
  slices: Slice[],
  { variant, paddingAngle, showLegend, showPercentages }: PieOptions,
  size: number,
  { locale, resizes }: Place,
): VNode {
  const radius = size / 2
  const drawn = drawnOf(slices)
  const arcs = pie<(typeof drawn)[number]>()
    .value(({ share }) => share)
    .sort(null)
    .padAngle(drawn.length > 1 ? (paddingAngle * Math.PI) / 180 : 0)(drawn)
  // A pie's slice starts where its two sides meet, so that the gaps stay even all the way in.
  const innerRadius = ({ startAngle, endAngle, padAngle }: (typeof arcs)[number]): number =>
    variant === 'donut'
      ? radius * 0.56
      : radius * Math.min(0.5, padAngle / 2 / Math.sin(Math.min(endAngle - startAngle, Math.PI) / 2) || 0)
  const toPath = arc().padRadius(radius).digits(2)
  const labelRadius = variant === 'donut' ? radius * 0.78 : radius * 0.66
  const viewBox = `${-radius} ${-radius} ${size} ${size}`
  const pathOf = (angles: (typeof arcs)[number]): string =>
    toPath({ ...angles, innerRadius: innerRadius(angles), outerRadius: radius }) ?? ''
  const middleOf = (angles: (typeof arcs)[number]): [number, number] =>
    toPath.centroid({ ...angles, innerRadius: labelRadius, outerRadius: labelRadius })
  return (
    <div class="a2ui-disc" style={`width:${size}px;height:${size}px`}>
      <svg viewBox={viewBox} aria-hidden="true">
        {!arcs.length && (
          <circle r={radius * 0.78} fill="none" style="stroke:var(--a2ui-placeholder)" stroke-width={radius * 0.44} />
        )}
        {arcs.map((angles) => (
          <path d={pathOf(angles)} style={`fill:${angles.data.paint.color}`} fill-opacity={angles.data.paint.opacity} />
        ))}
      </svg>
      {showPercentages &&
        !showLegend &&
        arcs
          // A slice gets a label only if its arc is longer than one.
          .filter(({ startAngle, endAngle }) => (endAngle - startAngle) * labelRadius > 42)
          .map((angles) => {
            const [x, y] = middleOf(angles).map((side) => Math.round(side + radius))
            return (
              <span class="a2ui-slice-label" style={`left:${x}px;top:${y}px`}>
                {percentOf(angles.data, locale)}
              </span>
            )
          })}
      {resizes &&
        arcs.map((angles, index) => {
          const [x, y] = middleOf(angles).map((side) => 0.5 + side / size) as [number, number]
          return (
            <Stop index={index} mark={{ x: [x, x], y: [y - 0.1, y + 0.1] }}>
              <svg class="a2ui-wedge" viewBox={viewBox} aria-hidden="true">
                <path d={pathOf(angles)} />
                <path d={pathOf(angles)} />
              </svg>
            </Stop>
          )
        })}
    </div>
  )
}

export function pieDrawing(parts: Part[], options: PieOptions, place: Place): VNode {
  const { locale, width, say } = place
  const { showLegend, showPercentages, height } = options
  const slices = gathered(slicesOf(parts), say)
  const size = Math.min(clampHeight(height, showLegend && width <= 600 ? 160 : 220), width)
  return (
    <div class="a2ui-pie">
      {disc(slices, options, size, place)}
      {showLegend && (
        <div class="a2ui-parts">
          {slices.map((slice, index) => (
            <div class="a2ui-part">
              {swatch(slice.share ? paintAt(index, slice.color) : { color: 'var(--a2ui-border)', opacity: 1 })}
              <span class="a2ui-part-name">
                <Phrase text={slice.name} />
              </span>
              <span class="a2ui-part-value">{formatValue(slice.value, locale)}</span>
              {showPercentages && <span class="a2ui-part-share">{percentOf(slice, locale)}</span>}
            </div>
          ))}
        </div>
      )}
    </div>
  )
}

export const pieRows = (parts: Part[], { locale, say }: Speech): string[][] => [
  [say('Name'), say('Value'), say('Share')],
  ...slicesOf(parts).map((slice) => [slice.name, formatValue(slice.value, locale), percentOf(slice, locale)]),
]

export const pieText = (parts: Part[], { locale, say }: Speech): string =>
  slicesOf(parts)
    .map(
      (slice) =>
        `${slice.name}: ${formatValue(slice.value, locale)}${slice.share ? ` (${percentOf(slice, locale)})` : ''}`,
    )
    .join('\n') || say('No data')

export const pieCss = `
.a2ui-pie { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 16px 24px }
.a2ui-disc { position: relative; flex: none; max-width: 100% }
.a2ui-disc > svg { display: block; width: 100%; height: 100% }
.a2ui-wedge { position: absolute; top: 0; left: 0; width: 100%; height: 100%; overflow: visible; fill: none; pointer-events: none }
.a2ui-wedge > :first-child { pointer-events: fill }
.a2ui-wedge > :last-child { display: var(--a2ui-shown); stroke: var(--a2ui-text); stroke-width: 2px; stroke-linejoin: round }
.a2ui-slice-label { position: absolute; width: 36px; margin: -9px 0 0 -18px; padding: 1px 0; border-radius: 9px; background-color: var(--a2ui-surface); font-size: 11px; line-height: 16px; font-weight: 500; text-align: center; white-space: nowrap }
.a2ui-parts { display: flex; flex: 1 1 180px; flex-direction: column; gap: 8px; min-width: 0; max-width: 340px }
.a2ui-part { display: flex; gap: 8px }
.a2ui-part-name { flex: 1 1 0; min-width: 0 }
.a2ui-part-value { font-weight: 500 }
.a2ui-part-share { min-width: 32px; color: var(--a2ui-muted); text-align: end }
`
