import { type Location, quote } from '../../src/shared/diagnostics.ts'
import { isObject, type JsonObject, keyOf, own } from '../../src/shared/json.ts'
import { containersIn, type Span, spells, type Written } from './json-spans.ts'
import { messagesIn } from './messages.ts'

/** Finds the place of a diagnostic, or of a component, in the editor's text. */
export type Locate = (place: Location & { message?: string }) => Span | undefined

/** A place among the messages: the index of one, and the keys that lead into it. */
interface Address {
  index: number
  keys: string[]
}

function atLine(text: string, line: number, column: number): Span {
  const lines = text.split('\n')
  const start = lines.slice(0, line - 1).reduce((length, before) => length + before.length + 1, 0)
  const to = Math.min(start + (lines[line - 1]?.length ?? 0), text.length)
  return { from: Math.min(start + column - 1, to), to }
}

/** A component's last definition wins, as it does in a render. */
function addressOf(messages: unknown[], { messageIndex, path, componentId, surfaceId }: Location): Address | undefined {
  if (messageIndex !== undefined && path) return { index: messageIndex, keys: path.split('/').slice(1).map(keyOf) }
  for (let index = messageIndex ?? messages.length - 1; componentId !== undefined && index >= 0; index--) {
    for (const [key, body] of Object.entries(messages[index] ?? {})) {
      if (!isObject(body) || !Array.isArray(body.components)) continue
      if (surfaceId !== undefined && (body.surfaceId ?? surfaceId) !== surfaceId) continue
      const at = body.components.findLastIndex((component) => component?.id === componentId)
      if (at >= 0) return { index, keys: [key, 'components', String(at)] }
    }
  }
  return messageIndex === undefined ? undefined : { index: messageIndex, keys: [] }
}

/** What stands for a value that is too large to underline: its key, its `id`, or its first key. */
function headOf(value: Written): Span {
  const id = value.members?.get('id')
  if (!value.key && id?.key) return { from: id.key.from, to: id.to }
  return value.key ?? [...(value.members?.values() ?? [])][0]?.key ?? value
}

/** A diagnostic's words quote the name at fault before any name that they suggest. */
function mistakeIn(value: Written, message: string): Span {
  const quoted = message.slice(Math.max(message.indexOf('`'), 0))
  const isNamed = (name: unknown): boolean => typeof name === 'string' && quoted.startsWith(quote(name))
  if (value.key && isNamed(value.key.name)) return value.key
  if (!value.members) return value
  const queue = [...value.members.values()]
  for (const member of queue) {
    if (isNamed(member.scalar)) return member
    if (member.key && isNamed(member.key.name)) return member.key
    for (const inner of member.members?.values() ?? []) queue.push(inner)
  }
  return headOf(value)
}

function follow(start: Written, keys: string[], message: string): Span {
  let value = start
  for (const key of keys) {
    const member = value.members?.get(key)
    // What is missing has no place of its own.
    if (!member) return headOf(value)
    value = member
  }
  return mistakeIn(value, message)
}

/** Messages are found in the text by their content, since a container may hold others that are not read. */
function locateIn(text: string): Locate {
  const messages = messagesIn(text)
  const containers = containersIn(text)

  function at({ index, keys }: Address, message: string): Span | undefined {
    const json = JSON.stringify(messages[index])
    const repeats = messages.slice(0, index).filter((other) => JSON.stringify(other) === json).length
    let value = messages[index]
    // A message that was cut short, or made up around bare components, is not in the text whole. Its parts are.
    for (let depth = 0; depth <= keys.length && typeof value === 'object' && value; depth++) {
      const copies = containers.filter((container) => spells(container, value))
      const copy = copies[repeats] ?? copies.at(-1)
      if (copy) return follow(copy, keys.slice(depth), message)
      value = own(value as JsonObject, keys[depth] ?? '')
    }
    return undefined
  }

  return ({ message = '', ...place }) => {
    if (place.line) return atLine(text, place.line, place.column ?? 1)
    const address = addressOf(messages, place)
    const span = address && at(address, message)
    if (span || place.componentId === undefined) return span
    // A component that came in several chunks of a stream may still have its id in one piece.
    const start = containers.findLast(({ members }) => members?.get('id')?.scalar === place.componentId)
    return start && headOf(start)
  }
}

/** The input is searched only when a place is first asked for. */
export function locator(input: string): Locate {
  let locate: Locate | undefined
  return (place) => {
    // The editor counts any line break as one character.
    locate ??= locateIn(input.replace(/\r\n?/g, '\n'))
    const span = locate(place)
    return span && { from: span.from, to: span.to }
  }
}
