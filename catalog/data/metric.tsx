import type { VNode } from 'preact'
import * as z from 'zod'
import {
  defineComponent,
  dynamic,
  figureWidth,
  keepFigures,
  longestWord,
  Phrase,
  textDirection,
  type ViewContext,
  withoutFigures,
} from '../../src/view/index.ts'
import { Glyph, glyphCss } from '../basic/glyph.tsx'
import { areIdentifiers } from '../basic/identifiers.ts'
import { toneCss, toneSchema } from './tone.ts'
import { figure, joined } from './wording.ts'

const TRENDS = {
  up: { sign: '↑', tone: 'success' },
  down: { sign: '↓', tone: 'danger' },
  flat: { sign: '→', tone: 'neutral' },
}

const schema = z.object({
  label: dynamic(z.string()),
  value: dynamic(z.union([z.string(), z.number()])),
  unit: dynamic(z.string()).optional().describe('Follows the value, such as "ms" or "%".'),
  delta: dynamic(z.union([z.string(), z.number()]))
    .optional()
    .describe('The change, such as "+12%".'),
  trend: dynamic(z.enum(['up', 'down', 'flat'])).optional(),
  tone: dynamic(toneSchema)
    .optional()
    .describe('Colours the change, or the value if there is none. By default up is success and down is danger.'),
  caption: dynamic(z.string()).optional().describe('Context, such as "vs last month".'),
})

type Props = z.output<typeof schema>

/** A value with a unit is a quantity, whatever its label and its size. */
export const metricValue = ({ value, label, unit }: Props, locale: string): string =>
  typeof value === 'number' && !unit && areIdentifiers([value], label) ? String(value) : figure(value, locale)

/** A trend gives the direction, so a number beside it needs no plus sign. */
const changeOf = ({ delta = '', trend }: Props, locale: string): string =>
  figure(delta, locale, trend ? undefined : 'exceptZero')

export const noteOf = (props: Props, locale: string): string =>
  joined(' ', props.trend && TRENDS[props.trend].sign, changeOf(props, locale), props.caption)

const arrowIcon = (trend: keyof typeof TRENDS, label: string): VNode => (
  <span class="a2ui-metric-arrow" role="img" aria-label={label}>
    <Glyph name={`trending_${trend}`} />
  </span>
)

const arrowSign: typeof arrowIcon = (trend, label) => (
  <span role="img" aria-label={label}>{`${TRENDS[trend].sign}\u00A0`}</span>
)

/** The sizes of the five headings, in px. */
const SIZES = [28, 23, 19, 16, 15]

/** A row or a Grid wraps before a card has less than this inside it. */
const LEAST_ROOM = 106

/** The largest heading that suits the value, and in which its figure of so many ems fits the room. */
function levelOf(value: string, ems: number, width: number, room: number): number {
  const largest = value.length > 16 ? 3 : width < 140 ? 2 : 1
  return (
    SIZES.findIndex((size, index) => index + 1 >= largest && size * ems <= Math.max(room, LEAST_ROOM)) + 1 ||
    SIZES.length
  )
}

/** Mail is also read on phones, where a card that is one of two across has 128 px inside it. */
const onPhone = (width: number): number => Math.max(width * 0.45, Math.min(width, 128))

interface Medium {
  drawArrow: typeof arrowIcon
  /** Mail has no gaps between flex items, so there a space does their work. */
  space?: string
  /** A browser's page may be narrower than we were told, so there a figure shrinks with its cell of a Grid. */
  fluid?: boolean
  /** The part of a width that every reader has. */
  roomIn?(width: number): number
}

function drawMetric(
  props: Props,
  { locale, width, say }: ViewContext,
  { drawArrow, space, fluid, roomIn }: Medium,
): VNode {
  const { label, unit, trend, tone, caption } = props
  const [value, change] = [metricValue(props, locale), changeOf(props, locale)]
  const toned = tone && tone !== 'neutral' && !change && !trend
  const arrow = trend && drawArrow(trend, say(trend))
  const ems = figureWidth(value) / 14
  const level = levelOf(value, ems, width, roomIn?.(width) ?? width)
  return (
    <div class={`a2ui-metric a2ui-tone-${tone ?? TRENDS[trend ?? 'flat'].tone}`} dir={textDirection(label)}>
      {label && (
        <div class="a2ui-metric-label" dir={textDirection(label)}>
          <Phrase text={label} />
        </div>
      )}
      <div class="a2ui-metric-figure">
        <span
          class={joined(
            ' ',
            `a2ui-metric-value a2ui-h${level}`,
            toned && 'a2ui-metric-toned',
            /\S{13}/.test(withoutFigures(value)) && 'a2ui-long',
          )}
          dir={textDirection(value) ?? 'ltr'}
          style={fluid && ems > 3 ? `--a2ui-fitted:min(${SIZES[level - 1]}px,${(100 / ems).toFixed(1)}cqw)` : undefined}
        >
          {keepFigures(value)}
        </span>
        {unit && [
          space,
          <span class="a2ui-metric-unit">
            <Phrase text={unit} />
          </span>,
        ]}
        {!change && arrow && [space, <span class="a2ui-metric-change a2ui-metric-beside">{arrow}</span>]}
      </div>
      {(change || caption) && (
        <div class="a2ui-metric-foot">
          {change && (
            <span class="a2ui-metric-change">
              {arrow}
              <span dir={textDirection(change) ?? 'ltr'}>{keepFigures(change)}</span>
            </span>
          )}
          {caption && [
            space,
            <span dir={textDirection(caption)}>
              <Phrase text={caption} />
            </span>,
          ]}
        </div>
      )}
    </div>
  )
}

export const Metric = defineComponent({
  name: 'Metric',
  description: 'One key figure, with its change. It has no frame: put it in a Card, and several in a Row or a Grid.',
  schema,
  view: (props, context) => drawMetric(props, context, { drawArrow: arrowIcon, fluid: true }),
  picture: (props, context) => drawMetric(props, context, { drawArrow: arrowIcon }),
  text(props, { locale }) {
    const { label, unit } = props
    const note = noteOf(props, locale)
    return joined(': ', label, joined(' ', metricValue(props, locale), unit, note && `(${note})`))
  },
  email: (props, context) => drawMetric(props, context, { drawArrow: arrowSign, space: ' ', roomIn: onPhone }),
  layout: ({ label, value }) => ({
    fills: true,
    figure: (figureWidth(figure(value, 'en')) * 23) / 14,
    minWidth: Math.max(72, 14 * longestWord(figure(value, 'en')), 7 * longestWord(label)),
  }),
  css: [
    toneCss,
    glyphCss,
    `
.a2ui-metric { display: flex; flex-direction: column; min-width: 0; min-height: 0 }
.a2ui-metric-label { margin-bottom: 4px; font-size: 13px; line-height: 18px; font-weight: 500; color: var(--a2ui-muted) }
.a2ui-metric-figure { display: flex; flex-wrap: wrap; align-items: baseline; column-gap: 4px }
.a2ui-metric-figure > *, .a2ui-metric-foot > * { max-width: 100% }
.a2ui-metric-value:not(.a2ui-long) { overflow-wrap: normal }
.a2ui-metric-toned { color: var(--a2ui-tone) }
.a2ui-metric-unit { font-size: 15px; line-height: 22px; font-weight: 500; color: var(--a2ui-muted) }
.a2ui-metric-foot { display: flex; flex-wrap: wrap; column-gap: 6px; margin-top: 4px; font-size: 13px; line-height: 18px; color: var(--a2ui-muted) }
.a2ui-metric-change { display: flex; gap: 4px; font-weight: 600; color: var(--a2ui-tone) }
.a2ui-metric-beside { align-self: center; padding: 0 2px }
.a2ui-metric-arrow { display: block; flex: none; width: 18px; height: 18px }
.a2ui-row.a2ui-row > .a2ui-metric { flex: 1 1 0; min-width: auto; max-width: none }
.a2ui-grid-cell:has(> .a2ui-metric), .a2ui-grid-cell > .a2ui-card:has(.a2ui-metric) { container-type: inline-size }
.a2ui-grid-cell .a2ui-metric-value[style] { font-size: var(--a2ui-fitted) }
.a2ui-column.a2ui-align-center > .a2ui-metric { align-items: center; text-align: center }
`,
  ],
})
