import { toBase64 } from '../../shared/base64.ts'
import { type Bytes, toHex } from '../../shared/bytes.ts'

export interface Attachment {
  cid: string
  filename: string
  contentType: string
  content: string
  encoding: 'base64'
}

/** It is named by its content, so that the same picture is attached once. */
export async function attach(bytes: Bytes, type: 'png' | 'jpeg'): Promise<Attachment> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
  const name = toHex(digest.subarray(0, 8))
  return {
    cid: `${name}@a2ui`,
    filename: `${name}.${type}`,
    contentType: `image/${type}`,
    content: toBase64(bytes),
    encoding: 'base64',
  }
}

export const distinct = (attachments: Attachment[]): Attachment[] => [
  ...new Map(attachments.map((attachment) => [attachment.cid, attachment])).values(),
]
