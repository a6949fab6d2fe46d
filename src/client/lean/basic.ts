// The basic catalog's code for a plain form. What is heavy in it is fetched on first use.
import { liveButton } from '../../../catalog/basic/live/button.tsx'
import { liveCard } from '../../../catalog/basic/live/card.tsx'
import { liveCheckBox } from '../../../catalog/basic/live/check-box.tsx'
import { liveChoicePicker } from '../../../catalog/basic/live/choice-picker.tsx'
import { liveDateTimeInput } from '../../../catalog/basic/live/date-time-input.tsx'
import { liveDivider } from '../../../catalog/basic/live/divider.tsx'
import { liveFunctions } from '../../../catalog/basic/live/functions.ts'
import { liveColumn, liveRow } from '../../../catalog/basic/live/layout.tsx'
import { liveSlider } from '../../../catalog/basic/live/slider.tsx'
import { liveText } from '../../../catalog/basic/live/text.tsx'
import { liveTextField } from '../../../catalog/basic/live/text-field.tsx'
import type { Matcher } from '../../../catalog/basic/pattern.ts'
import schemas from '../../../generated/form-schemas.json' with { type: 'json' }
import type { MarkdownKit } from '../../define/live.ts'
import { primitive } from '../../view/environment.ts'
import { parseSimple } from '../../view/markdown/simple.ts'
import { type MarkdownProps, markdownView } from '../../view/markdown/text-view.tsx'
import { componentEntries, functionEntries } from './entries.ts'
import { keepFigures, part } from './registry.ts'

/** Draws one line of words, and any other text as it is. */
const SimpleText = markdownView({
  parse: (text) => parseSimple(text) ?? { pieces: 0 },
  draw: (words) => keepFigures(words.join('')),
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

export const formComponents = componentEntries(
  [
    liveButton,
    liveCard(markdown),
    liveCheckBox,
    liveChoicePicker,
    liveColumn,
    liveDateTimeInput,
    liveDivider,
    liveRow,
    liveSlider,
    liveText(markdown),
    liveTextField(matches),
  ],
  schemas,
)

export const formFunctions = functionEntries(liveFunctions(matches), schemas)
