// Brings a message within Slack's count of blocks and its length, giving up as little as each step allows.
import type { KnownBlock } from '@slack/types'
import type { Say } from '../../../words/say.ts'
import { unboxed } from './cards.ts'
import { LIMITS, plainText, type Warn } from './limits.ts'
import { linked, paragraph, type Run, runsOf, wordsOf } from './rich-text.ts'

/** Slack documents no total for blocks, but people report `msg_blocks_too_long` from about 13,000 characters. */
const RISKY_LENGTH = 12_000

/** What a block carries for its message, seen or not. A button's token is often the longest part. */
const CONTENT = new Set(['text', 'value', 'initial_value', 'url', 'image_url', 'alt_text', 'label', 'title', 'caption'])

/** When a message is cut, its closing buttons leave at least this much for its start. */
const OPENING_LENGTH = 4_000

function lengthOf(value: unknown, key = ''): number {
  if (typeof value === 'string') return CONTENT.has(key) ? value.length : 0
  if (typeof value !== 'object' || !value) return 0
  return Object.entries(value).reduce((sum, [name, part]) => sum + lengthOf(part, name), 0)
}

function canJoin(last: KnownBlock, block: KnownBlock): boolean {
  if (last.type !== block.type) return false
  if (last.type === 'actions') return last.elements.length < LIMITS.buttons
  // A context is one line. A small image may share it, but two captions may belong to different items.
  if (last.type === 'context')
    return last.elements.length < LIMITS.contextElements && last.elements.at(-1)?.type === 'image'
  return last.type === 'rich_text' || last.type === 'divider'
}

/** Joins each block to the one before it, where that one has room. A component's own blocks stay as they are. */
function merge(blocks: KnownBlock[], own: Set<KnownBlock>): KnownBlock[] {
  const merged: KnownBlock[] = []
  for (const block of blocks) {
    const last = merged.at(-1)
    if (!last || own.has(last) || own.has(block) || !canJoin(last, block)) merged.push(block)
    else if ('elements' in last && 'elements' in block)
      for (const part of block.elements) (last.elements as unknown[]).push(part)
  }
  return merged
}

/** The block as rich text, which merges without limit. */
function asRichText(block: KnownBlock, warn: Warn): KnownBlock[] {
  if (block.type === 'divider') return paragraph(runsOf('———'))
  if (block.type === 'header') return paragraph(runsOf(block.text.text, { bold: true }))
  if (block.type === 'section') {
    const texts = (block.fields ?? [block.text]).flatMap((part) => paragraph(runsOf(part?.text ?? '')))
    return block.accessory?.type === 'image' ? [...texts, ...asRichText(block.accessory, warn)] : texts
  }
  if (block.type !== 'context' && block.type !== 'image') return [block]
  return (block.type === 'image' ? [block] : block.elements).flatMap((part) => {
    if ('text' in part) return paragraph(runsOf(part.text))
    if (!('image_url' in part)) return []
    warn(`To stay within Slack's ${LIMITS.blocks} blocks, images are links. Send less in one message.`)
    return paragraph(linked(runsOf(part.alt_text), part.image_url, warn))
  })
}

/** A lone button moves beside the text before it, which halves a list of items that each have one. */
function withButtonsBeside(blocks: KnownBlock[], own: Set<KnownBlock>): KnownBlock[] {
  const result: KnownBlock[] = []
  for (const block of blocks) {
    const last = result.at(-1)
    const [button] = block.type === 'actions' && block.elements.length === 1 && !own.has(block) ? block.elements : []
    const parts = last?.type === 'rich_text' && !own.has(last) ? last.elements : []
    const isText = parts.every(({ elements }) => elements.every(({ type }) => type === 'text'))
    const text = isText ? parts.map(({ elements }) => wordsOf(elements as Run[])).join('\n') : ''
    if (button?.type === 'button' && text && text.length <= LIMITS.text)
      result[result.length - 1] = { type: 'section', text: plainText(text), accessory: button }
    else result.push(block)
  }
  return result
}

/** As much of a list as fits in `room` characters. The cut falls between runs of text, however deep they lie. */
function opening<Part extends object>(parts: Part[], room: number): Part[] {
  const kept: Part[] = []
  for (const part of parts) {
    const length = lengthOf(part)
    if (length > room) {
      const elements = 'elements' in part ? opening(part.elements as object[], room) : []
      return elements.length ? [...kept, { ...part, elements }] : kept
    }
    kept.push(part)
    room -= length
  }
  return kept
}

/** The message's start and its closing buttons, with a note between them for the reader. */
function cut(blocks: KnownBlock[], say: Say): KnownBlock[] {
  const note: KnownBlock = {
    type: 'context',
    elements: [plainText(say('Part of this message is left out: it is too long for Slack.'))],
  }
  const buttons = blocks.slice(-1).filter(({ type }) => type === 'actions')
  const end = [note, ...opening(buttons, LIMITS.message - OPENING_LENGTH)]
  const start = blocks.slice(0, Math.min(blocks.length - buttons.length, LIMITS.blocks - end.length))
  return [...opening(start, LIMITS.message - lengthOf(end)), ...end]
}

export function fitBlocks(written: KnownBlock[], own: Set<KnownBlock>, warn: Warn, say: Say): KnownBlock[] {
  let blocks = merge(written, own)
  const isOver = (): boolean => blocks.length > LIMITS.blocks || lengthOf(blocks) > LIMITS.message
  const rewritten = (write: (block: KnownBlock) => KnownBlock[]): KnownBlock[] =>
    merge(
      blocks.flatMap((block) => (own.has(block) ? [block] : write(block))),
      own,
    )
  if (isOver()) blocks = rewritten((block) => (block.type === 'card' ? unboxed(block) : [block]))
  if (blocks.length > LIMITS.blocks) blocks = rewritten((block) => asRichText(block, warn))
  if (blocks.length > LIMITS.blocks) blocks = withButtonsBeside(blocks, own)
  if (isOver()) {
    warn(
      `Part of the message is left out, with any inputs and buttons in it: Slack takes ${LIMITS.blocks} blocks and ${LIMITS.message} characters. Split it into several surfaces, and send each with \`surface\`.`,
    )
    blocks = cut(blocks, say)
  }
  if (lengthOf(blocks) > RISKY_LENGTH)
    warn(
      `The message has over ${RISKY_LENGTH} characters, which Slack may refuse as \`msg_blocks_too_long\`. Send less in one message.`,
    )
  return blocks
}
