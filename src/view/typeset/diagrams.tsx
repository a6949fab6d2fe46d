// A diagram's shapes are SVG, and its labels are ordinary text laid over them. So every format sets the labels as it
// sets any text, in any script and with emoji.
import type { ComponentChildren, VNode } from 'preact'
import type { Diagram, Drawing, Label, Look, Mark } from '../../typeset/diagrams/result.ts'
import type { Passage } from '../../typeset/passage.ts'
import { classes, primitive } from '../environment.ts'
import { useFrame } from '../frame.tsx'
import { Raster } from '../primitives/raster.tsx'
import { textDirection } from '../text-direction.ts'
import { Typeset } from './typeset.tsx'

/** Its padding and its border, on both sides. */
const INSET = 26
/** Below this scale a narrower layout is preferred, and a page scrolls. */
const LEGIBLE = 0.75
/** A picture cannot scroll. Below this scale its words are set under it. */
const ILLEGIBLE = 0.55

/** The tokens of each look's fill and stroke, and the stroke's width. */
const LOOKS: Record<Look, [fill?: string, stroke?: string, width?: number]> = {
  group: ['background', 'outline'],
  rule: [undefined, 'outline'],
  line: [undefined, 'muted', 1.25],
  thick: [undefined, 'muted', 2.5],
  solid: ['muted', 'muted'],
  hollow: ['surface', 'muted', 1.25],
  node: ['tint', 'accent'],
  note: ['warning-tint', 'warning'],
  plate: ['surface'],
  groupPlate: ['background'],
}

const token = (name?: string): string => (name ? `var(--a2ui-${name})` : 'none')
const rounded = (value: number): number => Number(value.toFixed(2))

/** A colour of this hue that shows on a light ground and on a dark one. */
function colorOf(hue: number): string {
  const channel = (offset: number): number => {
    const sector = (offset + hue / 30) % 12
    return Math.round(122 - 78 * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)))
  }
  return `rgb(${[0, 8, 4].map(channel)})`
}

function drawMark({ path, look, hue, dashed }: Mark): ComponentChildren {
  const [fill, stroke, width] = LOOKS[look]
  const own = hue === undefined ? undefined : colorOf(hue)
  const isTinted = own && look === 'node'
  const paint = isTinted ? token('surface') : (look === 'solid' && own) || token(fill)
  return [
    <path
      d={path}
      style={`fill:${paint};stroke:${own ?? token(stroke)}`}
      stroke-width={width}
      stroke-dasharray={dashed ? '4 3' : undefined}
    />,
    isTinted && <path d={path} fill={own} fill-opacity={0.2} />,
  ]
}

/** `length` turns the drawing's units into CSS. */
function drawParts({ left, top, width, height, marks, labels }: Drawing, length: (units: number) => string): VNode[] {
  const drawLabel = (label: Label): VNode => (
    <span
      class={classes('a2ui-diagram-label', label.strong && 'a2ui-diagram-strong', label.muted && 'a2ui-diagram-muted')}
      dir={textDirection(label.text)}
      style={`left:${length(label.left - left)};top:${length(label.top - top)};width:${length(label.width)};font-size:${length(label.size)};line-height:${length(label.height)};text-align:${label.align}`}
    >
      {label.text}
    </span>
  )
  return [
    <svg
      viewBox={`${left} ${top} ${width} ${height}`}
      style={`display:block;width:${length(width)};height:${length(height)}`}
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {marks.map(drawMark)}
    </svg>,
    ...labels.map(drawLabel),
  ]
}

function useDrawing({ drawings }: Diagram): { drawing: Drawing; room: number } {
  const room = Math.max(100, useFrame().width - INSET)
  return { room, drawing: (drawings.find(({ width }) => width * LEGIBLE <= room) ?? drawings.at(-1)) as Drawing }
}

const drawTitle = ({ title }: Diagram): ComponentChildren =>
  title && (
    <div class="a2ui-diagram-title" dir={textDirection(title)}>
      {title}
    </div>
  )

const described = ({ words }: Diagram): string => words.join('; ')

/** In a page, it shrinks with its box while it stays legible, and then scrolls. */
export const DiagramFigure = primitive(({ diagram }: { diagram: Diagram }): ComponentChildren => {
  const { drawing } = useDrawing(diagram)
  const { width } = drawing
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what has the focus.
    <div class="a2ui-diagram a2ui-diagram-scroll" role="img" aria-label={described(diagram)} tabIndex={0} dir="ltr">
      {drawTitle(diagram)}
      <div class="a2ui-diagram-sheet a2ui-diagram-fluid" style={`width:${width}px;min-width:${width * LEGIBLE}px`}>
        {drawParts(drawing, (units) => `${Number(((100 * units) / width).toFixed(3))}cqw`)}
      </div>
    </div>
  )
})

/** In a picture, a PDF or an email, it is scaled to fit. */
export const FittedDiagram: typeof DiagramFigure = ({ diagram }) => {
  const { drawing, room } = useDrawing(diagram)
  const scale = Math.min(1, room / drawing.width)
  const length = (units: number): string => `${rounded(units * scale)}px`
  return (
    <>
      <Raster alt={described(diagram)} width={room + INSET}>
        <div class="a2ui-diagram" dir="ltr">
          {drawTitle(diagram)}
          <div class="a2ui-diagram-sheet" style={`width:${length(drawing.width)};height:${length(drawing.height)}`}>
            {drawParts(drawing, length)}
          </div>
        </div>
      </Raster>
      {scale < ILLEGIBLE && (
        <div class="a2ui-diagram-words">
          {diagram.words.map((line) => (
            <div dir={textDirection(line)}>{line}</div>
          ))}
        </div>
      )}
    </>
  )
}

/** Its children are the source, for a diagram that cannot be drawn. */
export const DiagramBlock = ({
  passage,
  children,
}: {
  passage: Passage<'diagrams'>
  children: ComponentChildren
}): VNode => (
  <Typeset passage={passage} tag="div" class="a2ui-md-block" draw={(diagram) => <DiagramFigure diagram={diagram} />}>
    {children}
  </Typeset>
)

export const diagramCss = `
.a2ui-diagram { padding: 12px; border: 1px solid var(--a2ui-border); border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-surface); color: var(--a2ui-text); break-inside: avoid }
.a2ui-diagram-scroll { overflow-x: auto }
.a2ui-diagram-title { margin-bottom: 10px; font-size: 13px; line-height: 18px; font-weight: 600; text-align: center }
.a2ui-diagram-sheet { position: relative; margin: 0 auto }
.a2ui-diagram-fluid { max-width: 100%; container-type: inline-size }
.a2ui-diagram-label { position: absolute; font-weight: 400; white-space: nowrap }
.a2ui-diagram-strong { font-weight: 600 }
.a2ui-diagram-muted { color: var(--a2ui-muted) }
.a2ui-diagram-words { margin-top: 8px; color: var(--a2ui-muted); font-size: 13px; line-height: 18px }
`
