// Puts a turn's words, messages and notes in the order that they were written.
import { Finder } from '../input/finder.ts'
import type { ActionNote, Note } from '../input/notes.ts'
import type { Content, ReadTurn } from '../input/reading.ts'
import { stretchesOf } from '../input/scan/prose.ts'
import type { Budget } from '../shared/limits.ts'
import { actionsTypedIn } from './typed-actions.ts'

export interface Words {
  type: 'text'
  text: string
}

/** `messages` stands for the next so many messages of the reading. */
export type Step = Words | { type: 'messages'; count: number } | Note

const wordsOf = (text: string): Words[] => (text ? [{ type: 'text', text }] : [])

/** How many of the messages each block holds. A block may hold more than that, since repeats have been dropped. */
function countsOf(blocks: string[], messages: unknown[], budget: Budget): number[] {
  if (blocks.length < 2 || !messages.length) return [messages.length]
  const held = blocks.flatMap((block, index) =>
    new Finder({ budget, report() {} }).end(block).map(({ message }) => ({ index, json: JSON.stringify(message) })),
  )
  const spellings = held.map(({ json }) => json)
  const counts = blocks.map(() => 0)
  let last = -1
  for (const message of messages) {
    // One that its block does not give when read alone stays with the message before it.
    last = Math.max(last, spellings.indexOf(JSON.stringify(message), last + 1))
    const index = held[last]?.index ?? 0
    counts[index] = (counts[index] ?? 0) + 1
  }
  return counts
}

function assistantSteps({ prose, messages }: Content, budget: Budget): Step[] {
  const stretches = stretchesOf(prose)
  const blocks = stretches.flatMap(({ block }) => block || [])
  const counts = countsOf(blocks, messages, budget).values()
  // What is in no block, such as a tool's call, follows the words.
  const isFollowed = (index: number): boolean =>
    blocks.length ? Boolean(stretches[index]?.block) : index === stretches.length - 1
  return stretches.flatMap(({ words }, index): Step[] =>
    isFollowed(index) ? [...wordsOf(words), { type: 'messages', count: counts.next().value ?? 0 }] : wordsOf(words),
  )
}

function userSteps({ prose }: Content, budget: Budget): Step[] {
  const actions = actionsTypedIn(prose, budget)
  // The first line keeps its indentation, as the others do.
  const typed = prose.replace(/\r\n?/g, '\n').replace(/^\s*\n/, '')
  return actions.length ? actions : wordsOf(typed.trimEnd())
}

const identityOf = ({ name, surfaceId, sourceComponentId, timestamp }: ActionNote): string =>
  JSON.stringify([name, surfaceId, sourceComponentId, timestamp])

export function stepsOf({ role, parts }: ReadTurn, budget: Budget): Step[] {
  const read = role === 'user' ? userSteps : assistantSteps
  const told = new Set<string>()
  return (
    parts
      .flatMap((part) => (part.type === 'content' ? read(part, budget) : [{ ...part }]))
      // A host may send one action both as text and as data.
      .filter((step) => step.type !== 'action' || (!told.has(identityOf(step)) && told.add(identityOf(step))))
  )
}
