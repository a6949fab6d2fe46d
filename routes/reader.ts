// Chooses the language in which a route speaks to a person.
import { parseAccept } from 'hono/utils/accept'
import { localeOfToken } from '../src/actions/read.ts'
import { OPTIONS } from '../src/settings/options.ts'
import { languageOf, sayIn } from '../src/words/index.ts'
import { isSpoken, type Messages } from '../src/words/languages.ts'
import type { Say } from '../src/words/say.ts'
import type { AppContext } from './context.ts'

export interface Reader {
  /** The language that `say` speaks. */
  lang: string
  say: Say
}

/** A browser's own list is a fraction of this. */
const LONGEST_HEADER = 300

function acceptedLocale(c: AppContext, messages: Messages): string | undefined {
  return parseAccept(c.req.header('Accept-Language')?.slice(0, LONGEST_HEADER) ?? '').find(
    ({ type, q }) => q > 0 && OPTIONS.locale.safeParse(type).success && isSpoken(type, messages),
  )?.type
}

/** It is the language of the token's card. With no card, it is the first of `Accept-Language` that we have words in. */
export async function readerOf(c: AppContext, token?: string): Promise<Reader> {
  // A Worker whose settings are wrong has no services, and must still say that it failed.
  const { messages = {}, tokens } = c.var.services?.config ?? {}
  const locale = (token && tokens && (await localeOfToken(token, tokens.keys))) || acceptedLocale(c, messages) || 'en'
  return { lang: languageOf(locale, messages), say: sayIn(locale, messages) }
}
