import { clip } from '../../shared/diagnostics.ts'
import { oneLine } from '../../shared/strings.ts'

/** A full stop after a title or an initial, as in "Dr. Lee", ends no sentence. Nor does one inside a number or an address. */
const SENTENCE =
  /^.*?(?:(?:(?<!(?<![\p{L}\p{N}])(?:\p{Lu}|\p{L}\.\p{L}|Mrs?|Ms|Dr|Prof|St|No|\d\d?(?<=^\d\d?)))\.|[!?؟।])["'”’»]*(?=$| \P{Ll})|[。！？][」』”]*)/u

/** The first sentence that the subject does not say already. A card of only labels and figures gives its first words. */
export function defaultPreheader(words: string, subject: string): string {
  const lines = words.slice(0, 2000).split('\n').map(oneLine).filter(Boolean)
  const others = lines.filter((line) => line !== subject)
  const shown = others.length ? others : lines
  return clip(shown.map((line) => SENTENCE.exec(line)?.[0]).find(Boolean) ?? shown.join(' '), 140)
}
