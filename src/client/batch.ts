import type { RendererMessage } from '../protocol/renderer-messages.ts'
import type { Diagnostic } from '../shared/diagnostics.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import type { ActionMetadata } from './action.ts'

export type OnMessage = (message: RendererMessage, metadata: ActionMetadata) => unknown

/** What is known of a batch that came out of a stream. */
export interface StreamBatch {
  streamId: number
  /** The problems of reading. */
  diagnostics: Diagnostic[]
  /** The surfaces of which something was withdrawn. The batch has all that the stream still says of them. */
  restarted: string[]
}

/** The bodies that a batch's messages hold under one key. */
export const bodiesOf = (messages: unknown[], key: string): JsonObject[] =>
  messages.map((message) => isObject(message) && message[key]).filter(isObject)

export const IGNORED: Diagnostic = {
  code: 'missing_surface',
  message: 'A message was ignored: it is for no surface or call of this store. Push it to its own, or use `mount`.',
}

/** Sends after the push has returned, so that a host may push again from inside its callback. */
export function sendSoon(onMessage: OnMessage | undefined, message: RendererMessage, metadata: ActionMetadata): void {
  Promise.resolve()
    .then(() => onMessage?.(message, metadata))
    .catch((error) => console.error('onMessage failed:', error))
}
