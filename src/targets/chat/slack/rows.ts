// Slack has no rows. These are the few that it can show side by side.
import type { KnownBlock } from '@slack/types'
import type { ChatElement, ChatGroup } from '../../../define/chat.ts'
import { imageBlocks } from './images.ts'
import { inGroupsOf, LIMITS, plainText, type Warn } from './limits.ts'
import { isStyled, joined, paragraph, type Run, wordsOf } from './rich-text.ts'
import type { Writer } from './text.ts'
import { lineOf } from './text.ts'

const SHORT_LINE = 120

/** The lines of an element that holds only short texts. */
function shortLines(element: ChatElement, warn: Warn): Run[][] | undefined {
  if (element.type === 'text') {
    const line = lineOf(element, warn)
    return line && wordsOf(line).length <= SHORT_LINE ? [line] : undefined
  }
  if (element.type !== 'group') return undefined
  const parts = element.children.map((child) => shortLines(child, warn))
  if (!parts.every((part) => part !== undefined)) return undefined
  const lines = parts.flat().filter((line) => line.length)
  return element.kind === 'row' && lines.length ? [joined(lines, '  ')] : lines
}

/** Short texts share a line, and short columns become fields, which stand two abreast. */
function textRow(children: ChatElement[], warn: Warn): KnownBlock[] | undefined {
  const columns = children.map((child) => shortLines(child, warn))
  if (!columns.every((column) => column !== undefined)) return undefined
  const filled = columns.filter((lines) => lines.flat().length)
  if (filled.length < 2) return undefined
  if (filled.every((lines) => lines.length === 1)) return paragraph(joined(filled.flat(), '  '))
  const texts = filled.map((lines) => lines.map(wordsOf).join('\n'))
  if (isStyled(filled.flat(2)) || texts.some((text) => text.length > LIMITS.label)) return undefined
  return inGroupsOf(LIMITS.fields, texts).map((group) => ({ type: 'section', fields: group.map(plainText) }))
}

/** One image among plain texts is their thumbnail. Stacked, it would fill the message's width. */
function thumbnailRow(children: ChatElement[], writer: Writer): KnownBlock[] | undefined {
  const image = children.find((child) => child.type === 'image')
  if (!image) return undefined
  const lines = shortLines(
    { type: 'group', kind: 'column', children: children.filter((child) => child !== image) },
    writer.warn,
  )
  const text = lines?.map(wordsOf).join('\n')
  if (!lines || !text || text.length > LIMITS.text || isStyled(lines.flat())) return undefined
  const [accessory] = imageBlocks({ ...image, width: undefined }, writer)
  return accessory?.type === 'image' ? [{ type: 'section', text: plainText(text), accessory }] : undefined
}

/** Undefined if the row's cells must be stacked. */
export const rowBlocks = ({ children }: ChatGroup, writer: Writer): KnownBlock[] | undefined =>
  textRow(children, writer.warn) ?? thumbnailRow(children, writer)
