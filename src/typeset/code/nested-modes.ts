// Languages that hold one another. CodeMirror's modes each read one, so these hand the stream back and forth.
import { css } from '@codemirror/legacy-modes/mode/css'
import * as scripts from '@codemirror/legacy-modes/mode/javascript'
import { html as plainHtml } from '@codemirror/legacy-modes/mode/xml'
import { type StreamParser, StringStream } from '@codemirror/streamparser'

import { shallow } from './shallow.ts'

type Mode = StreamParser<unknown>

interface Script {
  kind: 'script'
  state: { tokenize: unknown }
  /** What `state.tokenize` is outside a comment or a string. */
  atRest: unknown
  braces: number
  previous: string
}

type Frame = Script | { kind: 'opening' | 'closing' | 'children' }

const BEFORE_OPERAND = /^$|[(,=>?:&|[{;]$|^(return|default|yield)$/
/** Not the type parameters of an arrow function. */
const OPENS_TAG = /^<(?![A-Z]\w*(?:,| extends |>\())(?:[A-Za-z][\w.:-]*|(?=>))/

/** A script mode that also reads JSX. Its state is what is open, with the innermost last. */
function withJsx(mode: Mode): StreamParser<Frame[]> {
  function script(): Script {
    const state = mode.startState?.(2) as Script['state']
    return { kind: 'script', state, atRest: state.tokenize, braces: 0, previous: '' }
  }

  function inScript(stream: StringStream, frame: Script, open: Frame[]): string | null {
    if (frame.state.tokenize === frame.atRest) {
      if (open.length > 1 && !frame.braces && stream.eat('}')) {
        open.pop()
        return null
      }
      if (BEFORE_OPERAND.test(frame.previous) && stream.match(OPENS_TAG)) {
        // To the script, an element is one operand.
        mode.token(new StringStream('0', 2, 2), frame.state)
        open.push({ kind: 'opening' })
        return 'tag'
      }
    }
    const style = mode.token(stream, frame.state)
    const text = stream.current()
    if (style === 'comment' || !text.trim()) return style
    if (text === '{' || text.endsWith('${')) frame.braces++
    if (text === '}') frame.braces--
    frame.previous = text
    return style
  }

  function inChildren(stream: StringStream, open: Frame[]): string | null {
    if (stream.match(/^<\/[\w.:-]*/)) open.splice(-1, 1, { kind: 'closing' })
    else if (stream.match(/^<[\w.:-]*/)) open.push({ kind: 'opening' })
    else {
      stream.eatWhile(/[^<{]/)
      return null
    }
    return 'tag'
  }

  function inTag(stream: StringStream, frame: Frame, open: Frame[]): string | null {
    if (stream.match(/^\/?>/)) {
      open.pop()
      if (frame.kind === 'opening' && stream.current() === '>') open.push({ kind: 'children' })
      return 'tag'
    }
    if (stream.match(/^[\w:-]+/)) return 'attribute'
    if (stream.match(/^(?:"[^"]*"|'[^']*')/)) return 'string'
    if (!stream.eatSpace()) stream.next()
    return null
  }

  return {
    startState: () => [script()],
    token(stream, open) {
      const frame = open.at(-1) as Frame
      if (frame.kind === 'script') return inScript(stream, frame, open)
      if (!stream.eat('{')) return frame.kind === 'children' ? inChildren(stream, open) : inTag(stream, frame, open)
      open.push(script())
      return null
    },
  }
}

export const typescript = shallow(scripts.typescript)
export const tsx = withJsx(typescript)
export const javascript = withJsx(shallow(scripts.javascript))

interface Page {
  markup: { context?: { tagName: string } }
  inner?: { mode: Mode; state: unknown }
}

const INNER = new Map<string, Mode>([
  ['script', javascript],
  ['style', css],
])
const CLOSES_INNER = /<\/(?:script|style)/i

export const html: StreamParser<Page> = {
  startState: (unit) => ({ markup: plainHtml.startState?.(unit) as Page['markup'] }),
  token(stream, page) {
    if (page.inner) {
      const end = stream.string.slice(stream.pos).search(CLOSES_INNER)
      if (end) {
        const style = page.inner.mode.token(stream, page.inner.state)
        if (end > 0) stream.pos = Math.min(stream.pos, stream.start + end)
        return style
      }
      page.inner = undefined
    }
    const style = plainHtml.token(stream, page.markup)
    const mode = stream.current() === '>' && INNER.get(page.markup.context?.tagName ?? '')
    if (mode) page.inner = { mode, state: mode.startState?.(2) }
    return style
  },
}
