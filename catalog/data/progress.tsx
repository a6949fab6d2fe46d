import type { VNode } from 'preact'
import * as z from 'zod'
import {
  Cell,
  defineComponent,
  dynamic,
  filledSteps,
  LayoutTable,
  Phrase,
  readNumber,
  textDirection,
} from '../../src/view/index.ts'
import { formatShare } from '../basic/shares.ts'
import { toneCss, toneSchema } from './tone.ts'
import { figure, joined, measureProblem, measureSchema, measureText } from './wording.ts'

const schema = z.object({
  label: dynamic(z.string()).optional(),
  value: measureSchema,
  max: dynamic(z.number()).default(100).describe('With 100 or 1 the value shows as a percentage, else as "3 / 8".'),
  caption: dynamic(z.string()).optional(),
  tone: dynamic(toneSchema).default('info'),
})

type Props = z.output<typeof schema>

const percentOf = ({ value, max }: Props): number =>
  max > 0 ? Math.min(100, Math.max(0, (100 * (readNumber(value) ?? 0)) / max)) : 0

/** The bar stops at its ends, but the reading does not. */
const readingOf = ({ value, max }: Props, locale: string): string =>
  measureText(value, (number) =>
    max === 100 || max === 1
      ? formatShare(number / max, locale, 2)
      : `${figure(number, locale)} / ${figure(max, locale)}`,
  )

const captionOf = ({ caption }: Props): VNode | undefined =>
  caption ? (
    <div class="a2ui-progress-caption" dir={textDirection(caption)}>
      <Phrase text={caption} />
    </div>
  ) : undefined

export const Progress = defineComponent({
  name: 'Progress',
  description: 'A bar that shows how much of something is done or used. It is not an input.',
  schema,
  view(props, { locale, aria, say }) {
    const { label = '', tone } = props
    const [percent, reading] = [percentOf(props), readingOf(props, locale)]
    return (
      <div class={`a2ui-progress a2ui-tone-${tone}`} dir={textDirection(label)}>
        <div class="a2ui-progress-head" aria-hidden="true">
          <span class="a2ui-progress-label" dir={textDirection(label)}>
            <Phrase text={label} />
          </span>
          <span class="a2ui-progress-reading" dir="ltr">
            {reading}
          </span>
        </div>
        <div
          class="a2ui-progress-track"
          role="progressbar"
          aria-label={label || say('Progress')}
          aria-valuenow={readNumber(props.value) === undefined ? undefined : filledSteps(percent, 100)}
          aria-valuetext={reading}
          {...aria}
        >
          {percent > 0 && <div class="a2ui-progress-fill" style={`width:${percent.toFixed(2)}%`} />}
        </div>
        {captionOf(props)}
      </div>
    )
  },
  text: (props, { locale }) =>
    joined(' ', joined(': ', props.label, readingOf(props, locale)), props.caption && `(${props.caption})`),
  email(props, { locale }) {
    const percent = filledSteps(percentOf(props), 100)
    return (
      <div class={`a2ui-tone-${props.tone}`} dir={textDirection(props.label ?? '')}>
        <LayoutTable width="100%">
          <tr>
            <Cell class="a2ui-progress-label">
              <Phrase text={props.label} />
            </Cell>
            <Cell class="a2ui-progress-reading">
              <span dir="ltr">{readingOf(props, locale)}</span>
            </Cell>
          </tr>
        </LayoutTable>
        <LayoutTable width="100%" class="a2ui-progress-cells">
          <tr>
            {/* Outlook for Windows collapses an empty cell. */}
            {percent > 0 && (
              <Cell class="a2ui-progress-fill" width={`${percent}%`}>
                {'\u00A0'}
              </Cell>
            )}
            {percent < 100 && <Cell>{'\u00A0'}</Cell>}
          </tr>
        </LayoutTable>
        {captionOf(props)}
      </div>
    )
  },
  problem: ({ value, max }) =>
    max > 0
      ? measureProblem('Progress.value', value)
      : 'Progress.max is not above 0, so the bar is empty. Give the total.',
  labelsItself: true,
  layout: { fills: true, minWidth: 88 },
  css: [
    toneCss,
    `
.a2ui-progress { display: flex; flex-direction: column; min-width: 0; min-height: 0 }
.a2ui-progress-head { display: flex; justify-content: space-between; align-items: flex-end; gap: 8px; margin-bottom: 6px }
.a2ui-progress-label { min-width: 0; font-size: 13px; line-height: 18px; font-weight: 500; overflow-wrap: anywhere }
.a2ui-progress-reading { flex: none; font-size: 13px; line-height: 18px; color: var(--a2ui-muted); white-space: nowrap; text-align: end }
.a2ui-progress-track { display: flex; height: 8px; border-radius: 4px; background-color: var(--a2ui-border) }
.a2ui-progress-fill { min-width: 8px; height: 8px; border-radius: 4px; background-color: var(--a2ui-tone) }
.a2ui-tone-warning .a2ui-progress-fill { background-color: var(--a2ui-chart-2) }
.a2ui-progress-cells { margin-top: 6px; border-radius: 4px; background-color: var(--a2ui-border); font-size: 1px; line-height: 8px }
.a2ui-progress-caption { margin-top: 6px; font-size: 13px; line-height: 18px; color: var(--a2ui-muted) }
.a2ui-column > .a2ui-progress { align-self: stretch }
.a2ui-row.a2ui-row > .a2ui-progress { flex: 1 1 0; min-width: 120px; max-width: none }
`,
  ],
})
