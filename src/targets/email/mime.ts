import type { Options } from '../../settings/options.ts'
import type { EmailNeeds } from '../needs.ts'
import { addressField, base64Of, CRLF, subjectField } from './headers.ts'
import { drawEmail, type Email } from './index.ts'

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
  const page = part(['Content-Type: text/html; charset=UTF-8'], base64Of(html))
  const pictures = attachments.map(({ cid, filename, contentType, content }) =>
    part(
      [`Content-Type: ${contentType}`, `Content-ID: <${cid}>`, `Content-Disposition: inline; filename="${filename}"`],
      content,
    ),
  )
  const plain = part(['Content-Type: text/plain; charset=UTF-8'], base64Of(text.replaceAll('\n', CRLF)))
  return [
    `Date: ${date.toUTCString().replace('GMT', '+0000')}`,
    addressField('From', from ?? 'sender@example.invalid'),
    ...(to ? [addressField('To', to)] : []),
    subjectField(subject),
    'X-Unsent: 1',
    'MIME-Version: 1.0',
    multipart('alternative', [plain, pictures.length ? multipart('related', [page, ...pictures]) : page]),
    '',
  ].join(CRLF)
}

export const drawEml = async (job: EmailNeeds): Promise<{ eml: string }> => ({
  eml: toMime(await drawEmail(job), job.options, new Date()),
})
