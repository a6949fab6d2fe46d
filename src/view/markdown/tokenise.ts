import MarkdownIt, { type Env, type StateBlock, type StateInline, type Token } from 'markdown-it'
import cjkFriendly from 'markdown-it-cjk-friendly'
import { blockFormula, hideBars, inlineFormula, showBars } from './formulas.ts'
import { References } from './references.ts'
import { isComparison, isOperator, isSigned } from './signs.ts'

/** Counts a token before it is made, and throws to stop the parser. `level` is how deeply the token is nested. */
export type CountToken = (level: number) => void

export const MAX_NESTING = 40

/** What follows `www.` in an address, without the punctuation of the sentence around it. */
const AFTER_WWW = /[\w-]{1,63}(?:\.[\w-]{1,63}){1,9}(?:[/?#:][!#-'*-;=?-Z_a-z~]{0,2000}[\w/=#%-]|\/)?/y

const count = (env: Env, level: number): void => (env.count as CountToken)(level)

const referencesOf = ({ env }: StateBlock | StateInline): References => env.defined as References

const BREAK = /<br ?\/?>/iy

/** The tree makes it a line break in a table's cell, which has no other, and leaves it text elsewhere. */
function breakTag(state: StateInline, silent: boolean): boolean {
  BREAK.lastIndex = state.pos
  const [tag] = BREAK.exec(state.src) ?? []
  if (!tag) return false
  if (!silent) state.push('break_tag', 'br', 0).content = tag
  state.pos += tag.length
  return true
}

/** One of markdown-it's block rules, which passes over the lines that only look like its own. */
function unless(name: string, isOther: (state: StateBlock, line: number) => boolean) {
  const { ruler } = new MarkdownIt().block
  ruler.enableOnly(name)
  const [rule] = ruler.getRules('')
  return (state: StateBlock, line: number, end: number, silent: boolean): boolean =>
    !isOther(state, line) && Boolean(rule?.(state, line, end, silent))
}

function createParser(): InstanceType<typeof MarkdownIt> {
  // Past its own `maxNesting` the parser drops text silently, so ours must be met first.
  const parser = new MarkdownIt({ html: false, linkify: true, maxNesting: MAX_NESTING + 4 }).use(cjkFriendly)
  // Indented text is no code.
  parser.disable('code')
  parser.block.ruler.at(
    'reference',
    unless('reference', (state, line) => !referencesOf(state).defines(state, line)),
  )
  parser.block.ruler.before('table', 'formula', blockFormula, { alt: ['paragraph'] })
  parser.core.ruler.before('block', 'hide_bars', hideBars)
  parser.core.ruler.after('block', 'show_bars', showBars)
  parser.inline.ruler.before('escape', 'formula', inlineFormula)
  parser.inline.ruler.before('link', 'mark', (state, silent) => referencesOf(state).readMark(state, silent))
  parser.inline.ruler.push('break_tag', breakTag)
  // `alt` names the blocks that a rule may interrupt, which replacing the rule would forget.
  parser.block.ruler.at('blockquote', unless('blockquote', isComparison), { alt: ['paragraph', 'blockquote', 'list'] })
  parser.block.ruler.at('list', unless('list', isSigned), { alt: ['paragraph', 'blockquote'] })
  // The view decides where a link may lead, and keeps the words of one that it refuses.
  parser.validateLink = () => true
  parser.normalizeLink = (url) => url
  parser.normalizeLinkText = (url) => url
  // An address is not a link unless it says so, by `http:`, `https:` or `www.`.
  parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false })
  for (const scheme of ['ftp:', 'mailto:', '//']) parser.linkify.add(scheme, null)
  parser.linkify.add('www.', {
    validate(text, position) {
      AFTER_WWW.lastIndex = position
      return AFTER_WWW.exec(text)?.[0].length ?? 0
    },
    normalize(match) {
      match.url = `http://${match.url}`
    },
  })
  // Short rows are filled up to the header's width, so a small text can ask for millions of cells.
  parser.block.State = class extends parser.block.State {
    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      if (nesting >= 0 && type !== 'inline') count(this.env, this.level)
      return super.push(type, tag, nesting)
    }
  }
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(start: number, canSplitWord: boolean) {
      const run = super.scanDelims(start, canSplitWord)
      return isOperator(this.src, start, start + run.length) ? { ...run, can_open: false, can_close: false } : run
    }

    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      if (nesting >= 0) count(this.env, this.level)
      return super.push(type, tag, nesting)
    }
  }
  return parser
}

let parser: ReturnType<typeof createParser> | undefined

/** A text as markdown-it's flat list of tokens, by our dialect. */
export function tokenise(source: string, countToken: CountToken): Token[] {
  parser ??= createParser()
  const md = parser
  // One numbered line is a label, such as a step of a template, and no list.
  const escaped = source.includes('\n') ? source : source.replace(/^(\d+)([.)])/, '$1\\$2')
  const read = (defined: References): Token[] =>
    md.parse(escaped, { count: countToken, defined, references: defined.table as Env['references'] })
  const references = new References(source)
  const tokens = read(references)
  // A definition that nothing refers to is the only place where its address shows.
  const unused = references.unused()
  return unused.length ? read(new References(source, unused)) : tokens
}
