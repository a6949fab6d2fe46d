// Splits a tool's result into pages that MCP clients take whole. docs/agents.md gives their limits.
import type { ContentBlock } from '@modelcontextprotocol/sdk/types.js'
import type { Diagnostic } from '../shared/diagnostics.ts'

/** For the pictures of one page. In base64, they and the text stay under a megabyte. */
export const PICTURES = { side: 2_000, bytes: 700_000, count: 4 }
/** Text is counted in bytes of UTF-8, which follow a model's tokens more closely than characters do. */
const BODY_BYTES = 16_000
const WARNING_BYTES = 6_000

export type Page = ContentBlock[]

export const text = (value: string): ContentBlock => ({ type: 'text', text: value })

/** Joined, the pages are the text again. Each ends with a whole line, unless the lines are very long. */
export function textPages(whole: string, most = BODY_BYTES): Page[] {
  const pages: Page[] = []
  const room = new Uint8Array(most)
  let rest = whole
  do {
    const { read } = new TextEncoder().encodeInto(rest, room)
    const lineEnd = rest.lastIndexOf('\n', read - 1) + 1
    const end = read < rest.length && lineEnd > read / 2 ? lineEnd : read
    pages.push([text(rest.slice(0, end))])
    rest = rest.slice(end)
  } while (rest)
  return pages
}

/** Keeps the order. An item that does not fit even alone has a group of its own. */
function grouped<Item>(items: Item[], fits: (group: Item[]) => boolean): Item[][] {
  const groups: Item[][] = []
  for (const item of items) {
    const last = groups.at(-1)
    if (last && fits([...last, item])) last.push(item)
    else groups.push([item])
  }
  return groups
}

/** Each page is JSON of its own, with some of the diagnostics. */
export function diagnosticPages(all: Diagnostic[], wrap: (some: Diagnostic[]) => object, most = BODY_BYTES): Page[] {
  const toJson = (some: Diagnostic[]): string => JSON.stringify(wrap(some))
  const groups = all.length ? grouped(all, (some) => Buffer.byteLength(toJson(some)) <= most) : [[]]
  return groups.flatMap((some) => textPages(toJson(some), most))
}

export function picturePages(pictures: { file: Uint8Array; blocks: ContentBlock[] }[]): Page[] {
  return grouped(
    pictures,
    (some) => some.length <= PICTURES.count && some.reduce((sum, { file }) => sum + file.length, 0) <= PICTURES.bytes,
  ).map((some) => some.flatMap(({ blocks }) => blocks))
}

/** The warnings start on the first page, since a model may read no other. */
export function withWarnings(body: Page[], all: Diagnostic[]): Page[] {
  const reports = diagnosticPages(all, (warnings) => ({ warnings }), WARNING_BYTES)
  return Array.from({ length: Math.max(body.length, reports.length) }, (_, index) => [
    ...(body[index] ?? []),
    ...(reports[index] ?? []),
  ])
}

/** One page, which says how to get the next. There is none past the last. */
export function pageOf(pages: Page[], number: number): Page | undefined {
  const page = pages[number - 1]
  if (!page || pages.length === 1) return page
  const next =
    number < pages.length
      ? `For the rest, call this tool again with the same arguments and "page": ${number + 1}.`
      : 'It is the last.'
  return [...page, text(`This is page ${number} of ${pages.length}. ${next}`)]
}
