import * as z from 'zod'
import { checks, defineComponent, dynamic, Phrase } from '../../src/view/index.ts'
import { emailField, fieldCss, fieldText, unfilledNote } from './field.tsx'
import { liveSlider, positionOf, shareOf, shown, sliderHead } from './live/slider.tsx'

export const schema = z.object({
  label: dynamic(z.string()).optional(),
  min: z.number().default(0),
  max: z.number().default(100),
  value: dynamic(z.number()).optional(),
  steps: z.int().min(1).optional(),
  checks: checks(),
})

export type Props = z.output<typeof schema>

/** With no value, the control stands at its start. Words that only report the value must not claim that number. */
const reading = (props: Props, locale: string): string =>
  props.value === undefined ? '–' : shown(positionOf(props, props.value), props, locale)

export const Slider = defineComponent({
  ...liveSlider,
  schema,
  picture(props, { locale }) {
    const share = shareOf(props)
    return (
      <div class="a2ui-field">
        {sliderHead(props, locale)}
        <div class="a2ui-slider">
          <span class="a2ui-slider-track a2ui-slider-filled" style={`flex-grow:${Math.round(share * 1000)}`} />
          <span class="a2ui-slider-thumb" />
          <span class="a2ui-slider-track" style={`flex-grow:${Math.round((1 - share) * 1000)}`} />
        </div>
      </div>
    )
  },
  text: (props, { locale }) => fieldText(props.label, reading(props, locale)),
  email(props, { locale, node, say }) {
    const [min, max] = [props.min, props.max].map((one) => shown(one, props, locale))
    return emailField(props.label, [
      props.value !== undefined && [<Phrase text={reading(props, locale)} />, ' '],
      <span class="a2ui-hint">
        <Phrase text={`(${min}–${max})`} />
      </span>,
      props.value === undefined && unfilledNote(node, say('Not filled in')),
    ])
  },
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
