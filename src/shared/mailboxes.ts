import * as z from 'zod'

export interface Mailbox {
  name: string
  address: string
}

/** A comma inside a quoted name does not end a mailbox. */
const LIST_ITEM = /(?:"(?:[^"\\]|\\.)*"|[^,"])+/g
const NAMED = /^(?:"((?:[^"\\]|\\.){0,200})" *|([^"<>]{0,200}))<([^<>]*)>$/

function parseMailbox(text: string): Mailbox | undefined {
  const [, quoted, bare = '', address = text] = NAMED.exec(text) ?? []
  if (address.length > 254 || !z.regexes.html5Email.test(address)) return undefined
  return { name: (quoted?.replace(/\\(["\\])/g, '$1') ?? bare).trim(), address }
}

/** Reads `ada@example.com, "Kim, Bo" <bo@example.com>`. Anything else, such as a line break, gives an empty list. */
export function parseMailboxes(text: string): Mailbox[] {
  const items = text.match(LIST_ITEM) ?? []
  if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(text) || items.join(',') !== text) return []
  const mailboxes = items.map((item) => parseMailbox(item.trim()))
  return mailboxes.every((mailbox) => mailbox !== undefined) ? mailboxes : []
}
