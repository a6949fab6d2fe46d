import type { JsonObject } from '../../shared/json.ts'
import { isActivityEvent } from '../activities.ts'
import type { Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { ACTION_TOOL, actionIn, Thread } from './ag-ui-messages.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'

const CHUNK = /^(TEXT_MESSAGE|TOOL_CALL)_(START|CONTENT|ARGS|CHUNK|END)$/
const INPUT_KEYS = ['messages', 'resume', 'forwardedProps', 'state', 'tools', 'context']

const isRunInput = (value: JsonObject): boolean =>
  Array.isArray(value.messages) && ('forwardedProps' in value || ('runId' in value && 'threadId' in value))

/** AG-UI's events, a run's input, and the stored messages that its A2UI middleware has a say in. */
export function agUiReader(context: ReaderContext): Reader {
  const { conversation } = context
  const calls = new Map<string, Part>()
  /** The arguments so far of each call that stands for a user's action. */
  const actions = new Map<string, string>()
  /** No part stands for a message that is not spoken, such as a system prompt. */
  const texts = new Map<string, Part | undefined>()
  /** The arguments of the calls that an interrupt stopped. The resumed run may send them again, changed. */
  const interrupted = new Map<string, Part | undefined>()
  let thread = new Thread(context, 0)
  let threadId = ''
  let isBuilding = false
  // A chunk with no id continues the one before it.
  let messageId = ''
  let callId = ''

  const turnOf = (id: string): Turn =>
    id ? (conversation.find('assistant', id) ?? conversation.begin('assistant', id)) : conversation.assistant()

  function enterThread(id: string): void {
    if (id && threadId && id !== threadId) thread = new Thread(context, conversation.mark())
    threadId = id || threadId
  }

  function startText(role: unknown): Part | undefined {
    if (role === 'user') return conversation.begin(role, messageId).restart(messageId, true)
    if (role === 'assistant') return turnOf(messageId).restart(messageId, true)
    return role === 'tool' ? conversation.assistant().restart(messageId, false) : undefined
  }

  function readText(event: JsonObject, stage: string): void {
    messageId = nameOf(event.messageId) || messageId
    if (messageId) thread.heard.add(messageId)
    if (stage === 'START' || !texts.has(messageId)) texts.set(messageId, startText(event.role ?? 'assistant'))
    const part = texts.get(messageId)
    // A snapshot came in the middle of the message, which goes on from the snapshot's copy.
    if (part?.isWithdrawn && event.delta) {
      const copy = conversation.find(part.turn.role, messageId)?.proseParts.at(-1)
      texts.set(messageId, copy ?? startText(part.turn.role))
      if (!copy) texts.get(messageId)?.append(part.text)
    }
    write(texts.get(messageId), event, stage)
  }

  function startCall(event: JsonObject, text = ''): void {
    const parentId = nameOf(event.parentMessageId)
    const call = conversation.beginCall(callId, nameOf(event.toolCallName) || undefined)
    const turn = turnOf(parentId)
    const earlier = interrupted.get(callId)
    conversation.within({ call }, () => calls.set(callId, turn.restart(callId, false)))
    calls.get(callId)?.append(text)
    if (earlier) conversation.withdraw(earlier)
    interrupted.delete(callId)
    if (!earlier) thread.refused.delete(callId)
    else if (thread.refused.has(callId)) conversation.withdrawCall(call)
    // The client names a message after its call, if the call names no message.
    if (parentId || callId) thread.heard.add(parentId || callId)
    thread.attempts.addCall(callId, call, isBuilding)
  }

  function readAction(event: JsonObject): void {
    const args = (actions.get(callId) ?? '') + nameOf(event.delta)
    actions.set(callId, args)
    conversation.beginCall(callId, ACTION_TOOL)
    const action = event.type === 'TOOL_CALL_END' || (event.toolCallName && event.delta) ? actionIn(args) : undefined
    if (action) conversation.addAction(action)
  }

  function readCall(event: JsonObject, stage: string): void {
    callId = nameOf(event.toolCallId) || callId
    if (stage === 'START') actions.delete(callId)
    if (event.toolCallName === ACTION_TOOL || actions.has(callId)) {
      readAction(event)
      return
    }
    const part = calls.get(callId)
    if (stage === 'START' || !part) startCall(event)
    else if (part.isWithdrawn && event.delta) {
      // A snapshot came in the middle of the call, and holds at most the start of its arguments.
      for (const copy of conversation.call(callId).parts.splice(0)) conversation.withdraw(copy)
      startCall(event, part.text)
    }
    write(calls.get(callId), event, stage)
  }

  function write(part: Part | undefined, event: JsonObject, stage: string): void {
    part?.append(event.delta)
    if (part && stage === 'END') part.open = false
  }

  function readInterrupts(outcome: JsonObject): void {
    for (const { id, toolCallId } of objectsIn(outcome.interrupts)) {
      if (typeof toolCallId !== 'string') continue
      thread.interrupts.set(nameOf(id), toolCallId)
      interrupted.set(toolCallId, calls.get(toolCallId))
    }
  }

  function readEvent(event: JsonObject): readonly string[] | undefined {
    const [, subject, stage = ''] = CHUNK.exec(nameOf(event.type)) ?? []
    if (subject) {
      if (subject === 'TEXT_MESSAGE') readText(event, stage)
      else readCall(event, stage)
      return ['delta']
    }
    switch (event.type) {
      case 'TOOL_CALL_RESULT':
        if (nameOf(event.messageId)) thread.heard.add(nameOf(event.messageId))
        thread.readResult(event)
        return Object.keys(event)
      case 'STATE_SNAPSHOT':
        thread.documents.replaceState(event.snapshot)
        return ['snapshot']
      case 'STATE_DELTA':
        if (!Array.isArray(event.delta)) return undefined
        thread.documents.patchState(event.delta)
        return ['delta']
      case 'MESSAGES_SNAPSHOT':
        if (!Array.isArray(event.messages)) return undefined
        thread.readSnapshot(event)
        return ['messages']
      case 'RUN_STARTED':
        enterThread(nameOf(event.threadId))
        for (const open of [texts, calls, actions]) open.clear()
        thread.readInput(objectOf(event.input))
        return ['input']
      case 'RUN_FINISHED':
        readInterrupts(objectOf(event.outcome))
        // An interrupt may quote the call that it asks about.
        return ['outcome']
      case 'RAW':
        // It is the provider's own form of what the other events say.
        return ['event']
      case 'RUN_ERROR':
      case 'SUBAGENT_ERROR':
        conversation.addError(nameOf(event.message) || nameOf(event.code))
        return ['message']
      default:
        return undefined
    }
  }

  function readStored(value: JsonObject): readonly string[] | undefined {
    if (isActivityEvent(value)) {
      const id = nameOf(value.messageId ?? value.id)
      thread.documents.readActivity(id, value)
      thread.attempts.review(id)
      return ['content', 'patch']
    }
    if (isRunInput(value)) {
      enterThread(nameOf(value.threadId))
      thread.readInput(value)
      return INPUT_KEYS
    }
    if (value.role === 'assistant' && objectsIn(value.toolCalls).some((call) => 'function' in call)) {
      thread.readAssistant(value)
      return [value.parts ? 'parts' : 'content', 'toolCalls']
    }
    if (value.role !== 'tool' || !('toolCallId' in value)) return undefined
    thread.readResult(value)
    return Object.keys(value)
  }

  return (value) => {
    const read = readEvent(value) ?? readStored(value)
    if (!read && !value.rawEvent) return undefined
    const { status, progressTokens } = objectOf(value.content)
    isBuilding = value.type === 'ACTIVITY_SNAPSHOT' && status === 'building' && !progressTokens
    // `rawEvent` is the provider's own form of the same chunk.
    return [...(read ?? []), 'rawEvent']
  }
}
