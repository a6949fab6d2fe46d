import type { ChatElement } from '../../../define/chat.ts'
import { clip } from '../../../shared/diagnostics.ts'
import { markdownText } from '../../../view/markdown/plain-text.ts'
import { withAbsentInputs } from './absent-inputs.ts'
import { type CardElement, cardOf } from './card.ts'
import { stack, type WarnAbout } from './elements.ts'
import { textBlock } from './literal.ts'

/** A webhook takes 28 KB, the least of the ways into Teams. The rest is left for the message around the card. */
const MAX_BYTES = 27_000
/** An element may gain a `spacing` once it has neighbours. */
const SPACING_BYTES = 20
const CUT_NOTE = textBlock('Some of this card is left out, because it is too long for Teams.', { isSubtle: true })

const bodyOf = (elements: ChatElement[], about: WarnAbout): CardElement[] => stack(withAbsentInputs(elements), about)
const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length
const fits = (body: CardElement[]): boolean => bytesOf(cardOf(body)) <= MAX_BYTES

const leavesOf = (elements: ChatElement[]): ChatElement[] =>
  elements.flatMap((element) => (element.type === 'group' ? leavesOf(element.children) : element))

function wordsOf(element: ChatElement): string | undefined {
  if (element.type === 'text') return element.markdown ? markdownText(element.text) : element.text
  if (element.type === 'facts') return element.facts.map(({ label, value }) => `${label}: ${value}`).join('\n')
  if (element.type !== 'table') return undefined
  return [element.columns.map(({ label }) => label), ...element.rows].map((row) => row.join(' | ')).join('\n')
}

/** Most of a card's bytes are its structure, so neighbouring texts, facts and tables merge into lines. */
function simplified(elements: ChatElement[]): ChatElement[] {
  const merged: ChatElement[] = []
  for (const element of leavesOf(elements)) {
    const text = wordsOf(element)
    const last = merged.at(-1)
    if (text === undefined) {
      if (element.type !== 'divider') merged.push(element)
    } else if (last?.type === 'text') last.text += `\n${text}`
    else merged.push({ type: 'text', text, source: element.source })
  }
  return merged
}

/** Gives the room to buttons, then to inputs, then to the rest in order, so that the card can still be answered. */
function cut(elements: ChatElement[], about: WarnAbout): CardElement[] {
  const rank = (element: ChatElement): number => (element.type === 'button' ? 0 : 'name' in element ? 1 : 2)
  // Alone, a button lacks all of its inputs, so this is the most room that it can need.
  const sizeOf = (element: ChatElement): number => bytesOf(bodyOf([element], about)) + SPACING_BYTES
  const kept = new Map<ChatElement, ChatElement>()
  let room = MAX_BYTES - bytesOf(cardOf([CUT_NOTE]))
  for (const element of elements.toSorted((a, b) => rank(a) - rank(b))) {
    let shown = element
    while (shown.type === 'text' && shown.text.length > 20 && sizeOf(shown) > room)
      shown = { ...shown, text: clip(shown.text, Math.max(20, Math.min(room, Math.floor(shown.text.length * 0.9)))) }
    const size = sizeOf(shown)
    if (size > room || shown !== element)
      about(element)(
        `The card is over Teams' 28 KB, so ${size > room ? 'this is left out' : 'the end of the text that starts here is left out'}. Shorten it, or send several cards.`,
      )
    if (size > room) continue
    kept.set(element, shown)
    room -= size
  }
  return [
    ...bodyOf(
      elements.flatMap((element) => kept.get(element) ?? []),
      about,
    ),
    CUT_NOTE,
  ]
}

/** The card's body, within Teams' size: whole if it can be, else plainer, and only then shorter. */
export function fittedBody(elements: ChatElement[], about: WarnAbout): CardElement[] {
  const whole = bodyOf(elements, about)
  if (fits(whole)) return whole
  about({ type: 'divider' })(
    "The card is over Teams' 28 KB, so its text and tables are plain lines, without layout or links. Shorten it, or send several cards.",
  )
  const lines = simplified(elements)
  const plain = bodyOf(lines, about)
  return fits(plain) ? plain : cut(lines, about)
}
