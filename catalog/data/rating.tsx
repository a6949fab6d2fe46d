import type { VNode } from 'preact'
import * as z from 'zod'
import { defineComponent, dynamic, Phrase, readNumber, textDirection } from '../../src/view/index.ts'
import { figure, joined, measureProblem, measureSchema, measureText } from './wording.ts'

const schema = z.object({
  value: measureSchema,
  max: dynamic(z.number()).default(5),
  label: dynamic(z.string()).optional(),
  count: dynamic(z.union([z.number(), z.string()]))
    .optional()
    .describe('How many ratings there are.'),
})

type Props = z.output<typeof schema>

const STAR = 'M9 1.2l2.4 5 5.4.7-4 3.8 1 5.4L9 13.5l-4.8 2.6 1-5.4-4-3.8 5.4-.7z'

/** How full each star is. A long scale is drawn on five stars, and its number says what it is out of. */
function fillsOf({ value, max }: Props): number[] {
  const length = Number.isInteger(max) && max > 0 && max <= 7 ? max : 5
  const filled = max > 0 ? ((readNumber(value) ?? 0) / max) * length : 0
  return Array.from({ length }, (_, index) => Math.min(1, Math.max(0, filled - index)))
}

const scoreOf = ({ value, max }: Props, locale: string): string =>
  measureText(value, (number) => `${figure(number, locale)}/${figure(max, locale)}`)

const countOf = ({ count = '' }: Props, locale: string): string => (count === '' ? '' : `(${figure(count, locale)})`)

const outline = (name: string): VNode => (
  <svg
    class={name}
    viewBox="0 0 18 18"
    fill="currentColor"
    stroke="currentColor"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d={STAR} />
  </svg>
)

const star = (fill: number): VNode => (
  <span class="a2ui-star">
    {outline(fill === 1 ? 'a2ui-star-full' : 'a2ui-star-empty')}
    {fill > 0 && fill < 1 && (
      <span class="a2ui-star-part" style={`width:${(1 + 14 * fill).toFixed(1)}px`}>
        {outline('a2ui-star-full')}
      </span>
    )}
  </span>
)

const starSign = (fill: number): VNode =>
  fill > 0.5 ? <span class="a2ui-rating-on">★</span> : <span class="a2ui-rating-off">☆</span>

/** Mail has no gaps between flex items, so there a `space` does their work. */
function drawRating(props: Props, locale: string, drawStar: typeof star, space?: string): VNode {
  const { label, value, max } = props
  const [score, count] = [scoreOf(props, locale), countOf(props, locale)]
  return (
    <div class="a2ui-rating">
      {label && [
        <span class="a2ui-rating-label" dir={textDirection(label)}>
          <Phrase text={label} />
        </span>,
        space,
      ]}
      <span class="a2ui-rating-score" role="img" aria-label={`★ ${score}`}>
        <span class="a2ui-rating-stars">{fillsOf(props).map(drawStar)}</span>
        {space}
        <span>{max === 5 ? measureText(value, (number) => figure(number, locale)) : score}</span>
      </span>
      {count && [
        space,
        <span class="a2ui-rating-count">
          <Phrase text={count} />
        </span>,
      ]}
    </div>
  )
}

export const Rating = defineComponent({
  name: 'Rating',
  description: 'A score as stars. It is not an input.',
  schema,
  view: (props, { locale }) => drawRating(props, locale, star),
  text: (props, { locale }) =>
    joined(': ', props.label, joined(' ', '★', scoreOf(props, locale), countOf(props, locale))),
  problem({ value, max }) {
    const number = readNumber(value) ?? 0
    return number < 0 || number > max
      ? 'Rating.value is not between 0 and `max`. Set `max` to the top of the scale.'
      : measureProblem('Rating.value', value)
  },
  email: (props, { locale }) => drawRating(props, locale, starSign, ' '),
  layout: ({ count }) => ({ kind: 'small', minWidth: count === undefined ? 120 : 170 }),
  css: `
.a2ui-rating { display: flex; flex-wrap: wrap; align-items: center; column-gap: 6px; font-size: 14px; line-height: 22px }
.a2ui-rating-label { max-width: 100% }
.a2ui-rating-score { display: flex; align-items: center; gap: 6px; font-weight: 600; white-space: nowrap }
.a2ui-rating-stars { display: flex; gap: 1px }
.a2ui-rating-count, .a2ui-rating-off { color: var(--a2ui-muted) }
.a2ui-rating-on { color: var(--a2ui-chart-2) }
.a2ui-star { display: flex; position: relative; width: 16px; height: 16px }
.a2ui-star-part { display: flex; position: absolute; top: 0; height: 16px; overflow: hidden }
.a2ui-star-full { flex: none; width: 16px; height: 16px; color: var(--a2ui-chart-2) }
.a2ui-star-empty { flex: none; width: 16px; height: 16px; color: var(--a2ui-outline) }
.a2ui-row.a2ui-row > .a2ui-rating { flex: 0 1 auto; max-width: 100% }
.a2ui-align-auto > .a2ui-rating { align-self: center }
`,
})
