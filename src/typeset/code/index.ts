import type { Typeset } from '../passage.ts'
import { GRAMMARS } from './grammars.ts'
import { languageOf } from './languages.ts'
import { Painter, TooMuch } from './painter.ts'
import type { HighlightedCode } from './result.ts'

const LONGEST_SOURCE = 50_000
const STEPS_IN_WORK = 20

/** Finds the coloured pieces of a block of code. A language that we do not know has none, and that is no problem. */
export function typeset(source: string, variant: string): Typeset<HighlightedCode> {
  const language = languageOf(variant)
  if (!language) return { work: 0 }
  const painter = new Painter(source)
  const work = (): number => Math.ceil(painter.steps / STEPS_IN_WORK)
  try {
    if (source.length > LONGEST_SOURCE)
      throw new TooMuch(`it has more than ${LONGEST_SOURCE.toLocaleString('en-US')} characters`)
    GRAMMARS[language](painter)
    return { work: work(), result: { spans: painter.spans } }
  } catch (error) {
    const cause = error instanceof TooMuch ? error.message : `it cannot be read as ${language}`
    return {
      work: work(),
      problem: `A block of code is shown without colours, because ${cause}. Send it in smaller blocks, or name no language.`,
    }
  }
}
