import { decodeHTMLStrict } from 'entities/decode'

/** Any other word in angle brackets is text, as in `List<String>`. */
const TAG = /<\/?(b|i|u|em|strong|small|big|code|span|font|center|a|ul|sub|sup|p|div|li)(?: [\w-]+=[^<>]*)?>/g
const BREAK = /<\/?[bh]r(?: [\w-]+=[^<>]*)? ?\/?>/gi
const MARKS: Record<string, string> = { '<sup>': '^', '<sub>': '_' }

/** A tag that is never closed is spoken of, as in "Wrap in <div>". An item of a list needs no closing. */
const withoutTags = (label: string): string =>
  label.replace(TAG, (tag, name: string) => {
    if (name !== 'li' && !label.includes(`</${name}>`)) return tag
    return MARKS[tag] ?? (/^(p|div|li)$/.test(name) ? '\n' : '')
  })

/** Mermaid writes an entity as `#quot;` or `#9829;`. Among words, `#42;` is a number before a semicolon. */
const ENTITY = /&#?\w+;|(?!(?<= )#(?:\d{1,3}|[1-7]\d{3}); )#(\w+);/g

/** A label as plain text, with a line break wherever the author asked for one. */
export function labelOf(written = ''): string {
  return withoutTags(written)
    .trim()
    .replace(/^"(.*)"$/s, '$1')
    .replace(/^`(.*)`$/s, (_, markdown: string) =>
      markdown.replace(/(?<![\w*])(\*{1,3}|_{1,2})(?![*_ ])([^*_]+)\1(?!\w)/g, '$2'),
    )
    .replace(/(?<!\w)\*\*(?=[^ /])([^*]+)\*\*(?!\w)/g, '$1')
    .replace(/\bfa[bklrs]?:fa-[\w-]+ ?(?=\S)/g, '')
    .replace(BREAK, '\n')
    .replace(/\b[A-Z]:\\\S*|\\n/g, (found) => (found === '\\n' ? '\n' : found))
    .replace(/\\"/g, '"')
    .replace(ENTITY, (found, name?: string) => {
      const entity = name ? `&${/^\d/.test(name) ? '#' : ''}${name};` : found
      const decoded = decodeHTMLStrict(entity)
      return decoded === entity ? found : decoded
    })
    .split('\n')
    .map((line) => line.replace(/\p{Cc}/gu, ' ').trim())
    .filter(Boolean)
    .join('\n')
}

/** Mermaid writes `List<int>` as `List~int~`. A leading tilde is a member's visibility. */
export function withGenerics(text: string): string {
  if (!/.~.+~/.test(text)) return text
  let open = 0
  return text.replace(/(?<=.)~(?=(.?))/g, (tilde, next: string) => {
    if (/[\p{L}_?[({]/u.test(next)) {
      open++
      return '<'
    }
    if (!open) return tilde
    open--
    return '>'
  })
}
