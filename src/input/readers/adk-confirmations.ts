import type { JsonObject } from '../../shared/json.ts'
import { field } from './gemini-chunks.ts'
import { nameOf, objectOf, type ReaderContext } from './reader.ts'
import { readCall } from './tool-calls.ts'

const REQUEST_TOOL = 'adk_request_confirmation'
/** What a tool answers while it waits for the user. It has the form of an error, but the call may still run. */
const WAITING = /requires confirmation|needs external confirmation/

/** ADK's web client sends its answer as JSON in a string. */
const isConfirmed = ({ confirmed, response }: JsonObject): boolean =>
  confirmed === true || /"confirmed"\s*:\s*true/.test(nameOf(response))

/** ADK asks the user to confirm a call by making another, which quotes the first. */
export class Confirmations {
  readonly #context: ReaderContext
  /** The call that each request is about. */
  readonly #requests = new Map<string, string>()

  constructor(context: ReaderContext) {
    this.#context = context
  }

  /** Reads the parts that ask for a confirmation or give one, and returns the others. */
  read(parts: unknown[], waiting: JsonObject = {}): unknown[] {
    return parts.filter((part) => !this.#readRequest(part) && !this.#readResponse(part, waiting))
  }

  #readRequest(part: unknown): boolean {
    const { conversation } = this.#context
    const { id, name, args } = objectOf(field(part, 'functionCall'))
    if (name !== REQUEST_TOOL) return false
    const original = objectOf(field(args, 'originalFunctionCall'))
    const originalId = nameOf(original.id ?? original.name)
    this.#requests.set(nameOf(id), originalId)
    if (!conversation.call(originalId).name) readCall(this.#context, original)
    return true
  }

  #readResponse(part: unknown, waiting: JsonObject): boolean {
    const { conversation } = this.#context
    const { id: given, name, response } = objectOf(field(part, 'functionResponse'))
    const id = nameOf(given)
    if (!name) return false
    if (name !== REQUEST_TOOL) {
      const isWaiting = Object.hasOwn(waiting, id) || WAITING.test(nameOf(objectOf(response).error))
      return isWaiting || (id !== '' && conversation.call(id).outcome === 'denied')
    }
    const asked = this.#requests.get(id)
    if (asked && !isConfirmed(objectOf(response))) conversation.endCall(asked, 'denied')
    return true
  }
}
