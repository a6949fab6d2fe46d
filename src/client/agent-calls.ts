import type { Failure, FunctionResult, RendererMessage } from '../protocol/renderer-messages.ts'
import { isObject, type JsonObject } from '../shared/json.ts'

/** As long as the protocol's own renderer waits. */
const PATIENCE_MS = 30_000

const NOT_SENT = 'NOT_SENT'

export type Send = (message: RendererMessage) => unknown

/** The calls that one surface makes of the agent, and their answers. */
export class AgentCalls {
  readonly #surfaceId: string
  readonly #send: Send
  readonly #onFailure: (failure: Failure) => void
  readonly #waiting = new Map<string, (result: FunctionResult) => void>()
  /** By the JSON of each call that the surface draws from. Undefined until the answer has come, and null if the call failed. */
  #values = new Map<string, unknown>()
  #wanted = new Set<string>()

  constructor(surfaceId: string, send: Send, onFailure: (failure: Failure) => void) {
    this.#surfaceId = surfaceId
    this.#send = send
    this.#onFailure = onFailure
  }

  /** Notes that a drawing needs this call. Nothing is sent yet, since its batch may still be refused. */
  valueOf(call: JsonObject): unknown {
    const key = JSON.stringify(call)
    this.#wanted.add(key)
    return this.#values.get(key)
  }

  beginDrawing(): void {
    this.#wanted = new Set()
  }

  /** Sends the calls that are new in this drawing, and forgets those that it no longer makes. */
  keepDrawing(onAnswer: () => void): void {
    const before = this.#values
    this.#values = new Map([...this.#wanted].map((key) => [key, before.get(key)]))
    for (const key of this.#wanted) {
      if (before.has(key)) continue
      this.#call(JSON.parse(key), (result) => {
        if (!this.#values.has(key)) return
        this.#values.set(key, 'error' in result ? null : (result.value ?? null))
        onAnswer()
      })
    }
  }

  /** Makes a call for an action. */
  run(call: JsonObject): Promise<void> {
    return new Promise((resolve, reject) =>
      this.#call(call, (result) => ('error' in result ? reject(new Error(result.error.message)) : resolve())),
    )
  }

  awaits({ functionCallId }: JsonObject): boolean {
    return this.#waiting.has(functionCallId as string)
  }

  settle({ functionCallId, value, error }: JsonObject): void {
    const failure = isObject(error) && { code: String(error.code), message: String(error.message) }
    this.#waiting.get(functionCallId as string)?.(failure ? { error: failure } : { value: structuredClone(value) })
  }

  #call(callFunction: JsonObject, onResult: (result: FunctionResult) => void): void {
    // `randomUUID` is missing from pages that are not served over HTTPS.
    const functionCallId = `call-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`
    const fail = (code: string, message: string): void => this.settle({ functionCallId, error: { code, message } })
    const timer = setTimeout(() => fail('TIMEOUT', 'The agent did not answer.'), PATIENCE_MS)
    this.#waiting.set(functionCallId, (result) => {
      clearTimeout(timer)
      this.#waiting.delete(functionCallId)
      if ('error' in result) {
        const message = `${callFunction['@call']} failed: ${result.error.message}`
        // An error would not reach an agent that the call did not.
        if (result.error.code === NOT_SENT) console.warn(message)
        else this.#onFailure({ code: 'EXPRESSION_ERROR', message })
      }
      onResult(result)
    })
    // Afterwards, so that a host may push the answer from inside its callback.
    Promise.resolve()
      .then(() =>
        this.#send({ version: '1.0', callAgentFunction: { surfaceId: this.#surfaceId, functionCallId, callFunction } }),
      )
      .catch((error) => fail(NOT_SENT, String(error?.message ?? error)))
  }
}
