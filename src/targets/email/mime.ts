import type { Options } from '../../settings/options.ts'
import { toBase64 } from '../../shared/base64.ts'
import { type Mailbox, parseMailboxes } from '../../shared/mailboxes.ts'
import type { EmailNeeds } from '../needs.ts'
import { drawEmail, type Email } from './index.ts'

const CRLF = '\r\n'

const encode = (text: string): string => toBase64(new TextEncoder().encode(text))

const isPlain = (text: string): boolean => /^[ -~]{1,66}$/.test(text) && !text.includes('=?')

/** RFC 2047 words of whole characters, each short enough for its own line. Nothing in them can start a header. */
function headerText(text: string): string {
  if (isPlain(text)) return text
  return (text.match(/[ -~]{20,36}|.{1,9}/gsu) ?? []).map((piece) => `=?UTF-8?B?${encode(piece)}?=`).join(`${CRLF} `)
}

function mailboxText({ name, address }: Mailbox): string {
  if (!name) return address
  return isPlain(name) ? `"${name.replaceAll('\\', '\\\\')}" <${address}>` : `${headerText(name)}${CRLF} <${address}>`
}

const addressList = (text: string): string => parseMailboxes(text).map(mailboxText).join(`,${CRLF} `)

const part = (headers: string[], base64: string): string =>
  [...headers, 'Content-Transfer-Encoding: base64', '', ...(base64.match(/.{1,76}/g) ?? [])].join(CRLF)

/** Every part is base64, which has no `_`, so a fixed boundary cannot occur inside one. */
function multipart(kind: 'alternative' | 'related', parts: string[]): string {
  const boundary = `=_a2ui_${kind}`
  const type = `Content-Type: multipart/${kind}; boundary="${boundary}"${kind === 'related' ? '; type="text/html"' : ''}`
  return [type, '', ...parts.flatMap((one) => [`--${boundary}`, one]), `--${boundary}--`].join(CRLF)
}

/** A MIME message that opens as a draft. Without `from` its sender is a placeholder, since it must have one. */
function toMime(
  { subject, html, text, attachments }: Email,
  { from, to }: Pick<Options, 'from' | 'to'>,
  date: Date,
): string {
  const page = part(['Content-Type: text/html; charset=UTF-8'], encode(html))
  const pictures = attachments.map(({ cid, filename, contentType, content }) =>
    part(
      [`Content-Type: ${contentType}`, `Content-ID: <${cid}>`, `Content-Disposition: inline; filename="${filename}"`],
      content,
    ),
  )
  const plain = part(['Content-Type: text/plain; charset=UTF-8'], encode(text.replaceAll('\n', CRLF)))
  return [
    `Date: ${date.toUTCString().replace('GMT', '+0000')}`,
    `From: ${addressList(from ?? 'sender@example.invalid')}`,
    ...(to ? [`To: ${addressList(to)}`] : []),
    `Subject: ${headerText(subject)}`,
    'X-Unsent: 1',
    'MIME-Version: 1.0',
    multipart('alternative', [plain, pictures.length ? multipart('related', [page, ...pictures]) : page]),
    '',
  ].join(CRLF)
}

export const drawEml = async (job: EmailNeeds): Promise<{ eml: string }> => ({
  eml: toMime(await drawEmail(job), job.options, new Date()),
})
