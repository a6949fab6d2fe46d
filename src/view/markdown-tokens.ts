import { Lexer, type MarkedToken, type Token } from 'marked'

/** Nothing in such a text means anything to Markdown, and most labels are such. */
const PLAIN = /^(?!\d+[.)]\s|[-+=\s])(?:(?!www\.|:\/\/)[^*_`[\]<>#|~\\&\n])*$/

/** Marks that stand alone are labels: a stepper's + and -, a rank's 1. and a required field's *. */
const LONE_MARK = /^\s*([-+*#>=_]{1,2}|\d+[.)])\s*$/

const MAX_NESTING = 12

/** The lexer takes time that grows with a paragraph's marks times its length, and recurses on indentation. */
function isAffordable(source: string): boolean {
  if (
    source.length > 100_000 ||
    new RegExp(
      `^(?:[ \\t]{0,4}(?:[>*+-]|\\d{1,9}[.)])){${MAX_NESTING * 2}}|^[ \\t]{${MAX_NESTING * 6}}|[ \\t]{300}`,
      'm',
    ).test(source)
  )
    return false
  let work = 0
  for (const block of source.split(/\n\s*\n/))
    work += (block.match(/[*_~[\]`<\\(|@]|www\.|:\/\/|\n/g)?.length ?? 0) * block.length
  return work <= 300 * source.length + 20_000 && !/\S{2000}/.test(source)
}

/** A text's Markdown tokens, or undefined if it is to be shown as it is. */
export function lex(source: string): MarkedToken[] | undefined {
  if (source.length > 100_000 || PLAIN.test(source) || LONE_MARK.test(source) || !isAffordable(source)) return undefined
  const lexer = new Lexer({ gfm: true, breaks: true })
  const { tokenizer } = lexer.options
  // Without these, HTML is ordinary text, and the Markdown around it still works. Indented text is no code,
  // a number between two tildes is a range, and an address is not a link unless it says so.
  if (tokenizer) {
    const { del, url } = tokenizer
    Object.assign(tokenizer, {
      html: () => undefined,
      tag: () => undefined,
      code: () => undefined,
      def: () => undefined,
      // One numbered line is a label, such as a step of a template, and no list.
      ...(/^\s*\d[^\n]*$/.test(source) && { list: () => undefined }),
      del: (...args: Parameters<typeof del>) => (args[0].startsWith('~~') ? del.apply(tokenizer, args) : undefined),
      url: (text: string) => (/^(https?:|www\.)/.test(text) ? url.call(tokenizer, text) : undefined),
    })
  }
  return known(lexer.lex(source.trim())).filter(({ type }) => type !== 'space')
}

export const known = (tokens: Token[] | undefined): MarkedToken[] => (tokens ?? []) as MarkedToken[]

const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  '#39': "'",
  nbsp: '\u00A0',
}

export const decode = (text: string): string =>
  text.replace(/&(amp|lt|gt|quot|apos|#39|nbsp);/g, (_, name) => ENTITIES[name] as string)

const inlineText = (tokens: Token[] | undefined): string => known(tokens).map(tokenText).join('')

const blockText = (tokens: Token[]): string => known(tokens).map(tokenText).filter(Boolean).join('\n')

function tokenText(token: MarkedToken): string {
  switch (token.type) {
    case 'space':
    case 'hr':
    case 'checkbox':
      return ''
    case 'br':
      return '\n'
    case 'code':
    case 'codespan':
    case 'escape':
      return token.text
    case 'blockquote':
      return blockText(token.tokens)
    case 'list':
      return token.items
        .map((item, index) => `${marker(token, index)} ${blockText(item.tokens).replaceAll('\n', '\n  ')}`)
        .join('\n')
    case 'table':
      return [token.header, ...token.rows]
        .map((row) => row.map((cell) => inlineText(cell.tokens)).join(' | '))
        .join('\n')
    default:
      return 'tokens' in token && token.tokens
        ? inlineText(token.tokens)
        : decode('text' in token ? token.text : token.raw)
  }
}

export function marker(list: Extract<MarkedToken, { type: 'list' }>, index: number): string {
  const item = list.items[index]
  if (item?.task) return item.checked ? '☑\uFE0E' : '☐'
  return list.ordered ? `${Number(list.start) + index}.` : '•'
}

/** Markdown as plain text, without its marks. */
export function markdownText(source: string): string {
  const tokens = lex(source)
  return tokens ? blockText(tokens) : source.trim()
}
