import { decodeHTMLStrict } from 'entities/decode'

/** Any other word in angle brackets is text, as in `List<String>`. */
const FORMATTING = /<\/?(?:b|i|u|em|strong|small|big|code|span|font|center|a|ul|sub|sup)(?: [\w-]+=[^<>]*)?>/g
const BREAK = /<\/?(?:br|hr|p|div|li)(?: [\w-]+=[^<>]*)? ?\/?>|\\n/gi

/** A label as plain text, with a line break wherever the author asked for one. */
export function labelOf(written = ''): string {
  return written
    .trim()
    .replace(/^"(.*)"$/s, '$1')
    .replace(/^`(.*)`$/s, (_, markdown: string) =>
      markdown.replace(/(?<![\w*])(\*{1,3}|_{1,2})(?![*_ ])([^*_]+)\1(?!\w)/g, '$2'),
    )
    .replace(/(?<!\w)\*\*(?=[^ /])([^*]+)\*\*(?!\w)/g, '$1')
    .replace(/\bfa[bklrs]?:fa-[\w-]+ ?(?=\S)/g, '')
    .replace(BREAK, '\n')
    .replace(/<sup>/g, '^')
    .replace(/<sub>/g, '_')
    .replace(FORMATTING, '')
    .replace(/\\"/g, '"')
    .replace(/&#?\w+;|#(\w+);/g, (found, name?: string) => {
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
