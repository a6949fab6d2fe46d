import { type ComponentChildren, h, type VNode } from 'preact'
import type { MathNode } from '../../shared/math-text.ts'
import type { Formula, Piece } from '../../typeset/maths/result.ts'
import type { Passage } from '../../typeset/passage.ts'
import { primitive } from '../environment.ts'
import { Typeset } from './typeset.tsx'

/** The font of formulas has small letters. At this size they are as tall as the text's. */
export const ENLARGED = 1.16

/** A piece wider than this may be wider than a phone's line. A narrower one must not shrink in a table's cell. */
const WIDE = 14_000

export const mathsCss = `
.a2ui-maths-block { padding: 2px 0; text-align: center }
.a2ui-maths-piece { display: inline-block }
.a2ui-maths-scroll { display: block; position: relative; overflow-x: auto; overflow-y: hidden }
.a2ui-maths-line { position: relative }
.a2ui-maths-spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
`

const em = (length: number): string => `${Math.round(length * ENLARGED) / 1000}em`

export const drawInk = ({ shapes, words }: Piece): VNode[] => [
  ...shapes.map(({ d, isLine, tone }) =>
    isLine ? (
      <path d={d} fill="none" stroke="currentColor" stroke-width="55" />
    ) : (
      <path d={d} fill="currentColor" style={tone && `fill:var(--a2ui-${tone})`} />
    ),
  ),
  ...words.map(({ text, x, y, size }) => (
    <text x={x} y={y} font-size={size} fill="currentColor">
      {text}
    </text>
  )),
]

/** With `shrinks`, a wide piece is drawn smaller where it has no room. */
function drawPiece(piece: Piece, isBlock: boolean, shrinks: boolean): VNode {
  const { width, above, below } = piece
  const height =
    shrinks && (isBlock || width > WIDE)
      ? `max-width:100%;aspect-ratio:${width}/${above + below}`
      : `height:${em(above + below)}`
  return (
    <svg
      class="a2ui-maths-piece"
      viewBox={`0 ${-above} ${width} ${above + below}`}
      style={`width:${em(width)};${height};${isBlock ? 'display:block;margin:0 auto' : `vertical-align:${em(-below)}`}`}
      aria-hidden="true"
    >
      {drawInk(piece)}
    </svg>
  )
}

const drawMathml = ({ name, attribs, children, data }: MathNode): ComponentChildren =>
  name ? h(name, attribs ?? null, children?.map(drawMathml)) : data

/** In a page, a formula is a drawing for the eye and MathML for a screen reader. */
export const DrawnFormula = primitive(
  ({ formula, isBlock }: { formula: Formula; isBlock: boolean }): ComponentChildren => {
    const scrolls = isBlock && formula.pieces.some(({ width }) => width > WIDE)
    return (
      <span class={isBlock ? 'a2ui-maths-scroll' : 'a2ui-maths-line'} tabindex={scrolls ? 0 : undefined}>
        <span class="a2ui-maths-spoken">{drawMathml(formula.mathml)}</span>
        {formula.pieces.map((piece) => drawPiece(piece, isBlock, !isBlock))}
      </span>
    )
  },
)

/** In a picture, nothing scrolls and nothing is read aloud. */
export const StillFormula: typeof DrawnFormula = ({ formula: { pieces }, isBlock }) => {
  const drawn = pieces.map((piece) => drawPiece(piece, isBlock, true))
  // Between Arabic words in a left-to-right text, the engines would set the pieces from the right.
  return drawn.length > 1 ? <span style="letter-spacing:0">{['\u2066\u200E', ...drawn, '\u2069']}</span> : drawn
}

/** Its children are shown if the formula cannot be drawn. */
export function Maths({ passage, children }: { passage: Passage<'maths'>; children: ComponentChildren }): VNode {
  const isBlock = passage.variant === 'block'
  return (
    <Typeset
      passage={passage}
      tag={isBlock ? 'div' : 'span'}
      class={isBlock ? 'a2ui-md-block a2ui-maths-block' : undefined}
      dir="ltr"
      draw={(formula) => <DrawnFormula formula={formula} isBlock={isBlock} />}
    >
      {children}
    </Typeset>
  )
}
