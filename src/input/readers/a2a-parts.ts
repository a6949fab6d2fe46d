// A2A's parts have several spellings: 0.3's, 1.0's on the wire, and the SDK's objects with their `$case`.
import { isObject, type JsonObject } from '../../shared/json.ts'
import { MENTIONS_A2UI } from '../scan.ts'
import { nameOf, objectOf } from './reader.ts'

const mediaTypeOf = (part: JsonObject): string =>
  nameOf(part.mediaType ?? part.media_type ?? objectOf(part.file).mimeType ?? objectOf(part.file).mime_type)

/** The bytes of a part, one to a character. JSON holds them as base64, or as what a Buffer or a Uint8Array became. */
function binaryOf(part: JsonObject): string | undefined {
  const { $case, value } = objectOf(part.content)
  const { bytes, fileWithBytes } = objectOf(part.file)
  const given = $case === 'raw' ? value : (part.raw ?? bytes ?? fileWithBytes)
  if (isObject(given)) {
    const codes = Array.isArray(given.data) ? given.data : Object.values(given)
    if (!codes.every((code) => typeof code === 'number')) return undefined
    return codes.map((code) => String.fromCharCode(code & 255)).join('')
  }
  try {
    return typeof given === 'string' ? atob(given.replaceAll('-', '+').replaceAll('_', '/')) : undefined
  } catch {
    return undefined
  }
}

/** The bytes of a part that holds A2UI. `isExpected` takes any, for the rest of a document that came in pieces. */
export function a2uiBytesOf(part: JsonObject, isExpected = false): Uint8Array | undefined {
  const mediaType = mediaTypeOf(part)
  const binary = /^(image|audio|video)\//.test(mediaType) ? undefined : binaryOf(part)
  const isA2ui = binary !== undefined && (isExpected || /a2ui/i.test(mediaType) || MENTIONS_A2UI.test(binary))
  return isA2ui ? Uint8Array.from(binary, (byte) => byte.charCodeAt(0)) : undefined
}

/** Respells a part as the other readers know it: bytes as base64, and ADK's tool calls as Gemini's. */
export function plainPart(part: unknown, fromAgent: boolean): unknown {
  if (!isObject(part)) return part
  const { content, ...rest } = part
  const { $case, value } = objectOf(content)
  const kind = objectOf(part.metadata).adk_type
  if (kind === 'function_call' || kind === 'function_response') return { [kind]: part.data ?? value }
  const bytes = fromAgent ? a2uiBytesOf(part) : undefined
  if (bytes) return { data: new TextDecoder().decode(bytes) }
  return $case === 'raw' || isObject(part.raw) ? { ...rest, raw: btoa(binaryOf(part) ?? '') } : part
}
