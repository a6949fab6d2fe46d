import type { JsonObject } from '../../shared/json.ts'
import type { Call, Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { nameOf, objectOf, objectsIn, type ReaderContext } from './reader.ts'

/**
 * Whether a snapshot speaks for the activities of a type, as AG-UI's client decides it. Most agents never hear of
 * activities, so a snapshot that has none, and claims none, leaves them standing.
 */
export function ownsActivities({ messages, metadata }: JsonObject): (type: string) => boolean {
  const types = objectOf(objectOf(metadata)['@ag-ui/client']).authoritativeActivityTypes
  const hasActivities = objectsIn(messages).some(({ role }) => role === 'activity')
  return (type) => (Array.isArray(types) ? types.includes(type) : types === null || hasActivities)
}

/** What is no message: an activity, the state, a custom event's A2UI, the run's error, or an action sent beside the messages. */
function outlivesMessages(part: Part): boolean {
  const { note, turn, isProse, call } = part
  if (note) return note.type === 'action' || (note.type === 'error' && note.cause === 'stream')
  return turn.role === 'assistant' && !isProse && !call && Boolean(part.found ?? part.value ?? part.text)
}

/** Puts `messages` in place of those since `mark`. What is no message stays, ahead of the message that followed it. */
export function retell(
  { conversation, budget }: ReaderContext,
  mark: number,
  messages: JsonObject[],
  read: (message: JsonObject) => void,
  isTold: (part: Part) => boolean,
): void {
  const places = new Map<Turn | Call | undefined, number>()
  for (const [place, { role, id, content, toolCalls }] of messages.entries()) {
    if (role === 'user' || role === 'assistant') places.set(conversation.find(role, nameOf(id)), place)
    if (!content) for (const call of objectsIn(toolCalls)) places.set(conversation.call(nameOf(call.id)), place)
  }
  places.delete(undefined)
  const kept = Array.from({ length: messages.length + 1 }, (): Part[] => [])
  let next = messages.length
  for (const part of conversation.since(mark).reverse()) {
    const opens = part === part.turn.proseParts[0] ? part.turn : part === part.call?.parts[0] ? part.call : undefined
    next = Math.min(next, places.get(opens) ?? next)
    if (outlivesMessages(part) && !isTold(part)) kept[next]?.push(part)
  }
  conversation.withdrawSince(mark)
  for (const [place, parts] of kept.entries()) {
    budget.spend('containers', parts.length)
    for (const part of parts.reverse()) {
      if (part.note?.type === 'action') conversation.addAction(part.note)
      else conversation.restore(part)
    }
    const message = messages[place]
    if (message) read(message)
  }
}
