// Checks the config's `messages`.
import { hint, quote } from '../shared/diagnostics.ts'
import { isObject } from '../shared/json.ts'
import { LIVE_WORDS, SERVER_WORDS } from './english.ts'
import type { Messages } from './languages.ts'

const EXAMPLE = `{ "fr": { "Select a date": "Quel jour ?" } }`
const TEXTS: string[] = [...LIVE_WORDS, ...SERVER_WORDS]

const placeholdersOf = (text: string): string[] => text.match(/{[^{}]*}/g) ?? []

function tagOf(language: string): string {
  try {
    return new Intl.Locale(language).baseName
  } catch {
    throw new TypeError(`\`messages\` has ${quote(language)}, which is no language tag. Write it as ${EXAMPLE}.`)
  }
}

function checkText(place: string, english: string, text: unknown): void {
  if (!TEXTS.includes(english)) {
    const advice = hint(english, TEXTS)
    const near = advice.startsWith('Did you') ? `${advice} ` : ''
    throw new TypeError(
      `${place} has ${quote(english)}, which we never say. ${near}A key is our English text, as docs/languages.md lists it.`,
    )
  }
  if (typeof text !== 'string' || !text.trim())
    throw new TypeError(`${place} has no text for ${quote(english)}. Give a string that is not blank.`)
  const known = placeholdersOf(english)
  const unknown = placeholdersOf(text).find((name) => !known.includes(name))
  if (unknown)
    throw new TypeError(
      `${place} uses ${quote(unknown)} for ${quote(english)}, which has no such placeholder. ${hint(unknown, known)}`,
    )
}

/** Throws on what could never be said. The result has each language tag in its canonical spelling. */
export function resolveMessages(given: Messages = {}): Messages {
  if (!isObject(given)) throw new TypeError(`\`messages\` must be an object of languages, such as ${EXAMPLE}.`)
  const messages: Messages = {}
  for (const [language, words] of Object.entries(given)) {
    const place = `\`messages.${language}\``
    const tag = tagOf(language)
    if (!isObject(words)) throw new TypeError(`${place} must be an object of texts, as in ${EXAMPLE}.`)
    for (const [english, text] of Object.entries(words)) checkText(place, english, text)
    messages[tag] = { ...messages[tag], ...words }
  }
  return messages
}
