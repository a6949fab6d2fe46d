// The basic components as Lynx has them: the same views, with its own props.
import * as z from 'zod'
import { Box, child, dynamic, extendComponent, Markdown } from '../../src/view/index.ts'
import { Card as BasicCard } from '../basic/card.tsx'
import { DateTimeInput as BasicDateTimeInput } from '../basic/date-time-input.tsx'
import { Icon as BasicIcon, emailIcon } from '../basic/icon.tsx'
import { Image as BasicImage } from '../basic/image.tsx'
import { CARD_INSET } from '../basic/live/card.tsx'
import { drawIcon } from '../basic/live/icon.tsx'
import { textStyle } from '../basic/live/text.tsx'
import { Slider as BasicSlider } from '../basic/slider.tsx'
import { Text as BasicText } from '../basic/text.tsx'

export const Text = extendComponent(BasicText, {
  description: 'Text, with Markdown.',
  schema: BasicText.schema.extend({
    variant: z.enum(['h1', 'h2', 'h3', 'h4', 'h5', 'caption', 'body', 'markdown']).default('body'),
    emphasis: z.enum(['medium', 'strong']).optional(),
  }),
  view({ text, variant, emphasis }, { inline }) {
    const style = textStyle(variant, inline)
    return (
      <Markdown
        text={text}
        level={style.level}
        class={[style.class, emphasis && `a2ui-emphasis-${emphasis}`].filter(Boolean).join(' ')}
      />
    )
  },
  toBase: ({ text, variant }) => ({ text, variant: variant === 'markdown' ? 'body' : variant }),
  email: 'view',
  css: '.a2ui-emphasis-medium { font-weight: 500 } .a2ui-emphasis-strong { font-weight: 600 }',
})

export const Card = extendComponent(BasicCard, {
  description: 'A frame around one child.',
  schema: z.object({
    child: child(),
    variant: z.enum(['elevated', 'outlined', 'filled', 'ghost']).default('elevated'),
  }),
  view: ({ child: content, variant }) => (
    <Box class={`a2ui-card a2ui-card-${variant}`} inset={CARD_INSET}>
      {content}
    </Box>
  ),
  email: 'view',
  css: `
.a2ui-card-outlined { border-color: var(--a2ui-outline); background-color: transparent }
.a2ui-card-filled { border-color: var(--a2ui-placeholder); background-color: var(--a2ui-placeholder) }
.a2ui-card-ghost { border-color: transparent; background-color: transparent }
`,
})

const ICON_NAMES =
  `account_circle add arrow_back arrow_forward calendar_today camera check close delete edit error favorite help home
  info location_on lock mail menu more_vert pause payment person phone play_arrow refresh search send settings share
  skip_next skip_previous star warning`.split(/\s+/)

export const Icon = extendComponent(BasicIcon, {
  description: 'A Material icon.',
  schema: z.object({
    name: dynamic(z.string()).describe(`One of: ${ICON_NAMES.join(', ')}.`),
    size: z.enum(['sm', 'md', 'lg']).default('md'),
    color: z.enum(['primary', 'muted', 'inherit']).default('inherit'),
  }),
  view: ({ name, size, color }, context) => drawIcon(name, context, `a2ui-icon-${size} a2ui-icon-${color}`),
  email: ({ name, size, color }, context) => emailIcon(name, context, `a2ui-icon-${size} a2ui-icon-${color}`),
  css: `
.a2ui-icon.a2ui-icon-sm { width: 16px !important; height: 16px !important }
.a2ui-icon.a2ui-icon-lg { width: 32px !important; height: 32px !important }
.a2ui-icon-primary { color: var(--a2ui-accent) }
.a2ui-icon-muted { color: var(--a2ui-muted) }
`,
})

const FITS = { scaleToFill: 'fill', aspectFit: 'contain', aspectFill: 'cover', center: 'none' } as const

export const Image = extendComponent(BasicImage, {
  description: 'An image from a URL.',
  schema: BasicImage.schema.extend({
    fit: z.enum(['contain', 'cover', 'fill', 'none', 'scale-down']).default('cover'),
    mode: z.enum(['scaleToFill', 'aspectFit', 'aspectFill', 'center']).optional().describe('Takes the place of `fit`.'),
  }),
  toBase: ({ fit, mode, ...props }) => ({
    ...props,
    fit: mode ? FITS[mode] : fit === 'scale-down' ? 'scaleDown' : fit,
  }),
})

export const Slider = extendComponent(BasicSlider, {
  description: 'Picks a number in a range.',
  schema: BasicSlider.schema.extend({ minValue: z.number().optional(), maxValue: z.number().optional() }),
  toBase: ({ minValue, maxValue, ...props }) => ({ ...props, min: minValue ?? props.min, max: maxValue ?? props.max }),
})

const FIELDS = /YYYY|MM|DD|HH|mm/g

/** A value in `outputFormat` as ISO 8601, or as it is if it is not in that format. */
export function fromOutput(value: string, format: string): string {
  const fields = Object.fromEntries(
    [...format.matchAll(FIELDS)].map(({ 0: name, index }) => [name, value.slice(index, index + name.length)]),
  )
  if (
    format.replace(FIELDS, (name) => fields[name] ?? '') !== value ||
    !Object.values(fields).every((digits) => /^\d+$/.test(digits))
  )
    return value
  const { YYYY = '1970', MM = '01', DD = '01', HH = '00', mm = '00' } = fields
  return `${YYYY}-${MM}-${DD}T${HH}:${mm}`
}

export const toOutput = (
  iso: unknown,
  format: string | undefined,
  formatDate: (value: unknown, pattern: string) => string,
): unknown => (iso && format ? format.replace(FIELDS, (name) => formatDate(iso, name === 'DD' ? 'dd' : name)) : iso)

const dateSchema = BasicDateTimeInput.schema.extend({
  outputFormat: z.string().max(40).optional().describe('How the value is written, with YYYY, MM, DD, HH and mm.'),
})

export const asBasicDate = (props: z.output<typeof dateSchema>): z.output<typeof BasicDateTimeInput.schema> =>
  props.outputFormat ? { ...props, value: fromOutput(props.value, props.outputFormat.slice(0, 40)) } : props

export const DateTimeInput = extendComponent(BasicDateTimeInput, {
  description: 'Picks a date, a time or both.',
  schema: dateSchema,
  view(props, context) {
    return BasicDateTimeInput.view(asBasicDate(props), {
      ...context,
      set: (_, value) => context.set('value', toOutput(value, props.outputFormat, context.formatDate)),
    })
  },
  toBase: asBasicDate,
  email: 'view',
})
