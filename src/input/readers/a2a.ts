import { isObject, type JsonObject } from '../../shared/json.ts'
import type { Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readMessage, readParts, roleOf, textOf } from './stored-messages.ts'

interface Artifact {
  turn: Turn
  parts: Part[]
  prose?: Part
}

/** A2A 0.3 and 1.0. Their wrappers differ, but tasks, updates and messages have the same keys in both. */
export function a2aReader(context: ReaderContext): Reader {
  const { conversation } = context
  const artifacts = new Map<string, Artifact>()
  const heard = new Set<string>()

  function readArtifact(artifact: JsonObject, taskId: string, append: boolean, more: boolean): void {
    const id = `${taskId} ${nameOf(artifact.artifactId ?? artifact.artifact_id)}`
    const named = Boolean(artifact.artifactId ?? artifact.artifact_id)
    const known = named || append ? artifacts.get(id) : undefined
    // Agents also send each A2UI message as a new version of one artifact, so only text gives way, and only to text.
    if (known && !append && [artifact.parts].flat().some(textOf)) for (const part of known.parts) part.replace('')
    const state: Artifact = known && append ? known : { turn: conversation.assistant(), parts: [] }
    artifacts.set(id, state)
    readParts(context, artifact.parts, (text) => addText(state, text))
    if (state.prose) state.prose.open = more
    context.search(artifact, ['parts'])
  }

  function addText(artifact: Artifact, text: string): void {
    // Text after data starts a new part, so that the messages in both keep their order.
    if (!artifact.prose || (artifact.turn.parts.at(-1) !== artifact.prose && !artifact.prose.endsInsideJson)) {
      artifact.prose = artifact.turn.add(true)
      artifact.parts.push(artifact.prose)
    }
    artifact.prose.append(text)
  }

  function readOnce(message: JsonObject, earlier: (id: string) => boolean): void {
    if (earlier(nameOf(message.messageId))) return
    readMessage(context, message, roleOf(message) ?? 'assistant')
    context.search(message, ['parts', 'role'])
  }

  /** A task holds what was said, then what was made, then its latest word, whatever the order of its keys. */
  function readTask(task: JsonObject): void {
    const history = objectsIn(task.history)
    const { message } = objectOf(task.status)
    const key = (id: string): string => `${nameOf(task.id)} ${id}`
    const wasHeard = (id: string): boolean => id !== '' && heard.has(key(id))
    const finalId = nameOf(objectOf(message).messageId)
    const endsHistory = finalId !== '' && history.at(-1)?.messageId === finalId
    // The status of a task that is still at work is older than its artifacts.
    const working = /working|submitted|^[12]$/i.test(nameOf(objectOf(task.status).state))
    for (const earlier of endsHistory && isObject(message) ? history.slice(0, -1) : history) readOnce(earlier, wasHeard)
    if (working && isObject(message)) readOnce(message, wasHeard)
    for (const artifact of objectsIn(task.artifacts)) readArtifact(artifact, nameOf(task.id), false, false)
    if (!working && isObject(message)) readOnce(message, wasHeard)
    for (const { messageId } of [...history, objectOf(message)]) heard.add(key(nameOf(messageId)))
  }

  function readStatus(message: JsonObject, taskId: string): void {
    const turn = conversation.assistant()
    heard.add(`${taskId} ${nameOf(message.messageId)}`)
    readParts(context, message.parts, (text) => {
      const name = `a2a ${taskId}`
      const part = turn.stream(name, true)
      if (part.endsInsideJson || part === turn.parts.at(-1) || part.isStartOf(text)) part.extend(text)
      else {
        turn.close(name)
        turn.stream(name, true).append(text)
      }
    })
    context.search(message, ['parts', 'role'])
  }

  return (value) => {
    const taskId = nameOf(value.taskId ?? value.task_id)
    const { artifact, status } = value
    if (isObject(artifact) && Array.isArray(artifact.parts)) {
      readArtifact(artifact, taskId, value.append === true, value.lastChunk !== true)
      return ['artifact']
    }
    const hasParts = (list: unknown): boolean => objectsIn(list).some(({ parts }) => Array.isArray(parts))
    const { message, state } = objectOf(status)
    const isUpdate = taskId !== '' || value.kind === 'status-update'
    if (isUpdate && hasParts([message])) readStatus(objectOf(message), taskId)
    else if (hasParts(value.artifacts) || (state !== undefined && (hasParts(value.history) || hasParts([message]))))
      readTask(value)
    else return undefined
    context.search(status, hasParts([message]) ? ['message'] : [])
    return isUpdate && hasParts([message]) ? ['status'] : ['status', 'history', 'artifacts']
  }
}
