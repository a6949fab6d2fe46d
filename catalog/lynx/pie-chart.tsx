import { arc, pie } from 'd3-shape'
import type { VNode } from 'preact'
import * as z from 'zod'
import { defineComponent, dynamic } from '../../src/view/index.ts'
import { intl } from '../basic/intl.ts'
import { Accessible, chartCss, clampHeight, colorAt, formatValue, noData, PALETTE_SIZE, swatch } from './chart.tsx'

const schema = z.object({
  data: dynamic(
    z.array(
      z.object({
        name: dynamic(z.string()).optional(),
        label: dynamic(z.string()).optional().describe('Another word for `name`.'),
        value: dynamic(z.number().nullable()),
        color: z.string().optional(),
      }),
    ),
  ),
  variant: z.enum(['pie', 'donut']).default('pie'),
  title: dynamic(z.string()).optional(),
  subtitle: dynamic(z.string()).optional(),
  showLegend: z.boolean().default(true),
  showPercentages: z.boolean().default(true),
  height: z.number().optional(),
  paddingAngle: z.number().min(0).max(20).default(1).describe('The gap between slices, in degrees.'),
  colors: dynamic(z.array(z.string())).optional(),
})

type Props = z.output<typeof schema>

interface Slice {
  name: string
  value: number | null
  /** Zero for what cannot be a part of a whole: a missing or a negative value. */
  share: number
  color?: string
}

function slicesOf({ data, colors = [] }: Props): Slice[] {
  const size = (value: number | null): number => Math.max(0, value ?? 0) / data.length
  const total = data.reduce((sum, { value }) => sum + size(value), 0)
  return data.map(({ name, label, value, color }, index) => ({
    name: name ?? label ?? `Item ${index + 1}`,
    value,
    share: size(value) / total || 0,
    color: color ?? colors[index % colors.length],
  }))
}

/** More slices than colours cannot be told apart, so the smallest are drawn as one. */
function gathered(slices: Slice[]): Slice[] {
  if (slices.length <= PALETTE_SIZE) return slices
  const largest = new Set(slices.toSorted((a, b) => b.share - a.share).slice(0, PALETTE_SIZE - 1))
  const rest = slices.filter((slice) => !largest.has(slice) && slice.share)
  const sum = (key: 'value' | 'share'): number => rest.reduce((total, slice) => total + (slice[key] ?? 0), 0)
  const other = rest.length ? [{ name: `Other (${rest.length})`, value: sum('value'), share: sum('share') }] : []
  return [...slices.filter((slice) => largest.has(slice)), ...other]
}

const percentOf = ({ share }: Slice, locale: string): string =>
  share
    ? intl(Intl.NumberFormat, locale, { style: 'percent', maximumFractionDigits: share < 0.01 ? 1 : 0 }).format(share)
    : '–'

function disc(
  slices: Slice[],
  { variant, paddingAngle, showLegend, showPercentages }: Props,
  size: number,
  locale: string,
): VNode {
  const radius = size / 2
  const drawn = slices
    .map((slice, index) => ({ ...slice, color: colorAt(index, slice.color) }))
    .filter(({ share }) => share)
  const arcs = pie<Slice>()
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
  return (
    <div class="a2ui-disc" style={`width:${size}px;height:${size}px`}>
      <svg viewBox={`${-radius} ${-radius} ${size} ${size}`} aria-hidden="true">
        {arcs.map((angles) => (
          <path
            d={toPath({ ...angles, innerRadius: innerRadius(angles), outerRadius: radius }) ?? ''}
            style={`fill:${angles.data.color}`}
          />
        ))}
      </svg>
      {showPercentages &&
        !showLegend &&
        arcs
          // A slice gets a label only if its arc is longer than one.
          .filter(({ startAngle, endAngle }) => (endAngle - startAngle) * labelRadius > 42)
          .map((angles) => {
            const [x, y] = toPath
              .centroid({ ...angles, innerRadius: labelRadius, outerRadius: labelRadius })
              .map((side) => Math.round(side + radius))
            return (
              <span class="a2ui-slice-label" style={`left:${x}px;top:${y}px`}>
                {percentOf(angles.data, locale)}
              </span>
            )
          })}
    </div>
  )
}

export const PieChart = defineComponent({
  name: 'PieChart',
  description: 'The parts of a whole.',
  schema,
  view(props, { locale, width, target }) {
    const { title, subtitle, showLegend, showPercentages } = props
    const all = slicesOf(props)
    const slices = gathered(all)
    const rows = (): string[][] => [
      ['Name', 'Value', 'Share'],
      ...all.map((slice) => [slice.name, formatValue(slice.value, locale), percentOf(slice, locale)]),
    ]
    return (
      <div class="a2ui-chart">
        {(title || subtitle) && (
          <div class="a2ui-chart-head">
            {title ? <div class="a2ui-chart-title">{title}</div> : null}
            {subtitle ? <div class="a2ui-chart-note">{subtitle}</div> : null}
          </div>
        )}
        {all.length ? (
          <Accessible rows={rows} withData={target === 'html'}>
            <div class="a2ui-pie">
              {all.some(({ share }) => share) &&
                disc(slices, props, Math.min(clampHeight(props.height, showLegend ? 160 : 220), width), locale)}
              {showLegend && (
                <div class="a2ui-parts">
                  {slices.map((slice, index) => (
                    <div class="a2ui-part">
                      {swatch(slice.share ? colorAt(index, slice.color) : 'var(--a2ui-border)')}
                      <span class="a2ui-part-name">{slice.name}</span>
                      <span class="a2ui-part-value">{formatValue(slice.value, locale)}</span>
                      {showPercentages && <span class="a2ui-part-share">{percentOf(slice, locale)}</span>}
                    </div>
                  ))}
                </div>
              )}
            </div>
          </Accessible>
        ) : (
          noData()
        )}
      </div>
    )
  },
  text(props, { locale }) {
    const parts = slicesOf(props).map(
      (slice) =>
        `${slice.name}: ${formatValue(slice.value, locale)}${slice.share ? ` (${percentOf(slice, locale)})` : ''}`,
    )
    return [props.title, props.subtitle, ...(parts.length ? parts : ['No data'])].filter(Boolean).join('\n')
  },
  css: [
    chartCss,
    `
.a2ui-chart-head { margin-bottom: 14px }
.a2ui-chart-title { margin-bottom: 2px; font-size: 15px; line-height: 22px; font-weight: 600; overflow-wrap: anywhere }
.a2ui-pie { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 16px 24px }
.a2ui-disc { position: relative; flex: none }
.a2ui-disc > svg { display: block; width: 100%; height: 100% }
.a2ui-slice-label { position: absolute; width: 36px; margin: -9px 0 0 -18px; padding: 1px 0; border-radius: 9px; background-color: var(--a2ui-surface); font-size: 11px; line-height: 16px; font-weight: 500; text-align: center; white-space: nowrap }
.a2ui-parts { display: flex; flex: 1 1 180px; flex-direction: column; gap: 8px; min-width: 0 }
.a2ui-part { display: flex; gap: 8px }
.a2ui-part-name { flex: 1 1 0; min-width: 0 }
.a2ui-part-value { font-weight: 500 }
.a2ui-part-share { min-width: 32px; color: var(--a2ui-muted); text-align: end }
`,
  ],
})
