// Chooses the words for a locale, from a table of translations and the config's `messages`.
import type { Wording } from './english.ts'
import type { Words } from './say.ts'

export const LANGUAGES = [
  'es',
  'fr',
  'de',
  'pt',
  'it',
  'nl',
  'ja',
  'ko',
  'zh-Hans',
  'zh-Hant',
  'ar',
  'hi',
  'ru',
] as const

type Language = (typeof LANGUAGES)[number]

export type Translations<Text extends Wording> = Record<Text, Record<Language, string>>

/** For each language tag, what to say in place of some of our English words. */
export type Messages = Record<string, Words>

const RIGHT_TO_LEFT = /^(ar|he|fa|ur|ps|yi|ckb|sd|ug|dv)\b/i

export const isRightToLeft = (locale: string): boolean => RIGHT_TO_LEFT.test(locale)

/** The tags that stand for a locale, from the widest to the narrowest: `zh`, `zh-Hant`, `zh-TW`, `zh-Hant-TW`. */
function tagsOf(locale: string): string[] {
  const tag = new Intl.Locale(locale)
  const { language, script } = tag.maximize()
  const wide = [language, `${language}-${script}`]
  return tag.region ? [...wide, ...wide.map((one) => `${one}-${tag.region}`)] : wide
}

/** Whether there are words in a locale's own language. */
export const isSpoken = (locale: string, messages: Messages): boolean =>
  tagsOf(locale).some((tag) => tag === 'en' || LANGUAGES.includes(tag as Language) || Object.hasOwn(messages, tag))

/** What differs from our English in a locale. A narrower tag wins, and the config wins over the table. */
export function wordsFor(locale: string, table: Partial<Translations<Wording>>, messages: Messages): Words {
  const tags = tagsOf(locale)
  const language = LANGUAGES.find((one) => tags.includes(one))
  const ours = language && Object.fromEntries(Object.entries(table).map(([text, row]) => [text, row[language]]))
  return Object.assign({}, messages.en, ours, ...tags.map((tag) => messages[tag]))
}
