export type Bytes = Uint8Array<ArrayBuffer>

/** Reads a body, telling `onBytes` of each piece as it comes. If that throws, the rest is never read. */
export async function readStream(
  stream: ReadableStream<Uint8Array> | null,
  onBytes: (count: number, total: number) => void,
): Promise<Bytes> {
  const pieces: Uint8Array[] = []
  let total = 0
  const reader = stream?.getReader()
  try {
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
      total += piece.value.length
      onBytes(piece.value.length, total)
      pieces.push(piece.value)
    }
  } finally {
    reader?.releaseLock()
  }
  return concat(pieces)
}

export const through = (bytes: Bytes, stream: CompressionStream | DecompressionStream): Promise<Bytes> =>
  readStream(new Blob([bytes]).stream().pipeThrough(stream), () => {})

export function concat(pieces: Uint8Array[]): Bytes {
  const whole = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0))
  let offset = 0
  for (const piece of pieces) {
    whole.set(piece, offset)
    offset += piece.length
  }
  return whole
}

export const toHex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')

export async function hmacSha256(secret: Bytes, message: Bytes): Promise<Bytes> {
  const key = await crypto.subtle.importKey('raw', secret, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign'])
  return new Uint8Array(await crypto.subtle.sign('HMAC', key, message))
}
