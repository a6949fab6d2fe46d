// A token is base64url of: a version byte, a random salt, and deflated JSON under AES-256-GCM.
// Each token has a key of its own, derived from its salt, so no number of tokens wears the signing key out.
import { fromBase64, toBase64 } from '../shared/base64.ts'
import { type Bytes, concat, through } from '../shared/bytes.ts'

const VERSION = 1
const HEADER_BYTES = 17
const ONCE = { name: 'AES-GCM', iv: new Uint8Array(12) }

const utf8 = (text: string): Bytes => new TextEncoder().encode(text) as Bytes

const toBase64Url = (bytes: Uint8Array): string =>
  toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')

export const randomId = (): string => toBase64Url(crypto.getRandomValues(new Uint8Array(12)))

async function keyFor(secret: string, header: Bytes): Promise<CryptoKey> {
  const material = await crypto.subtle.importKey('raw', utf8(secret), 'HKDF', false, ['deriveKey'])
  const derivation = { name: 'HKDF', hash: 'SHA-256', salt: header, info: utf8('a2ui-ssr action token') }
  return crypto.subtle.deriveKey(derivation, material, { name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt'])
}

export async function encrypt(text: string, secret: string): Promise<string> {
  const header = crypto.getRandomValues(new Uint8Array(HEADER_BYTES))
  header[0] = VERSION
  const packed = await through(utf8(text), new CompressionStream('deflate'))
  const sealed = await crypto.subtle.encrypt(ONCE, await keyFor(secret, header), packed)
  return toBase64Url(concat([header, new Uint8Array(sealed)]))
}

/** Undefined unless one of the secrets sealed exactly this token. Nothing is inflated before that is known. */
export async function decrypt(token: string, secrets: string[]): Promise<string | undefined> {
  if (/[^\w-]/.test(token) || token.length % 4 === 1) return undefined
  const bytes = fromBase64(token.replaceAll('-', '+').replaceAll('_', '/'))
  // The last character has spare bits, which would give one token several spellings.
  if (bytes[0] !== VERSION || toBase64Url(bytes) !== token) return undefined
  for (const secret of secrets) {
    const key = await keyFor(secret, bytes.slice(0, HEADER_BYTES))
    const packed = await crypto.subtle.decrypt(ONCE, key, bytes.slice(HEADER_BYTES)).catch(() => undefined)
    if (packed)
      return new TextDecoder().decode(await through(new Uint8Array(packed), new DecompressionStream('deflate')))
  }
  return undefined
}
