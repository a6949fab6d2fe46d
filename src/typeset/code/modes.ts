// The modes that CodeMirror lacks, or reads badly, made with its own builders.
import { clike } from '@codemirror/legacy-modes/mode/clike'
import { shell } from '@codemirror/legacy-modes/mode/shell'
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode'
import type { StreamParser, StringStream } from '@codemirror/streamparser'

const words = (list: string): Record<string, true> => Object.fromEntries(list.split(' ').map((word) => [word, true]))

function hashComment(stream: StringStream): string | false {
  if (stream.peek() === '[') return false
  stream.skipToEnd()
  return 'comment'
}

export const php = clike({
  name: 'php',
  keywords: words(
    'abstract and array as break case catch class clone const continue declare default do echo else elseif empty ' +
      'endforeach endif enum extends final finally fn for foreach function global if implements include include_once ' +
      'instanceof interface isset match namespace new or parent print private protected public readonly require ' +
      'require_once return self static switch throw trait try unset use while yield',
  ),
  types: words('bool callable float int iterable mixed never object string void'),
  atoms: words('true false null TRUE FALSE NULL'),
  multiLineStrings: true,
  hooks: {
    '#': hashComment,
    $: (stream: StringStream) => stream.eatWhile(/\w/) && 'def',
    '<': (stream: StringStream) => Boolean(stream.match('?php')) && 'keyword',
  },
})

/** A parser would stumble over what models put in JSON: comments, `...`, and one value on each line. */
export const json = simpleMode({
  start: [
    { regex: /"(?:[^"\\]|\\.)*"(?=\s*:)/, token: 'def' },
    { regex: /"(?:[^"\\]|\\.)*"?/, token: 'string' },
    { regex: /-?\d[\d.eE+-]*|(?:true|false|null)\b/, token: 'atom' },
    { regex: /\/\/.*|\/\*.*?(?:\*\/|$)/, token: 'comment' },
    { regex: /\w+|\s+/, token: null },
  ],
})

export const markdown = simpleMode({
  start: [
    { sol: true, regex: /\s*(?:```|~~~).*/, token: 'comment', next: 'fence' },
    { sol: true, regex: /#{1,6} .*/, token: 'keyword' },
    { sol: true, regex: /\s*(?:[-*+>]|\d+[.)]) /, token: 'atom' },
    { regex: /`[^`]+`/, token: 'string' },
    { regex: /\*\*[^*]+\*\*/, token: 'atom' },
    { regex: /!?\[[^[\]]*\]\([^()]*\)/, token: 'def' },
    { regex: /[\w ]+/, token: null },
  ],
  fence: [
    { regex: /\s*(?:```|~~~).*/, token: 'comment', next: 'start' },
    { regex: /.+/, token: null },
  ],
})

export const diff = simpleMode({
  start: [
    { regex: /(?:diff|index|---|\+\+\+) .*/, token: 'comment' },
    { regex: /@@.*/, token: 'def' },
    { regex: /\+.*/, token: 'string' },
    { regex: /-.*/, token: 'deleted' },
    { regex: /[\s\S]+/, token: null },
  ],
})

const SQL_KEYWORDS =
  'add all alter and as asc begin between by cascade case check column commit conflict constraint create cross ' +
  'database default delete desc distinct do drop else end except exists explain filter foreign from full function ' +
  'grant group having if ilike in index inner insert intersect interval into is join key left like limit not offset ' +
  'on or order outer over partition primary recursive references replace returning returns right rollback select set ' +
  'table then trigger truncate union unique update using values view when where window with'
const SQL_CONSTANTS =
  'true false null bigint bigserial boolean char decimal float int integer jsonb numeric serial smallint text ' +
  'timestamp timestamptz uuid varchar'

const anyOf = (list: string): RegExp => new RegExp(`(?:${list.replaceAll(' ', '|')})\\b`, 'i')

/** CodeMirror's dialects either lack `CASE` and `WITH`, or take `id` and `name` for keywords. */
export const sql = simpleMode({
  start: [
    { regex: /--.*/, token: 'comment' },
    { regex: /\/\*/, token: 'comment', next: 'comment' },
    { regex: /'[^']*'?/, token: 'string' },
    { regex: anyOf(SQL_KEYWORDS), token: 'keyword' },
    { regex: anyOf(SQL_CONSTANTS), token: 'atom' },
    { regex: /\d[\d.]*/, token: 'number' },
    { regex: /\.?\w+/, token: 'variable' },
    { regex: /"[^"]*"|`[^`]*`|\s+/, token: null },
  ],
  comment: [
    { regex: /.*?\*\//, token: 'comment', next: 'start' },
    { regex: /[\s\S]+/, token: 'comment' },
  ],
})

const yamlLine = simpleMode({
  start: [
    { regex: /#.*|(?:---|\.\.\.)$/, token: 'comment' },
    { regex: /(?:[\w$./][\w$./-]*(?: [\w-]+){0,5}|"[^"]*"|'[^']*')(?=:(?:\s|$))/, token: 'def' },
    { regex: /"(?:[^"\\]|\\.)*"|'[^']*'/, token: 'string' },
    { regex: /(?:-?\d[\d.]*|true|false|null|[&*][\w-]+)(?=$|[,\]}]| [#\]}])/, token: 'atom' },
    { regex: /\s+|[^\s,[\]{}]+/, token: null },
  ],
})

/** CodeMirror's own mode takes the cube of the length of a run of spaces. */
export const yaml: StreamParser<{ line: unknown; textBeyond?: number }> = {
  startState: (unit) => ({ line: yamlLine.startState?.(unit) }),
  token(stream, state) {
    if (stream.sol() && stream.string.trim()) {
      if (stream.indentation() > (state.textBeyond ?? Infinity)) {
        stream.skipToEnd()
        return 'string'
      }
      // After `key: |`, all that is indented further than the key is text.
      state.textBeyond = /: [|>][+-]?$/.test(stream.string) ? stream.string.search(/[^ -]/) : undefined
    }
    return yamlLine.token(stream, state.line)
  },
}

interface Session {
  command: unknown
  /** A `$ ` has been seen, so a line without one is what a command printed. */
  prompted?: boolean
  continued?: boolean
}

/** A script, or a session with prompts and output. */
export const bash: StreamParser<Session> = {
  startState: (unit) => ({ command: shell.startState?.(unit) }),
  token(stream, session) {
    if (stream.sol()) {
      if (stream.match('$ ')) {
        Object.assign(session, {
          command: shell.startState?.(2),
          prompted: true,
          continued: stream.string.endsWith('\\'),
        })
        return 'comment'
      }
      if (session.prompted && !session.continued) {
        stream.skipToEnd()
        return null
      }
      session.continued = stream.string.endsWith('\\')
    }
    // The mode would take the fragment of an address for a comment, and the end of `file.sh` for a command.
    if (stream.match(/^[\w.~]*\/[\w./:~#?&=%@+-]*|^\w[\w-]*[.:#][\w./:#@-]+/, false) && isAtTop(session)) {
      stream.eatWhile(/[\w./:~#?&=%@+-]/)
      return null
    }
    return shell.token(stream, session.command)
  },
}

const isAtTop = ({ command }: Session): boolean => !(command as { tokens: unknown[] }).tokens.length
