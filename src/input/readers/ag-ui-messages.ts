import { isObject, type JsonObject } from '../../shared/json.ts'
import type { ActionNote } from '../notes.ts'
import type { Part } from '../part.ts'
import { Attempts } from './ag-ui-attempts.ts'
import { Documents } from './ag-ui-documents.ts'
import { ownsActivities, retell } from './ag-ui-snapshot.ts'
import { nameOf, objectOf, objectsIn, type ReaderContext } from './reader.ts'
import { actionOf } from './speakers.ts'
import { readMessage } from './stored-messages.ts'
import { readCall, readResult } from './tool-calls.ts'

/** The A2UI middleware tells the model of a user's action by making up a call of this tool. */
export const ACTION_TOOL = 'log_a2ui_event'

export function actionIn(args: unknown): ActionNote | undefined {
  try {
    return actionOf({ userAction: typeof args === 'string' ? JSON.parse(args) : args })
  } catch {
    return undefined
  }
}

const loggedAction = (call: JsonObject): ActionNote | undefined =>
  objectOf(call.function).name === ACTION_TOOL ? actionIn(objectOf(call.function).arguments) : undefined

const isRefusal = ({ status, payload }: JsonObject): boolean =>
  status === 'cancelled' || payload === false || (objectOf(payload).approved ?? objectOf(payload).confirmed) === false

/** One AG-UI thread's whole messages: stored ones, those of a run's input, and those of a snapshot. */
export class Thread {
  readonly documents: Documents
  readonly attempts: Attempts
  /** The ids of the messages so far, which each run's input repeats. */
  readonly heard = new Set<string>()
  /** The call that each interrupt asks about. */
  readonly interrupts = new Map<string, string>()
  /** The calls that the user refused, which no message records. */
  readonly refused = new Set<string>()
  readonly #context: ReaderContext
  readonly #results = new Map<string, Part[]>()
  readonly #ofMessages = new WeakSet<Part>()
  #start: number

  constructor(context: ReaderContext, start: number) {
    this.#context = context
    this.#start = start
    this.documents = new Documents(context)
    this.attempts = new Attempts(context.conversation, (id) => this.documents.activity(id)?.value)
  }

  readAssistant(message: JsonObject): void {
    const { conversation } = this.#context
    const calls = objectsIn(message.toolCalls)
    if (message.content || !calls.every(loggedAction)) readMessage(this.#context, message, 'assistant')
    for (const call of calls) {
      const id = nameOf(call.id)
      const action = loggedAction(call)
      if (action) {
        conversation.beginCall(id, ACTION_TOOL)
        conversation.addAction(action)
      } else {
        readCall(this.#context, call)
        this.attempts.addCall(id, conversation.call(id))
      }
    }
  }

  /** Takes a tool's message, or its event. A second one with the same ids corrects the first. */
  readResult({ rawEvent: _, ...result }: JsonObject): void {
    const { conversation } = this.#context
    const callId = nameOf(result.toolCallId)
    const id = nameOf(result.messageId ?? result.id)
    if (conversation.call(callId).name === ACTION_TOOL) return
    const parts = conversation.collect(() => readResult(this.#context, result))
    const { call } = parts.at(-1) ?? {}
    for (const part of this.#results.get(id) ?? []) if (part.call && part.call === call) conversation.withdraw(part)
    if (id) this.#results.set(id, parts)
  }

  readInput({ messages, resume, forwardedProps, state }: JsonObject): void {
    const { conversation, search } = this.#context
    for (const answer of objectsIn(resume)) {
      const callId = this.interrupts.get(nameOf(answer.interruptId))
      if (!callId || !isRefusal(answer)) continue
      this.refused.add(callId)
      conversation.endCall(callId, 'denied', nameOf(objectOf(answer.payload).reason) || undefined)
    }
    for (const message of objectsIn(messages).filter(({ id }) => !this.heard.has(nameOf(id)))) this.#read(message)
    if (isObject(forwardedProps)) conversation.within({ speaker: 'user' }, () => search(forwardedProps))
    this.documents.resumeState(state)
  }

  readSnapshot(event: JsonObject): void {
    const { conversation } = this.#context
    const messages = objectsIn(event.messages)
    const ids = new Set(messages.map(({ id }) => nameOf(id)))
    const owns = ownsActivities(event)
    const calls = messages.flatMap(({ toolCalls }) => objectsIn(toolCalls))
    const actions = new Set(calls.map((call) => JSON.stringify(loggedAction(call))))
    // Some models use one id again and again, so a refusal is of the latest call that has it.
    const latest = new Map(calls.map((call) => [nameOf(call.id), call]))
    this.#start = Math.min(this.#start, conversation.mark())
    this.documents.withdrawActivities(this.#start, (id, type) => ids.has(id) || owns(type))
    this.documents.dropMessagesFromState()
    this.attempts.reset()
    this.heard.clear()
    const read = (message: JsonObject): void => {
      this.#read(message)
      for (const call of objectsIn(message.toolCalls)) {
        const id = nameOf(call.id)
        if (this.refused.has(id) && latest.get(id) === call) conversation.endCall(id, 'denied')
      }
    }
    const isTold = (part: Part): boolean =>
      this.#ofMessages.has(part) || (part.note !== undefined && actions.has(JSON.stringify(part.note)))
    retell(this.#context, this.#start, messages, read, isTold)
  }

  #read(message: JsonObject): void {
    const { conversation, search } = this.#context
    if (nameOf(message.id)) this.heard.add(nameOf(message.id))
    const parts = conversation.collect(() => search(message))
    // The client never stores the call that logs an action, so a snapshot without it takes nothing back.
    if (message.role === 'activity' || objectsIn(message.toolCalls).some(loggedAction)) return
    for (const part of parts) this.#ofMessages.add(part)
  }
}
