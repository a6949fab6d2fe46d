import { useRef } from 'preact/hooks'
import * as z from 'zod'
import { checks, defineComponent, dynamic, Phrase, useShownAsData } from '../../src/view/index.ts'
import { emailField, failureAttributes, fieldCss, fieldFailure, fieldText, useFailure } from './field.tsx'
import { areIdentifiers } from './identifiers.ts'
import { intl } from './intl.ts'
import { withinRange } from './ranges.ts'

interface Scale {
  min: number
  max: number
  steps?: number
}

const magnitude = (size: number): number => Math.floor(Math.log10(size))

function stepOf({ min, max, steps }: Scale, isWhole: boolean): number {
  if (max <= min) return 1
  if (steps) return (max - min) / steps
  if (isWhole && max - min >= 2 && [min, max].every(Number.isInteger)) return 1
  return Number(`1e${Math.min(-1, magnitude((max - min) / 20))}`)
}

/** The decimals that are shown, and so the decimals that are sent. */
function decimalsOf(scale: Scale): number {
  const step = stepOf(scale, false)
  const written = step.toFixed(12).replace(/0+$/, '').split('.')[1]?.length ?? 0
  return Math.max(2, Math.min(written, 2 - magnitude(step)))
}

const shown = (value: number, scale: Scale, locale: string): string =>
  intl(Intl.NumberFormat, locale, {
    maximumFractionDigits: decimalsOf(scale),
    useGrouping: areIdentifiers([scale.min, scale.max]) ? false : undefined,
  }).format(value)

const positionOf = ({ min, max }: Scale, value = min): number => withinRange(value, min, max)

/** With no value, the control stands at its start. Words that only report the value must not claim that number. */
const reading = (props: Scale & { value?: number }, locale: string): string =>
  props.value === undefined ? '–' : shown(positionOf(props, props.value), props, locale)

export const Slider = defineComponent({
  name: 'Slider',
  layout: { fills: true },
  schema: z.object({
    label: dynamic(z.string()).optional(),
    min: z.number().default(0),
    max: z.number().default(100),
    value: dynamic(z.number()).optional(),
    steps: z.int().min(1).optional(),
    checks: checks(),
  }),
  view(props, { id, node, target, aria, uid, set, locale }) {
    const { label, min, max, checks: failures } = props
    const value = positionOf(props, props.value)
    // The step must not grow when a drag passes a whole number.
    const isWhole = useRef(true)
    isWhole.current &&= Number.isInteger(value)
    // With no data, or data out of its range, it shows one of its ends. So that is what a form must send.
    useShownAsData(node, props.value, (given) => positionOf(props, given))
    const [failure, touch] = useFailure(failures, uid)
    const share = Math.min(1, Math.max(0, (value - min) / (max - min) || 0))
    const onInput = (event: Event): void => {
      set('value', Number((event.currentTarget as HTMLInputElement).valueAsNumber.toFixed(decimalsOf(props))))
      touch()
    }
    return (
      <div class="a2ui-field">
        {/* An unlabelled fraction is a progress bar, and its number would mean nothing. */}
        {(label || max > 1) && (
          <div class="a2ui-slider-head">
            <span class="a2ui-slider-label">
              <Phrase text={label} />
            </span>
            <span class="a2ui-hint" aria-hidden="true">
              <Phrase text={shown(value, props, locale)} />
            </span>
          </div>
        )}
        {target === 'html' ? (
          <input
            class="a2ui-range"
            type="range"
            min={min}
            max={max}
            step={stepOf(props, isWhole.current)}
            autocomplete="off"
            value={value}
            style={`--a2ui-share:${share}`}
            aria-label={label || id}
            {...aria}
            {...failureAttributes(failure, uid)}
            onInput={onInput}
          />
        ) : (
          <div class="a2ui-slider">
            <span class="a2ui-slider-track a2ui-slider-filled" style={`flex-grow:${Math.round(share * 1000)}`} />
            <span class="a2ui-slider-thumb" />
            <span class="a2ui-slider-track" style={`flex-grow:${Math.round((1 - share) * 1000)}`} />
          </div>
        )}
        {fieldFailure(failure, uid)}
      </div>
    )
  },
  text: (props, { locale }) => fieldText(props.label, reading(props, locale)),
  email(props, { locale }) {
    const [min, max] = [props.min, props.max].map((one) => shown(one, props, locale))
    return emailField(props.label, [
      <Phrase text={reading(props, locale)} />,
      <span class="a2ui-hint">
        {' '}
        <Phrase text={`(${min}–${max})`} />
      </span>,
    ])
  },
  problem: ({ min, max, value }) =>
    value === undefined || value === withinRange(value, min, max)
      ? undefined
      : `The value ${value} is outside ${min} to ${max}, so the nearest end is shown. Correct the value, \`min\` or \`max\`.`,
  labelsItself: true,
  css: [
    fieldCss,
    `
.a2ui-slider-head { display: flex; justify-content: space-between; gap: 12px; margin-bottom: 4px; font-size: 13px; line-height: 18px }
.a2ui-slider-label { min-width: 0; font-weight: 500; overflow-wrap: anywhere }
.a2ui-slider { display: flex; align-items: center; height: 24px }
.a2ui-slider-track { flex-basis: 0; height: 4px; border-radius: 0 2px 2px 0; background-color: var(--a2ui-outline) }
.a2ui-slider-filled { border-radius: 2px 0 0 2px; background-color: var(--a2ui-primary) }
.a2ui-slider-thumb { flex: none; width: 18px; height: 18px; border: 2px solid var(--a2ui-primary); border-radius: 9px; background-color: #ffffff }
.a2ui-range { display: block; width: 100%; height: 24px; appearance: none; cursor: pointer; --a2ui-to: right; --a2ui-stop: calc(9px + (100% - 18px) * var(--a2ui-share)); background: linear-gradient(to var(--a2ui-to), var(--a2ui-primary) var(--a2ui-stop), var(--a2ui-outline) 0) center / 100% 4px no-repeat }
.a2ui-range:dir(rtl) { --a2ui-to: left }
.a2ui-range::-webkit-slider-thumb { appearance: none; box-sizing: border-box; width: 18px; height: 18px; border: 2px solid var(--a2ui-primary); border-radius: 9px; background: #ffffff }
.a2ui-range::-moz-range-thumb { box-sizing: border-box; width: 18px; height: 18px; border: 2px solid var(--a2ui-primary); border-radius: 9px; background: #ffffff }
`,
  ],
})
