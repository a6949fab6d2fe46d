// Header fields, by RFC 5322 and RFC 2047. Nothing in a user's text can start another field.
import { toBase64 } from '../../shared/base64.ts'
import { type Mailbox, parseMailboxes } from '../../shared/mailboxes.ts'

export const CRLF = '\r\n'

/** The longest line that may hold an encoded word. */
const LINE = 76

export const base64Of = (text: string): string => toBase64(new TextEncoder().encode(text))

type Fits = (text: string) => boolean

const encodedWord = (text: string): string => `=?UTF-8?B?${base64Of(text)}?=`

/** The largest units that fit: words with their spaces, or else characters as a reader sees them, or else code points. */
const unitsOf = (text: string, fits: Fits): string[] =>
  text
    .split(/(?<= )/)
    .flatMap((word) => (fits(word) ? word : Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment)))
    .flatMap((unit) => (fits(unit) ? unit : [...unit]))

/** Some readers show a gap between two encoded words, so there are few, and they part at a space where there is one. */
function encodedWords(name: string, text: string): string[] {
  const fits: Fits = (piece) => `${name}: ${encodedWord(piece)}`.length <= LINE
  const pieces = ['']
  for (const unit of unitsOf(text, fits)) pieces.push(fits(pieces.at(-1) + unit) ? pieces.pop() + unit : unit)
  return pieces.map(encodedWord)
}

/** Encodes only the runs of words that need it, and gives each other run to `plain`. */
function wordsOf(name: string, text: string, longest: number, plain: (run: string) => string): string[] {
  const runs: { isPlain: boolean; words: string[] }[] = []
  for (const word of text.split(/ +/)) {
    const isPlain = /^[!-~]*$/.test(word) && word.length <= longest && !word.includes('=?')
    const last = runs.at(-1)
    if (last?.isPlain === isPlain) last.words.push(word)
    else runs.push({ isPlain, words: [word] })
  }
  return runs.flatMap(({ isPlain, words }) =>
    isPlain ? plain(words.join(' ')).split(' ') : encodedWords(name, words.join(' ')),
  )
}

/** A line is folded only at a space, which unfolding gives back, also between quotes. */
function field(name: string, [first, ...words]: string[]): string {
  const lines = [`${name}: ${first}`]
  for (const word of words) lines.push(`${lines.at(-1)} ${word}`.length <= LINE ? `${lines.pop()} ${word}` : ` ${word}`)
  return lines.join(CRLF)
}

const quoted = (run: string): string => `"${run.replace(/["\\]/g, '\\$&')}"`

/** A name is far shorter than the 998 characters that a line may have, so no word of it is encoded for its length. */
const mailboxWords = (fieldName: string, { name, address }: Mailbox, end: string): string[] =>
  name ? [...wordsOf(fieldName, name, Number.POSITIVE_INFINITY, quoted), `<${address}>${end}`] : [address + end]

export const addressField = (name: string, list: string): string =>
  field(
    name,
    parseMailboxes(list).flatMap((mailbox, index, all) =>
      mailboxWords(name, mailbox, index < all.length - 1 ? ',' : ''),
    ),
  )

export const subjectField = (subject: string): string =>
  field('Subject', wordsOf('Subject', subject, LINE - 'Subject: '.length, String))
