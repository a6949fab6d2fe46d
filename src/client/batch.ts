import type { Diagnostic, OwnDiagnostic } from '../shared/diagnostics.ts'
import { isObject, type JsonObject } from '../shared/json.ts'

export interface PushResult {
  /** False if nothing changed: the batch was refused, was for another surface, or held no whole message yet. */
  applied: boolean
  diagnostics: Diagnostic[]
  /** The outcome, if it is not known yet: chunks that come fast are read together, and a page fetches what they need. */
  pending?: Promise<PushResult>
}

/** What is known of a batch that came out of a stream. */
export interface StreamBatch {
  streamId: number
  /** The problems of reading. */
  diagnostics: OwnDiagnostic[]
  /** The surfaces of which something was withdrawn. The batch has all that the stream still says of them. */
  restarted: string[]
}

/** The bodies that a batch's messages hold under one key. */
export const bodiesOf = (messages: unknown[], key: string): JsonObject[] =>
  messages.map((message) => isObject(message) && message[key]).filter(isObject)

export const IGNORED: OwnDiagnostic = {
  code: 'missing_surface',
  message: 'A message was ignored: it is for no surface or call of this store. Push it to its own, or use `mount`.',
}
