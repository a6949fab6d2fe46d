import type { Conversation, Role, Turn } from './conversation.ts'
import type { Sighting } from './finder.ts'
import type { Note } from './notes.ts'
import type { Part } from './part.ts'
import { withoutThoughts } from './thoughts.ts'

export interface Content {
  type: 'content'
  /** The words as they were written, with any A2UI still among them. Empty for a tool's call or result. */
  prose: string
  messages: unknown[]
}

export interface ReadTurn {
  role: Role
  parts: (Content | Note)[]
}

/** An input as it stands at its end. */
export interface Reading {
  /** The messages of all turns, in order. */
  messages: unknown[]
  turns: ReadTurn[]
}

export function readingOf({ parts }: Conversation, sightings: Sighting[]): Reading {
  const byPart = new Map<Part | undefined, unknown[]>()
  for (const { part, message } of sightings) if (!byPart.get(part)?.push(message)) byPart.set(part, [message])
  const turns: ReadTurn[] = []
  let current: Turn | undefined
  for (const part of parts) {
    if (!part) continue
    const { turn, note, isProse, text } = part
    if (turn !== current) turns.push({ role: turn.role, parts: [] })
    current = turn
    const prose = !isProse ? '' : turn.role === 'user' ? text : withoutThoughts(text)
    const messages = byPart.get(part) ?? []
    if (note || prose.trim() || messages.length) turns.at(-1)?.parts.push(note ?? { type: 'content', prose, messages })
  }
  return { messages: sightings.map(({ message }) => message), turns }
}
