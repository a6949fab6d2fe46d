import type { ChatElement } from '../../../define/chat.ts'
import { clip } from '../../../shared/diagnostics.ts'
import { markdownText } from '../../../view/markdown/plain-text.ts'
import type { Say } from '../../../words/say.ts'
import { leavesOf } from '../leaves.ts'
import { withAbsentInputs } from './absent-inputs.ts'
import { type CardElement, cardOf } from './card.ts'
import { stack } from './elements.ts'
import { textBlock } from './literal.ts'

/** Reports what the card loses of an element. */
export type WarnAbout = (element: ChatElement) => (message: string) => void

/** How much one way into Teams takes, and how it counts. */
interface Capacity {
  most: number
  measure(json: string): number
  name: string
}

/** A bot's message may have about 100 KB, counted in UTF-16. Microsoft promises delivery up to 80 KB. */
export const BOT: Capacity = { most: 40_000, measure: (json) => json.length, name: 'what a Teams bot can send' }
/** The rest of a webhook's 28 KB is left for the message around the card. */
export const WEBHOOK: Capacity = {
  most: 27_000,
  measure: (json) => new TextEncoder().encode(json).length,
  name: "a Teams webhook's 28 KB",
}
/** An element may gain a `spacing` once it has neighbours. */
const SPACING_SIZE = 20

const bodyOf = (elements: ChatElement[], say: Say): CardElement[] => stack(withAbsentInputs(elements), say)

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
function cut(elements: ChatElement[], { most, measure, name }: Capacity, about: WarnAbout, say: Say): CardElement[] {
  const rank = (element: ChatElement): number => (element.type === 'button' ? 0 : 'name' in element ? 1 : 2)
  // Alone, a button lacks all of its inputs, so this is the most room that it can need.
  const sizeOf = (element: ChatElement): number => measure(JSON.stringify(bodyOf([element], say))) + SPACING_SIZE
  const note = textBlock(say('Some of this card is left out, because it is too long for Teams.'), { isSubtle: true })
  const kept = new Map<ChatElement, ChatElement>()
  let room = most - measure(JSON.stringify(cardOf([note])))
  for (const element of elements.toSorted((a, b) => rank(a) - rank(b))) {
    let shown = element
    while (shown.type === 'text' && shown.text.length > 20 && sizeOf(shown) > room)
      shown = { ...shown, text: clip(shown.text, Math.max(20, Math.min(room, Math.floor(shown.text.length * 0.9)))) }
    const size = sizeOf(shown)
    if (size > room || shown !== element)
      about(element)(
        `The card is over ${name}, so ${size > room ? 'this is left out' : 'the end of the text that starts here is left out'}. Shorten it, or send several cards.`,
      )
    if (size > room) continue
    kept.set(element, shown)
    room -= size
  }
  return [
    ...bodyOf(
      elements.flatMap((element) => kept.get(element) ?? []),
      say,
    ),
    note,
  ]
}

/** The card's body, within Teams' size: whole if it can be, else plainer, and only then shorter. */
export function fittedBody(elements: ChatElement[], capacity: Capacity, about: WarnAbout, say: Say): CardElement[] {
  const fits = (body: CardElement[]): boolean => capacity.measure(JSON.stringify(cardOf(body))) <= capacity.most
  const whole = bodyOf(elements, say)
  if (fits(whole)) return whole
  const lines = simplified(elements)
  const plain = bodyOf(lines, say)
  return fits(plain) ? plain : cut(lines, capacity, about, say)
}
