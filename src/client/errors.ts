import type { RendererMessage } from '../protocol/renderer-messages.ts'
import type { Version } from '../protocol/versions.ts'
import type { Diagnostic } from '../shared/diagnostics.ts'
import { failureMessage } from './outbox.ts'

const INVALID = /^(invalid|unknown|missing|duplicate)_/

/** A diagnostic as the protocol's error message. Its path starts inside the operation. */
export function errorMessage(
  { code, message, path = '' }: Diagnostic,
  surfaceId: string,
  version: Version,
): RendererMessage {
  const failure = INVALID.test(code)
    ? { code: 'VALIDATION_FAILED', path: path.replace(/^\/[^/]*(?=\/)/, ''), message }
    : { code: code.toUpperCase(), message }
  return failureMessage(failure, surfaceId, version)
}
