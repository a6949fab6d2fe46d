// Groups CSS tokens into statements, and recovers from faults where CSS Syntax Level 3 says that a browser does.
import { type CSSToken, TokenType, tokenizer } from '@csstools/css-tokenizer'

/** A declaration, a style rule or an at-rule. Its text is balanced, so it can be written into another stylesheet. */
export interface Statement {
  /** Such as `@media`, or nothing. */
  atRule: string
  /** The tokens before its block, split at the commas that are in no brackets. White space is one `' '` or none. */
  list: string[][]
  block?: Statement[]
}

export const textOf = (list: string[][]): string => list.map((tokens) => tokens.join('')).join(',')

/** Deeper rules are read as stray brackets, so that no source can overflow the stack. */
const MAX_DEPTH = 100

const CLOSERS: Partial<Record<TokenType, string>> = {
  [TokenType.Function]: ')',
  [TokenType.OpenParen]: ')',
  [TokenType.OpenSquare]: ']',
  [TokenType.OpenCurly]: '}',
}

/** Gives the tokens one by one. A string or a URL that is open at the end is closed there. */
function tokensOf(source: string): () => CSSToken {
  // The line break ends an open string, and keeps a last backslash from escaping what we write after it.
  const { nextToken } = tokenizer({ css: `${source}\n` })
  return () => {
    const token = nextToken()
    const [type, text, , end] = token
    const open = type === TokenType.BadString ? end === source.length - 1 : end === source.length
    if (open && type === TokenType.URL) token[1] += ')'
    else if (open && (type === TokenType.String || type === TokenType.BadString))
      return [TokenType.String, text + text[0], token[2], end, { value: '' }]
    return token
  }
}

/** `declarations` says whether the source is the inside of a style rule, where a semicolon ends any statement. */
export function readStatements(source: string, declarations: boolean): Statement[] {
  const next = tokensOf(source.replace(/^\uFEFF/, ''))

  /** Reads to the end of the block, or of the source. */
  function readBlock(depth: number, nested: boolean): Statement[] {
    const statements: Statement[] = []
    const closers: string[] = []
    let [atRule, list, tokens, gap, valid] = ['', [] as string[][], [] as string[], '', true]

    function end(block?: Statement[]): void {
      if (tokens.length || list.length) list.push(tokens)
      if (valid && (atRule || list.length)) statements.push({ atRule, list, block })
      ;[atRule, list, tokens, valid] = ['', [], [], true]
    }

    for (let token = next(); token[0] !== TokenType.EOF; token = next()) {
      const [type, text] = token
      const outermost = closers.length === 0
      const first = !atRule && !list.length && !tokens.length
      if (type === TokenType.Whitespace) gap = ' '
      else if (type === TokenType.Comment) gap ||= '/**/'
      else if (first && type === TokenType.AtKeyword) atRule = text.toLowerCase()
      else if (first && !depth && (type === TokenType.CDO || type === TokenType.CDC)) continue
      else if (outermost && text === ';' && (nested || atRule)) end()
      else if (outermost && text === '}' && depth) break
      // A variable's value may hold braces.
      else if (outermost && text === '{' && depth < MAX_DEPTH && !(nested && (list[0] ?? tokens)[0]?.startsWith('--')))
        end(readBlock(depth + 1, nested || !/^@(media|supports|container|layer)$/.test(atRule)))
      else if (outermost && text === ',') {
        list.push(tokens)
        tokens = []
      } else {
        const closer = CLOSERS[type]
        if (closer) closers.push(closer)
        else if (text === closers.at(-1)) closers.pop()
        else if (type === TokenType.BadString || type === TokenType.BadURL || /^[)\]}\\]$/.test(text)) valid = false
        else if (outermost && text === ';') valid = false
        // A comment is no space, but the words on its two sides must not become one.
        const apart = gap === ' ' || (gap && /\w$/.test(tokens.at(-1) ?? '') && /^([\w(%-]|\.\d)/.test(text))
        if (apart && tokens.length) tokens.push(' ')
        tokens.push(text)
        gap = ''
      }
    }
    for (const closer of closers.reverse()) tokens.push(closer)
    end()
    return statements
  }

  return readBlock(0, declarations)
}
