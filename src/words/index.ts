// Our own words on a server, which has them all.
import { LIVE_WORDS } from './english.ts'
import { isSpoken, type Messages, wordsFor } from './languages.ts'
import { LIVE_TRANSLATIONS } from './live-translations.ts'
import { type Say, sayWith, type Words } from './say.ts'
import { SERVER_TRANSLATIONS } from './server-translations.ts'

const TRANSLATIONS = { ...LIVE_TRANSLATIONS, ...SERVER_TRANSLATIONS }

export const sayIn = (locale: string, messages: Messages): Say => sayWith(wordsFor(locale, TRANSLATIONS, messages))

/** The language that our words are in for a locale, as an element's `lang`. */
export const languageOf = (locale: string, messages: Messages): string =>
  isSpoken(locale, messages) && !/^en\b/i.test(locale) ? locale : 'en'

/** What a browser must be told, to say what the server said. For our English, that is nothing. */
export function liveWords(locale: string, messages: Messages): Words | undefined {
  const words = wordsFor(locale, LIVE_TRANSLATIONS, messages)
  const changed = LIVE_WORDS.filter((text) => (words[text] ?? text) !== text)
  return changed.length ? Object.fromEntries(changed.map((text) => [text, words[text]])) : undefined
}
