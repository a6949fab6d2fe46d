import type { JsonObject } from '../../shared/json.ts'
import type { Part } from '../part.ts'
import { citationsOf } from './attachments.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readParts } from './stored-messages.ts'
import { addToCall } from './tool-calls.ts'

interface Block {
  part: Part
  /** It began with content that its deltas, if there are any, tell again. */
  isAhead: boolean
}

/** The events of Anthropic's Messages API. A whole message is a stored message. */
export function anthropicReader(context: ReaderContext): Reader {
  const { conversation, search } = context
  const blocks = new Map<string, Block>()
  /**
   * The SDK builds the message up inside its first event. So in events that were collected and stored afterwards,
   * `message_start` has the blocks that the later events tell.
   */
  let early: { count: number; mark: number } | undefined
  /** The text of the block before. Where a message cites, its sentences run on from block to block. */
  let prose: Part | undefined
  let cites = false

  function startMessage(message: JsonObject): void {
    const count = objectsIn(message.content).length
    const turn = conversation.begin('assistant', nameOf(message.id))
    early = count ? { count, mark: conversation.mark() } : undefined
    readParts(context, message.content, (text) => turn.add(true, text), turn)
    blocks.clear()
    prose = undefined
    cites = false
  }

  function startBlock(index: string, block: JsonObject): void {
    if (early && Number(index) < early.count) conversation.withdrawSince(early.mark)
    early = undefined
    blocks.delete(index)
    cites ||= Array.isArray(block.citations)
    const before = cites && !prose?.isWithdrawn ? prose : undefined
    prose = undefined
    if (block.type === 'text') {
      prose = before ?? conversation.assistant().add(true)
      prose.append(block.text)
      prose.open = true
      blocks.set(index, { part: prose, isAhead: false })
      cite(block)
    } else if (nameOf(block.type).endsWith('tool_use')) {
      const part = addToCall(conversation, conversation.beginCall(nameOf(block.id), nameOf(block.name) || undefined))
      const isAhead = Object.keys(objectOf(block.input)).length > 0
      if (isAhead) part.replace(block.input)
      blocks.set(index, { part, isAhead })
    } else search(block)
  }

  function cite(holder: JsonObject): void {
    for (const source of citationsOf(holder)) conversation.assistant().note(source)
  }

  function continueBlock(index: string, delta: JsonObject): void {
    if (delta.citation) cite({ citations: [delta.citation] })
    const chunk = delta.text ?? delta.partial_json
    if (!chunk) return
    const known = blocks.get(index)
    const { part, isAhead } =
      known && !known.part.isWithdrawn ? known : { part: conversation.assistant().add('text' in delta), isAhead: false }
    if (isAhead) part.replace('')
    part.append(chunk)
    part.open = true
    blocks.set(index, { part, isAhead: false })
  }

  function stopBlock(index: string): void {
    const part = blocks.get(index)?.part
    // A block also stops when the model runs out of tokens.
    if (part) part.open = part.endsInsideJson
    blocks.delete(index)
  }

  return (event) => {
    const index = nameOf(event.index)
    if (event.type === 'content_block_delta') continueBlock(index, objectOf(event.delta))
    else if (event.type === 'content_block_start') startBlock(index, objectOf(event.content_block))
    else if (event.type === 'content_block_stop') stopBlock(index)
    else if (event.type === 'message_start' && objectOf(event.message).role === 'assistant')
      startMessage(objectOf(event.message))
    else return undefined
    return ['message', 'content_block', 'delta']
  }
}
