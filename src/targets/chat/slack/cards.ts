// Slack's card holds an image, a title, a subtitle, a short body and a few buttons, in that order.
import type { Button, CardBlock, ImageElement, KnownBlock, MrkdwnElement } from '@slack/types'
import { LIMITS, plainText } from './limits.ts'
import { isStyled, paragraph, type Run, runsOf, wordsOf } from './rich-text.ts'

/** A card's texts are read as Slack's markup, which has no escape. So a card takes only words that hold none. */
const MAY_BE_MARKUP = /[*_~`<>&]|:[\w+-]+:/

/** The runs of a block that is one paragraph. */
function runsIn(block: KnownBlock | undefined): Run[] {
  const [only, ...more] = block?.type === 'rich_text' ? block.elements : []
  return only?.type === 'rich_text_section' && !more.length ? (only.elements as Run[]) : []
}

function titleOf(block: KnownBlock | undefined): string {
  if (block?.type === 'header') return block.text.text
  const runs = runsIn(block)
  return runs.every(({ type, style = {} }) => type === 'text' && Object.keys(style).join() === 'bold')
    ? wordsOf(runs)
    : ''
}

function subtitleOf(block: KnownBlock | undefined): string {
  const [only, ...more] = block?.type === 'context' ? block.elements : []
  return only?.type === 'plain_text' && !more.length ? only.text : ''
}

const bodyOf = (block: KnownBlock | undefined): string => (isStyled(runsIn(block)) ? '' : wordsOf(runsIn(block)))

/** The blocks as one card, if a card can hold all that they say. */
export function asCard(blocks: KnownBlock[]): CardBlock | undefined {
  const rest = [...blocks]
  function take(read: typeof titleOf, longest: number): MrkdwnElement | undefined {
    const text = read(rest[0])
    if (!text || text.length > longest || MAY_BE_MARKUP.test(text)) return undefined
    rest.shift()
    return { type: 'mrkdwn', text, verbatim: true }
  }
  const image = rest[0]?.type === 'image' ? (rest.shift() as ImageElement) : undefined
  const title = take(titleOf, LIMITS.cardTitle)
  const subtitle = take(subtitleOf, LIMITS.cardTitle)
  const body = take(bodyOf, LIMITS.cardBody)
  const actions = rest.flatMap((block) => (block.type === 'actions' ? (block.elements as Button[]) : []))
  if (!title || actions.length > LIMITS.cardButtons || rest.some(({ type }) => type !== 'actions')) return undefined
  return {
    type: 'card',
    ...(image && { hero_image: image }),
    title,
    ...(subtitle && { subtitle }),
    ...(body && { body }),
    ...(actions.length > 0 && { actions }),
  }
}

/** A card of ours as plain blocks again, which can be merged and cut. */
export function unboxed({ hero_image: image, title, subtitle, body, actions }: CardBlock): KnownBlock[] {
  const blocks: (KnownBlock | undefined)[] = [
    { type: 'divider' },
    image,
    ...paragraph(runsOf(title?.text ?? '', { bold: true })),
    subtitle && { type: 'context', elements: [plainText(subtitle.text)] },
    ...paragraph(runsOf(body?.text ?? '')),
    actions && { type: 'actions', elements: actions },
  ]
  return blocks.filter((block) => block !== undefined)
}
