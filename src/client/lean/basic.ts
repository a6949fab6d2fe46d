// The basic catalog's code for a plain form. What is heavy in it is fetched on first use.
import { liveButton } from '../../../catalog/basic/live/button.tsx'
import { liveCard } from '../../../catalog/basic/live/card.tsx'
import { liveCheckBox } from '../../../catalog/basic/live/check-box.tsx'
import { liveChoicePicker } from '../../../catalog/basic/live/choice-picker.tsx'
import { liveDateTimeInput } from '../../../catalog/basic/live/date-time-input.tsx'
import { liveDivider } from '../../../catalog/basic/live/divider.tsx'
import { liveFunctions } from '../../../catalog/basic/live/functions.ts'
import { liveImage } from '../../../catalog/basic/live/image.tsx'
import { liveColumn, liveRow } from '../../../catalog/basic/live/layout.tsx'
import { liveList } from '../../../catalog/basic/live/list.tsx'
import { liveSlider } from '../../../catalog/basic/live/slider.tsx'
import { liveText } from '../../../catalog/basic/live/text.tsx'
import { liveTextField } from '../../../catalog/basic/live/text-field.tsx'
import type { Matcher } from '../../../catalog/basic/pattern.ts'
import compiled from '../../../generated/compiled-schemas.json' with { type: 'json' }
import type { Component } from '../../define/component.ts'
import type { FunctionCode } from '../../define/function.ts'
import type { LiveComponent, LiveFunction, MarkdownKit } from '../../define/live.ts'
import type { Schema } from '../../define/schema.ts'
import { primitive } from '../../view/environment.ts'
import { parseSimple } from '../../view/markdown/simple.ts'
import { type MarkdownProps, markdownView } from '../../view/markdown/text-view.tsx'
import { part } from './registry.ts'

/** What Zod makes of each component's props and each function's arguments, by name. */
const schemas = compiled as Record<string, Schema>

/** Draws one line of words, and any other text as it is. */
const SimpleText = markdownView({
  parse: (text) => parseSimple(text) ?? { pieces: 0 },
  draw: (words) => words,
  words: String,
})

const markdown: MarkdownKit = {
  Markdown: primitive((props: MarkdownProps) =>
    (parseSimple(props.text) ? SimpleText : (part('markdown')?.Markdown ?? SimpleText))(props),
  ),
  markdownProblem(text, context) {
    const simple = parseSimple(text)
    if (!simple) return part('markdown')?.markdownProblem(text, context)
    context?.spend('markdownPieces', simple.pieces)
    return undefined
  },
}

/** A check fails until it can be made. */
const matches: Matcher = (...args) => part('patterns')?.matches(...args) ?? false

/** It has no Zod `schema`, which only those read who extend a component. */
export const withProps = (live: LiveComponent): Component =>
  ({ ...live, props: schemas[live.name], zod: {} }) as Component

export const formViews: Component[] = [
  liveButton,
  liveCard(markdown),
  liveCheckBox,
  liveChoicePicker,
  liveColumn,
  liveDateTimeInput,
  liveDivider,
  liveImage,
  liveList,
  liveRow,
  liveSlider,
  liveText(markdown),
  liveTextField(matches),
].map(withProps)

export const functionCode: FunctionCode[] = Object.entries<LiveFunction>(liveFunctions(matches)).map(
  ([name, live]) => ({
    ...live,
    name,
    parameters: schemas[name] as Schema,
  }),
)
