import type { JsonObject } from '../../shared/json.ts'
import { Confirmations } from './adk-confirmations.ts'
import { Chunks, field, noteSources, SOURCE_KEYS } from './gemini-chunks.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readMessage, readParts, roleOf, textOf } from './stored-messages.ts'
import { wordsOf } from './tool-calls.ts'

const READ_KEYS = ['content', 'errorMessage', 'error_message', ...SOURCE_KEYS]

/** An event in the session's history, which is a tree, since a rewind starts a branch. */
interface Entry {
  event: JsonObject
  previous: Entry | undefined
  /** Where its parts begin, for as long as it stands. */
  mark?: number
}

/** ADK's events. A final one repeats the partial ones before it, and a rewind takes invocations back. */
export function adkReader(context: ReaderContext): Reader {
  const { conversation, budget } = context
  const chunks = new Chunks(context)
  const confirmations = new Confirmations(context)
  const firstOf = new Map<string, Entry>()
  let latest: Entry | undefined

  function readFinal(author: string, parts: unknown[]): void {
    const streamed = chunks.textsOf(author) ?? []
    const last = streamed.at(-1)
    const whole = parts.map((part) => textOf(part) ?? '').join('')
    // Some models mark their last chunk as final, and never repeat the whole.
    if (last?.endsInsideJson || (last && streamed.length === 1 && textOf(parts[0]) === whole)) {
      if (last.endsInsideJson) last.extend(whole)
      else if (whole) last.replace(whole)
      readParts(context, parts, () => {})
    } else {
      if (whole) for (const part of streamed.splice(0)) conversation.withdraw(part)
      chunks.read(author, parts)
    }
    chunks.finish(author)
  }

  function readContent(event: JsonObject): void {
    const content = objectOf(event.content)
    const author = nameOf(event.author)
    const role = roleOf(content) ?? (author === 'user' ? 'user' : 'assistant')
    const waiting = objectOf(field(event.actions, 'requestedToolConfirmations'))
    const parts = confirmations.read(objectsIn(content.parts), waiting)
    if (!parts.length) return
    if (event.partial === true) chunks.read(author, parts)
    else if (role === 'assistant' && chunks.textsOf(author)) readFinal(author, parts)
    else readMessage(context, { parts }, role)
  }

  function read(entry: Entry): void {
    const { event } = entry
    const code = nameOf(field(event, 'errorCode'))
    const message = wordsOf(field(event, 'errorMessage'))
    entry.mark = conversation.mark()
    latest = entry
    readContent(event)
    noteSources(context, event)
    // ADK gives an empty answer its finish reason as an error code.
    if (message || (code && code !== 'STOP')) conversation.addError(message ?? code)
    context.search(event, READ_KEYS)
  }

  /** Goes back to just after an entry. If an earlier rewind withdrew it, it stands again. */
  function rewindTo(target: Entry | undefined): void {
    const again: Entry[] = []
    let common = target
    for (; common && common.mark === undefined; common = common.previous) again.push(common)
    let mark = conversation.mark()
    for (; latest && latest !== common; latest = latest.previous) {
      mark = latest.mark ?? mark
      latest.mark = undefined
      chunks.finish(nameOf(latest.event.author))
    }
    conversation.withdrawSince(mark)
    for (const entry of again.reverse()) {
      budget.spend('unpackedBytes', JSON.stringify(entry.event).length)
      read(entry)
    }
  }

  function isEvent(value: JsonObject): boolean {
    const hasParts = Array.isArray(objectOf(value.content).parts)
    if (hasParts) return 'author' in value || 'partial' in value || chunks.textsOf('') !== undefined
    return (
      'author' in value &&
      Boolean(field(value, 'errorCode') || (field(value, 'invocationId') !== undefined && !value.content))
    )
  }

  return (value) => {
    // ADK's server ends a stream that fails with nothing but the error's words.
    if (latest && typeof value.error === 'string' && Object.keys(value).length === 1) {
      conversation.addError(value.error)
      return ['error']
    }
    if (!isEvent(value)) return undefined
    const invocation = nameOf(field(value, 'invocationId'))
    const rewound = nameOf(field(value.actions, 'rewindBeforeInvocationId'))
    // A rewind's own changes to the state only put back what is already read.
    const entry: Entry = { event: rewound ? {} : value, previous: latest }
    if (!firstOf.has(invocation)) firstOf.set(invocation, entry)
    const first = rewound ? firstOf.get(rewound) : undefined
    if (first) rewindTo(first.previous)
    else read(entry)
    return Object.keys(value)
  }
}
