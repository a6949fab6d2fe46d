import type { Button, KnownBlock } from '@slack/types'
import { randomId } from '../../../actions/cipher.ts'
import type { ChatButton, ChatElement } from '../../../define/chat.ts'
import type { Report } from '../../../shared/diagnostics.ts'
import type { Regional } from '../../../surface/format-date.ts'
import { asCard } from './cards.ts'
import { imageBlocks } from './images.ts'
import { inputBlocks } from './inputs.ts'
import { LIMITS, plainText, shortened, type Warn } from './limits.ts'
import { paragraph, runsOf } from './rich-text.ts'
import { rowBlocks } from './rows.ts'
import { tableBlocks, textBlocks, type Writer } from './text.ts'

function buttonBlocks({ label, primary, token, url }: ChatButton, { warn, message }: Writer): KnownBlock[] {
  if (url && url.length > LIMITS.url) {
    warn(`A button is shown as its label, because its address is over Slack's ${LIMITS.url} characters.`)
    return paragraph(runsOf(label))
  }
  const number = message.buttons++
  const button: Button = {
    type: 'button',
    text: plainText(shortened(label, LIMITS.buttonLabel, "A button's label", warn)),
    // Slack reports a click on a link too, and the host must be able to tell it from an action.
    ...(token ? { action_id: `a2ui:${number}`, value: token } : { action_id: `a2ui-link:${number}`, url }),
    ...(primary && { style: 'primary' }),
  }
  return [{ type: 'actions', elements: [button] }]
}

/** Each element's blocks, in reading order, and the set of those that are a component's own. */
export function writeBlocks(
  elements: ChatElement[],
  { locale, say }: Regional,
  report: Report,
): { blocks: KnownBlock[]; own: Set<KnownBlock> } {
  const message = { id: randomId(), tables: { locale, say, hasPlain: false, characters: 0 }, buttons: 0 }
  const own = new Set<KnownBlock>()

  function writeAll(siblings: ChatElement[]): KnownBlock[] {
    const blocks: KnownBlock[] = []
    let followsBare = false
    for (const element of siblings) {
      const written = write(element)
      const isCard = element.type === 'group' && element.kind === 'card'
      // The message is a card already, so one that holds everything needs no box of its own.
      const isWhole = siblings === elements && siblings.length === 1
      const card = isCard && !isWhole && !written.some((block) => own.has(block)) && asCard(written)
      const isBare = isCard && !card
      if (isBare && followsBare) blocks.push({ type: 'divider' })
      for (const block of card ? [card] : written) blocks.push(block)
      followsBare = isBare
    }
    return blocks
  }

  function write(element: ChatElement): KnownBlock[] {
    const warn: Warn = (text) => report('chat_loss', text, element.source)
    const writer = { warn, say, message }
    switch (element.type) {
      case 'text':
        return textBlocks(element, writer)
      case 'facts':
        return element.facts.flatMap(({ label, value }) =>
          paragraph([...runsOf(label && `${label}: `, { bold: true }), ...runsOf(value)]),
        )
      case 'table':
        return tableBlocks(element, writer)
      case 'image':
        return imageBlocks(element, writer)
      case 'button':
        return buttonBlocks(element, writer)
      case 'divider':
        return [{ type: 'divider' }]
      case 'group':
        return (element.kind === 'row' && rowBlocks(element, writer)) || writeAll(element.children)
      case 'raw': {
        const blocks = element.elements as unknown as KnownBlock[]
        for (const block of blocks) own.add(block)
        message.tables.hasPlain ||= blocks.some(({ type }) => type === 'table')
        return blocks
      }
      default:
        return inputBlocks(element, writer)
    }
  }

  return { blocks: writeAll(elements), own }
}
