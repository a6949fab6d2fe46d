import type { ComponentChildren } from 'preact'
import { useRef } from 'preact/hooks'
import { type LiveComponent, Phrase, useShownAsData } from '../../../src/view/live.ts'
import { areIdentifiers } from '../identifiers.ts'
import { intl } from '../intl.ts'
import { withinRange } from '../ranges.ts'
import type { Props, schema } from '../slider.tsx'
import { failureAttributes, fieldFailure, useFailure } from './field.tsx'

type Scale = Pick<Props, 'min' | 'max' | 'steps'>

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

export const shown = (value: number, scale: Scale, locale: string): string =>
  intl(Intl.NumberFormat, locale, {
    maximumFractionDigits: decimalsOf(scale),
    useGrouping: areIdentifiers([scale.min, scale.max]) ? false : undefined,
  }).format(value)

export const positionOf = ({ min, max }: Scale, value = min): number => withinRange(value, min, max)

export const shareOf = (props: Props): number =>
  Math.min(1, Math.max(0, (positionOf(props, props.value) - props.min) / (props.max - props.min) || 0))

/** An unlabelled fraction is a progress bar, and its number would mean nothing. */
export const sliderHead = (props: Props, locale: string): ComponentChildren =>
  (props.label || props.max > 1) && (
    <div class="a2ui-slider-head">
      <span class="a2ui-slider-label">
        <Phrase text={props.label} />
      </span>
      <span class="a2ui-hint" aria-hidden="true">
        <Phrase text={shown(positionOf(props, props.value), props, locale)} />
      </span>
    </div>
  )

export const liveSlider: LiveComponent<typeof schema> = {
  name: 'Slider',
  layout: { fills: true },
  view(props, { id, node, aria, uid, set, locale }) {
    const { label, min, max, checks: failures } = props
    const value = positionOf(props, props.value)
    // The step must not grow when a drag passes a whole number.
    const isWhole = useRef(true)
    isWhole.current &&= Number.isInteger(value)
    // With no data, or data out of its range, it shows one of its ends. So that is what a form must send.
    useShownAsData(node, props.value, (given) => positionOf(props, given))
    const [failure, touch] = useFailure(failures, uid)
    const onInput = (event: Event): void => {
      set('value', Number((event.currentTarget as HTMLInputElement).valueAsNumber.toFixed(decimalsOf(props))))
      touch()
    }
    return (
      <div class="a2ui-field">
        {sliderHead(props, locale)}
        <input
          class="a2ui-range"
          type="range"
          min={min}
          max={max}
          step={stepOf(props, isWhole.current)}
          autocomplete="off"
          value={value}
          style={`--a2ui-share:${shareOf(props)}`}
          aria-label={label || id}
          {...aria}
          {...failureAttributes(failure, uid)}
          onInput={onInput}
        />
        {fieldFailure(failure, uid)}
      </div>
    )
  },
  problem: ({ min, max, value }) =>
    value === undefined || value === withinRange(value, min, max)
      ? undefined
      : `The value ${value} is outside ${min} to ${max}, so the nearest end is shown. Correct the value, \`min\` or \`max\`.`,
  labelsItself: true,
}
