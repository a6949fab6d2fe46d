import { A2uiError } from '../../src/shared/diagnostics.ts'

/** `fetch` throws the same error for such a header as for a server that is gone, so the key is checked first. */
function headersFor(key: string): HeadersInit {
  const found = /[^\t\x20-\x7e\x80-\xff]/u.exec(key)
  if (!found) return key ? { authorization: `Bearer ${key}` } : {}
  const [character] = found
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
  const name = /[‘’“”]/.test(character)
    ? `a curly quote (${character})`
    : /[\p{C}\p{Z}]/u.test(character)
      ? `an invisible character (${code})`
      : `${character} (${code})`
  const message = `Character ${found.index + 1} of the API key is ${name}, which an HTTP header cannot hold. Copy the key again as plain text.`
  throw new A2uiError(401, 'unauthorized', message, { diagnostics: [] })
}

/** Posts the body, or gets the URL if there is none. A refusal is thrown as the server's own error. */
export async function request(url: string, key: string, signal: AbortSignal, body?: string): Promise<Response> {
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    body,
    signal,
    headers: headersFor(key),
  })
  if (response.ok) return response
  const { error, diagnostics } = await response.json()
  if (error.code !== 'unauthorized') throw new A2uiError(400, error.code, error.message, { diagnostics })
  const message = key ? 'That API key is wrong.' : 'This server needs its API key. Enter it above.'
  throw new A2uiError(401, error.code, message, { diagnostics: [] })
}
