import type { PlainTextElement } from '@slack/types'
import { clip } from '../../../shared/diagnostics.ts'

/** From Slack's Block Kit reference. Lengths are in characters. */
export const LIMITS = {
  blocks: 50,
  message: 40_000,
  notification: 4_000,
  text: 3_000,
  url: 3_000,
  header: 150,
  label: 2_000,
  placeholder: 150,
  buttonLabel: 75,
  optionLabel: 75,
  buttons: 25,
  contextElements: 10,
  fields: 10,
  listedOptions: 10,
  menuOptions: 100,
  optionGroups: 100,
  listIndent: 8,
  tableRows: 100,
  tableColumns: 20,
  tableText: 10_000,
  charts: 2,
  chartTitle: 50,
  chartLabel: 20,
  chartSeries: 12,
  chartPoints: 20,
  cardTitle: 150,
  cardBody: 200,
  cardButtons: 3,
}

/** Reports a loss at the component that is being written. */
export type Warn = (message: string) => void

/** Slack refuses an empty text, and would read `:name:` as an emoji. */
export const plainText = (text: string): PlainTextElement => ({ type: 'plain_text', text: text || ' ', emoji: false })

/** For a text that cannot be split, such as a button's label. `what` opens the warning. */
export function shortened(text: string, limit: number, what: string, warn: Warn): string {
  if (text.length > limit) warn(`${what} is cut to Slack's ${limit} characters. Shorten it.`)
  return clip(text, limit)
}

export const inGroupsOf = <Item>(size: number, items: Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size))

/** Pieces that join to the same text. They end at a space where they can, and never within a surrogate pair. */
export function splitText(text: string, limit: number): string[] {
  const pieces: string[] = []
  for (let start = 0; start < text.length; ) {
    let piece = text.slice(start, start + limit)
    if (start + limit < text.length)
      piece = piece.slice(0, piece.lastIndexOf(' ') + 1) || piece.replace(/[\uD800-\uDBFF]$/, '')
    pieces.push(piece)
    start += piece.length
  }
  return pieces
}
