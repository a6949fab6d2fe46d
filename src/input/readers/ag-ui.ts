import type { JsonObject } from '../../shared/json.ts'
import { applyPatchStep, isActivityEvent } from '../activities.ts'
import type { Part } from '../part.ts'
import { nameOf, objectOf, type Reader, type ReaderContext } from './reader.ts'

/** AG-UI's events. The messages of a `MESSAGES_SNAPSHOT` or of a run's input are stored messages. */
export function agUiReader(context: ReaderContext): Reader {
  const { conversation, budget, report } = context
  const activities = new Map<string, Part>()
  const calls = new Map<string, Part>()
  /** No part stands for a message that is not spoken, such as a system prompt. */
  const texts = new Map<string, Part | undefined>()
  let state: Part | undefined
  let patches = 0
  // A chunk with no id continues the one before it.
  let messageId = ''
  let callId = ''

  const turnOf = (id: string) =>
    id ? (conversation.find('assistant', id) ?? conversation.begin('assistant', id)) : conversation.assistant()

  function readActivity(event: JsonObject): void {
    const id = nameOf(event.messageId ?? event.id)
    const known = activities.get(id)
    const activity = known ?? conversation.assistant().add(false, {})
    activities.set(id, activity)
    if (!Array.isArray(event.patch)) {
      if (!known || event.replace !== false) activity.replace(event.content)
      return
    }
    patches++
    for (const [index, step] of event.patch.entries()) {
      if (applyPatchStep(activity, step, budget)) continue
      report(
        'invalid_message',
        `Step ${index + 1} of activity patch ${patches} does not apply. Check its path, and send the snapshot first.`,
      )
    }
  }

  function readText(event: JsonObject, stage: string): void {
    messageId = nameOf(event.messageId) || messageId
    if (stage === 'START' || !texts.has(messageId)) {
      const role = event.role ?? 'assistant'
      const turn =
        role === 'user' ? conversation.begin(role, messageId) : role === 'assistant' ? turnOf(messageId) : undefined
      texts.set(messageId, (role === 'tool' ? conversation.assistant() : turn)?.restart(messageId, role !== 'tool'))
    }
    write(texts.get(messageId), event, stage)
  }

  function readCall(event: JsonObject, stage: string): void {
    callId = nameOf(event.toolCallId) || callId
    if (stage === 'START' || !calls.has(callId))
      calls.set(callId, turnOf(nameOf(event.parentMessageId)).restart(callId, false))
    write(calls.get(callId), event, stage)
  }

  function write(part: Part | undefined, event: JsonObject, stage: string): void {
    part?.append(event.delta)
    if (part && stage === 'END') part.open = false
  }

  return (event) => {
    const [, subject, stage = ''] =
      /^(TEXT_MESSAGE|TOOL_CALL)_(START|CONTENT|ARGS|CHUNK|END)$/.exec(nameOf(event.type)) ?? []
    if (isActivityEvent(event)) {
      readActivity(event)
      return ['content', 'patch', 'rawEvent']
    }
    if (subject === 'TEXT_MESSAGE') readText(event, stage)
    else if (subject) readCall(event, stage)
    else if (event.type === 'STATE_SNAPSHOT') state = conversation.assistant().add(false, event.snapshot)
    else if (event.type === 'STATE_DELTA' && Array.isArray(event.delta)) {
      state ??= conversation.assistant().add(false, {})
      // The state may have begun in an earlier run, so a step that does not apply is no fault.
      for (const step of event.delta) if (!applyPatchStep(state, step, budget)) context.search(objectOf(step).value)
    } else if (event.type === 'RUN_STARTED') {
      texts.clear()
      calls.clear()
    } else return undefined
    // `rawEvent` is the provider's own form of the same chunk.
    return ['delta', 'snapshot', 'rawEvent']
  }
}
