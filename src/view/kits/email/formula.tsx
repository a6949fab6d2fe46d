// Mail clients draw neither SVG nor MathML. A simple formula in a sentence is text, and any other a picture.
import type { ComponentChildren, VNode } from 'preact'
import { type MathNode, rowOf, tokenText } from '../../../shared/math-text.ts'
import type { Piece } from '../../../typeset/maths/result.ts'
import { useFrame } from '../../frame.tsx'
import { Raster } from '../../primitives/raster.tsx'
import { type DrawnFormula, drawInk, ENLARGED } from '../../typeset/maths.tsx'

/** The pixels of one of a piece's units, in a text of the usual size. */
const UNIT = (15 * ENLARGED) / 1000

/** How far above the baseline a client puts the middle of a picture. */
const MIDDLE = 230

const isSimple = (node: MathNode): boolean =>
  rowOf(node).every(({ name = '', attribs, children = [] }) =>
    /^msu[bp]$/.test(name) ? children.every(isSimple) : /^m(i|n|o|text|space)$/.test(name) && !attribs?.linebreak,
  )

function asText(node: MathNode, isScript = false): ComponentChildren {
  return rowOf(node).map((part, index, row) => {
    const [base = {}, script = {}] = part.children ?? []
    if (part.name === 'mspace') return ' '
    if (part.name === 'msub' || part.name === 'msup') {
      const Script = part.name === 'msub' ? 'sub' : 'sup'
      return [asText(base, isScript), <Script style="font-size:75%;line-height:0">{asText(script, true)}</Script>]
    }
    const text = tokenText(part, row[index - 1], row[index + 1], isScript)
    return part.name === 'mi' && !part.attribs?.mathvariant && /^\p{L}$/u.test(text) ? (
      <i style={isScript ? 'font-size:100%' : undefined}>{text}</i>
    ) : (
      text
    )
  })
}

function AsPicture({ pieces, alt, isBlock }: { pieces: Piece[]; alt: string; isBlock: boolean }): VNode {
  const starts = pieces.map((_, index) => pieces.slice(0, index).reduce((sum, { width }) => sum + width, 0))
  const length = pieces.reduce((sum, { width }) => sum + width, 0)
  let above = Math.max(...pieces.map((piece) => piece.above))
  let below = Math.max(...pieces.map((piece) => piece.below))
  // Equal room above and below that middle puts the formula on the baseline.
  if (!isBlock) [above, below] = [Math.max(above, below + 2 * MIDDLE), Math.max(below, above - 2 * MIDDLE)]
  const width = Math.max(1, Math.min(Math.ceil(length * UNIT), useFrame().width))
  return (
    <Raster alt={alt} width={width}>
      <svg
        viewBox={`0 ${-above} ${length} ${above + below}`}
        aria-hidden="true"
        width={width}
        height={Math.ceil(((above + below) * width) / Math.max(length, 1 / UNIT))}
      >
        {pieces.map((piece, index) => (
          <g transform={`translate(${starts[index]})`}>{drawInk(piece)}</g>
        ))}
      </svg>
    </Raster>
  )
}

export const EmailFormula: typeof DrawnFormula = ({ formula: { pieces, mathml, text }, isBlock }) =>
  !isBlock && isSimple(mathml) ? asText(mathml) : <AsPicture pieces={pieces} alt={text} isBlock={isBlock} />
