// CodeMirror's stream modes read a line and a token at a time, so they can be counted and stopped.
import { c, cpp, csharp, dart, java, kotlin, scala } from '@codemirror/legacy-modes/mode/clike'
import { css } from '@codemirror/legacy-modes/mode/css'
import { dockerFile } from '@codemirror/legacy-modes/mode/dockerfile'
import { go } from '@codemirror/legacy-modes/mode/go'
import { lua } from '@codemirror/legacy-modes/mode/lua'
import { powerShell } from '@codemirror/legacy-modes/mode/powershell'
import { properties } from '@codemirror/legacy-modes/mode/properties'
import { python } from '@codemirror/legacy-modes/mode/python'
import { r } from '@codemirror/legacy-modes/mode/r'
import { ruby } from '@codemirror/legacy-modes/mode/ruby'
import { rust } from '@codemirror/legacy-modes/mode/rust'
import { swift } from '@codemirror/legacy-modes/mode/swift'
import { toml } from '@codemirror/legacy-modes/mode/toml'
import { xml } from '@codemirror/legacy-modes/mode/xml'
import { type StreamParser, StringStream } from '@codemirror/streamparser'
import type { Language } from './languages.ts'
import { bash, diff, json, markdown, php, sql, yaml } from './modes.ts'
import { html, javascript, tsx, typescript } from './nested-modes.ts'
import { type Grammar, TooMuch } from './painter.ts'
import type { Tone } from './result.ts'
import { shallow } from './shallow.ts'

/** The tone of each of the modes' styles. Any other is plain. */
type Tones = Record<string, Tone | undefined>

const TONES: Tones = {
  keyword: 'keyword',
  tag: 'keyword',
  angleBracket: 'keyword',
  header: 'keyword',
  meta: 'keyword',
  string: 'string',
  quote: 'string',
  number: 'constant',
  atom: 'constant',
  bool: 'constant',
  type: 'constant',
  def: 'name',
  builtin: 'name',
  attribute: 'name',
  comment: 'comment',
  deleted: 'deleted',
}

/** Some modes' patterns take the square of a line's length, and some recurse for each bracket. */
const LONGEST_LINE = 2_000
const INDENT = 4

interface Options {
  tones?: Tones
  /** None of its patterns reads a character more than a few times, so a line may have any length. */
  linear?: boolean
}

function grammarOf<State>(mode: StreamParser<State>, { tones, linear }: Options = {}): Grammar {
  const toneOf = new Map(Object.entries({ ...TONES, ...tones }))
  return (painter) => {
    const state = mode.startState?.(INDENT) as State
    let offset = 0
    for (const line of painter.source.split('\n')) {
      const reread = linear ? 0 : line.length
      if (reread > LONGEST_LINE)
        throw new TooMuch(`it has a line of more than ${LONGEST_LINE.toLocaleString('en-US')} characters`)
      painter.spend(1 + reread ** 2 / 500)
      const stream = new StringStream(line.replace(/\r$/, ''), INDENT, INDENT)
      if (stream.eol()) mode.blankLine?.(state, INDENT)
      while (!stream.eol()) {
        painter.spend(2 + reread / 100)
        stream.start = stream.pos
        const style = mode.token(stream, state)?.split(/[ .]/)[0] ?? ''
        const isCall = /^(variable|variableName|property|def)$/.test(style) && stream.peek() === '('
        const tone = isCall ? 'name' : toneOf.get(style)
        // Go's mode takes the point in `fmt.Println` for a number.
        if (tone && stream.current() !== '.') painter.paint(offset + stream.start, offset + stream.pos, tone)
      }
      offset += line.length + 1
    }
  }
}

/** Few names in a script stand out if every variable does. */
const SCRIPT: Options = { tones: { def: undefined, meta: undefined } }

export const GRAMMARS: Record<Language, Grammar> = {
  bash: grammarOf(bash, { tones: { attribute: 'constant', number: undefined, meta: 'comment' } }),
  c: grammarOf(shallow(c)),
  cpp: grammarOf(shallow(cpp)),
  csharp: grammarOf(shallow(csharp)),
  css: grammarOf(css, { tones: { property: 'name', qualifier: 'keyword', def: 'keyword', error: 'name' } }),
  dart: grammarOf(dart),
  diff: grammarOf(diff, { linear: true }),
  dockerfile: grammarOf(dockerFile),
  go: grammarOf(go),
  html: grammarOf(html, { tones: { meta: 'comment', def: undefined } }),
  ini: grammarOf(properties),
  java: grammarOf(shallow(java)),
  javascript: grammarOf(javascript, SCRIPT),
  json: grammarOf(json, { linear: true }),
  kotlin: grammarOf(kotlin),
  lua: grammarOf(lua),
  markdown: grammarOf(markdown),
  php: grammarOf(php),
  powershell: grammarOf(powerShell),
  python: grammarOf(python),
  r: grammarOf(r),
  ruby: grammarOf(ruby),
  rust: grammarOf(rust),
  scala: grammarOf(scala),
  sql: grammarOf(sql),
  swift: grammarOf(swift),
  toml: grammarOf(toml, { tones: { property: 'name' } }),
  tsx: grammarOf(tsx, SCRIPT),
  typescript: grammarOf(typescript, SCRIPT),
  xml: grammarOf(xml, { tones: { meta: 'comment' } }),
  yaml: grammarOf(yaml),
}
