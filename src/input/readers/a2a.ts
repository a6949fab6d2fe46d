import { isObject, type JsonObject } from '../../shared/json.ts'
import { MENTIONS_A2UI } from '../scan.ts'
import { artifactReader } from './a2a-artifacts.ts'
import { plainPart } from './a2a-parts.ts'
import { Confirmations } from './adk-confirmations.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readMessage, readParts, roleOf, textOf } from './stored-messages.ts'

/** The SDK's objects hold the numbers of its enum. */
const FAILED = /^(task_state_)?failed$|^4$/i
const REJECTED = /^(task_state_)?rejected$|^7$/i
const TASK_KEYS = ['taskId', 'task_id', 'contextId', 'context_id', 'kind', 'history', 'artifacts']
const A2A_METHOD = /^(message|tasks)\/|^[A-Z]/

const hasParts = (list: unknown): boolean => objectsIn(list).some(({ parts }) => Array.isArray(parts))

/** The words that say why a task failed. A2UI beside them is drawn as ever. */
const reasonIn = (part: unknown): string => (MENTIONS_A2UI.test(textOf(part) ?? '') ? '' : (textOf(part) ?? ''))

function failureOf(value: JsonObject): string | undefined {
  const { state, message } = objectOf(value.status)
  const name = nameOf(state)
  const verb = FAILED.test(name) ? 'failed' : REJECTED.test(name) ? 'was rejected' : undefined
  if (!verb || !(name.startsWith('TASK_') || TASK_KEYS.some((key) => key in value))) return undefined
  return objectsIn(objectOf(message).parts).map(reasonIn).join(' ').trim() || `The task ${verb}.`
}

function withoutReason(value: JsonObject): JsonObject {
  const status = objectOf(value.status)
  const message = objectOf(status.message)
  const parts = objectsIn(message.parts).filter((part) => !reasonIn(part))
  return { ...value, status: { ...status, message: { ...message, parts } } }
}

/** A2A 0.3 and 1.0. Their wrappers differ, but tasks, updates and messages have the same keys in both. */
export function a2aReader(context: ReaderContext): Reader {
  const { conversation } = context
  const confirmations = new Confirmations(context)
  const respell = (parts: unknown, fromAgent = true): unknown[] =>
    confirmations.read([parts ?? []].flat().map((part) => plainPart(part, fromAgent)))
  const readArtifact = artifactReader(context, respell)
  const heard = new Set<string>()
  /** The ids of JSON-RPC requests of another protocol, such as MCP, whose errors are not the agent's. */
  const foreign = new Set<unknown>()

  function readWhole(message: JsonObject): void {
    const role = roleOf(message) ?? 'assistant'
    const parts = respell(message.parts, role === 'assistant')
    if (parts.length) readMessage(context, { ...message, parts }, role)
  }

  function readOnce(message: JsonObject, earlier: (id: string) => boolean): void {
    if (earlier(nameOf(message.messageId))) return
    readWhole(message)
    context.search(message, ['parts', 'role'])
  }

  /** A task holds what was said, then what was made, then its latest word, whatever the order of its keys. */
  function readTask(task: JsonObject): void {
    const history = objectsIn(task.history)
    const { message } = objectOf(task.status)
    const key = (id: string): string => `${nameOf(task.id)} ${id}`
    const wasHeard = (id: string): boolean => id !== '' && (heard.has(key(id)) || heard.has(id))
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
    readParts(context, respell(message.parts), (text) => {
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

  function readRpc({ id, method, error }: JsonObject): readonly string[] | undefined {
    if (typeof method === 'string') foreign[A2A_METHOD.test(method) ? 'delete' : 'add'](id)
    if (!isObject(error) || foreign.has(id)) return undefined
    conversation.addError(nameOf(error.message) || nameOf(error.code))
    return ['error']
  }

  function readUpdateOrTask(value: JsonObject): readonly string[] | undefined {
    const taskId = nameOf(value.taskId ?? value.task_id)
    const { artifact, status } = value
    if (isObject(artifact) && Array.isArray(artifact.parts)) {
      // The SDKs leave out `append` when it is false.
      readArtifact(artifact, taskId, value.append === true, (value.lastChunk ?? value.last_chunk) !== true)
      return ['artifact']
    }
    const { message, state } = objectOf(status)
    const isUpdate = taskId !== '' || value.kind === 'status-update'
    if (isUpdate && hasParts([message])) readStatus(objectOf(message), taskId)
    else if (hasParts(value.artifacts) || (state !== undefined && (hasParts(value.history) || hasParts([message]))))
      readTask(value)
    else return undefined
    context.search(status, hasParts([message]) ? ['message'] : [])
    return isUpdate && hasParts([message]) ? ['status'] : ['status', 'history', 'artifacts']
  }

  return (value) => {
    if ('jsonrpc' in value) return readRpc(value)
    if (roleOf(value) && hasParts([value]) && (value.messageId ?? value.message_id)) {
      readWhole(value)
      // A task's history repeats the request that began it.
      heard.add(nameOf(value.messageId))
      return ['parts']
    }
    const failure = failureOf(value)
    const read = readUpdateOrTask(failure ? withoutReason(value) : value)
    if (failure) conversation.addError(failure)
    return read
  }
}
