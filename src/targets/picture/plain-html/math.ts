// MathML as boxes. An engine finds the widths. The heights are worked out here, so that rows line up on their axis.
import { childrenOf, type Element } from '../tree.ts'
import { attributeOf, box, isElement, type Place, type Style, styleOf } from './element.ts'

/** A part of a formula, and how many px it reaches above and below the axis, where a fraction has its bar. */
interface Piece {
  element: Element
  above: number
  below: number
}

interface Setting {
  size: number
  /** In a line of text, a script or a fraction, where fractions shrink and limits move aside. */
  compact: boolean
  inScript?: boolean
  warn: Place['warn']
}

const LINE = 1.2
const SCRIPT = 0.71
const SMALLEST = 8
const RELATION = /^[=<>≤≥≠≈≡∼≅∝→←↔⇒⇐⇔↦∈∉⊂⊆⊃⊇:]$/
const BINARY = /^[+−±∓×·⋅÷∗∘∪∩∧∨]$/
const LARGE = /^[∑∏∐⋃⋂∫∬∭∮]$/
const MOVABLE_LIMITS = /^([∑∏∐⋃⋂]|lim|max|min|sup|inf)$/
const ROWS = /^(math|mrow|mstyle|mpadded|mphantom|merror|mtd)$/

/** The strokes of fences that grow with their row, in a box of this width and height. */
const FENCES: Record<string, (width: number, height: number) => string> = {
  '(': (w, h) => `M${w * 0.8} 1Q${-w * 0.3} ${h / 2} ${w * 0.8} ${h - 1}`,
  '[': (w, h) => `M${w * 0.85} 1H${w * 0.3}V${h - 1}H${w * 0.85}`,
  '{': (w, h) => `M${w} 1C0 1 ${w} ${h / 2} ${w * 0.1} ${h / 2}C${w} ${h / 2} 0 ${h - 1} ${w} ${h - 1}`,
  '⟨': (w, h) => `M${w * 0.8} 1L${w * 0.2} ${h / 2}L${w * 0.8} ${h - 1}`,
  '|': (w, h) => `M${w / 2} 1V${h - 1}`,
}
const CLOSING: Record<string, string> = { ')': '(', ']': '[', '}': '{', '⟩': '⟨', '∣': '|' }

const px = (length: number): string => `${Number(length.toFixed(2))}px`
const heightOf = ({ above, below }: Piece): number => above + below
const partsOf = (element: Element): Element[] => childrenOf(element).filter(isElement)
const most = (numbers: number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0)
const ruleWidth = ({ size }: Setting): number => Math.max(1, Math.round(size / 16))
const flex = (style: Style, children: Element[]): Element =>
  box({ display: 'flex', flexShrink: '0', ...style }, children)
const made = (type: string, children: Element[] | string): Element => ({ type, props: { children } })

const textOf = (element: Element): string =>
  childrenOf(element)
    .map((child) => (isElement(child) ? textOf(child) : child))
    .join('')
    .replace(/[\u2061-\u2064]/g, '')
    .replace(/[ \t\r\n]+/g, ' ')
    .replace(/^ | $/g, '')

const scriptOf = (setting: Setting): Setting => ({
  ...setting,
  size: Math.max(setting.size * SCRIPT, Math.min(setting.size, SMALLEST)),
  compact: true,
  inScript: true,
})

function stroke(d: string, width: number, height: number, setting: Setting, transform?: string): Element {
  const line = { d, fill: 'none', stroke: 'currentColor', 'stroke-width': ruleWidth(setting) * 1.2 }
  const children = { type: 'path', props: { ...line, ...(transform && { transform }) } }
  const style = { display: 'block', flexShrink: '0', width: px(width), height: px(height) }
  return { type: 'svg', props: { viewBox: `0 0 ${width} ${height}`, style, children } }
}

const rule = (setting: Setting): Piece => ({
  element: box({ alignSelf: 'stretch', flexShrink: '0', borderTop: `${ruleWidth(setting)}px solid` }),
  above: ruleWidth(setting) / 2,
  below: ruleWidth(setting) / 2,
})

const pad = ({ element, ...reach }: Piece, left: number, right = left): Piece => ({
  element: flex({ paddingLeft: px(left), paddingRight: px(right) }, [element]),
  ...reach,
})

function token(source: Element, { size, compact }: Setting): Piece {
  const given = textOf(source)
  const text = source.type === 'mo' && given === '-' ? '−' : given
  const variant = attributeOf(source, 'mathvariant') ?? (source.type === 'mi' && /^\p{L}$/u.test(text) ? 'italic' : '')
  const fontSize = source.type === 'mo' && LARGE.test(text) && !compact ? size * 1.5 : size
  const height = Math.round(fontSize * LINE)
  const style = {
    ...{ flexShrink: '0', whiteSpace: 'pre', fontSize: px(fontSize), lineHeight: px(height), height: px(height) },
    fontStyle: variant.includes('italic') ? 'italic' : 'normal',
    ...(variant.includes('bold') && { fontWeight: '700' }),
  }
  // A font's minus sign lies a little below the middle of its line.
  const above = height / 2 + fontSize * 0.07
  return { element: box(style, [source.type === 'ms' ? `"${text}"` : text]), above, below: height - above }
}

function beside(pieces: Piece[]): Piece {
  const [above, below] = [most(pieces.map((one) => one.above)), most(pieces.map((one) => one.below))]
  const placed = pieces.map((one) => flex({ paddingTop: px(above - one.above) }, [one.element]))
  return { element: flex({ alignItems: 'flex-start', height: px(above + below) }, placed), above, below }
}

/** One over another, with the axis of the piece at `main`. */
function stacked(pieces: Piece[], main: number, alignItems = 'center'): Piece {
  const sum = (some: Piece[]): number => some.reduce((total, one) => total + heightOf(one), 0)
  const above = sum(pieces.slice(0, main)) + (pieces[main]?.above ?? 0)
  const children = pieces.map(({ element }) => element)
  return { element: flex({ flexDirection: 'column', alignItems }, children), above, below: sum(pieces) - above }
}

const gap = (height: number, width = 0): Piece => ({
  element: box({ flexShrink: '0', height: px(height), width: px(width) }),
  above: height / 2,
  below: height / 2,
})

function fence(source: Element, reach: number, setting: Setting): Piece | undefined {
  const text = textOf(source)
  const draw = source.type === 'mo' && attributeOf(source, 'stretchy') !== 'false' && FENCES[CLOSING[text] ?? text]
  if (typeof draw !== 'function' || reach < setting.size) return undefined
  const [width, height] = [Math.round(setting.size * 0.5), Math.round(2 * reach)]
  const mirror = text in CLOSING ? `matrix(-1 0 0 1 ${width} 0)` : undefined
  return { element: stroke(draw(width, height), width, height, setting, mirror), above: height / 2, below: height / 2 }
}

/** The room on each side of a part of a row, in em. A sign that follows no operand has none. */
function spacing(source: Element, before: Element | undefined, { inScript }: Setting): [number, number] {
  const text = textOf(source).replace('-', '−')
  const core = /^m(sub|sup|subsup|under|over|underover)$/.test(source.type) ? (partsOf(source)[0] ?? source) : source
  if (inScript) return [0, 0]
  if (LARGE.test(textOf(core)) || (/^m[io]$/.test(core.type) && /^\p{L}{2,}$/u.test(textOf(core))))
    return [before ? 0.1 : 0, 0.17]
  if (source.type !== 'mo') return [0, 0]
  if (RELATION.test(text)) return [0.28, 0.28]
  const followsOperand = before && (before.type !== 'mo' || /^[)\]}|!′]$/.test(textOf(before)))
  if (BINARY.test(text) && followsOperand) return [0.22, 0.22]
  return [0, /^[,;]$/.test(text) ? 0.17 : 0]
}

function row(parts: Element[], setting: Setting): Piece {
  const pieces = parts.map((part) => lay(part, setting))
  const reach = most(pieces.flatMap(({ above, below }) => [above, below]))
  return beside(
    parts.map((part, index) => {
      const [left, right] = spacing(part, parts[index - 1], setting)
      // A bar in the middle of a row is a relation, as in P(A|B), and keeps its size.
      const isRelation = /^[|∣]$/.test(textOf(part)) && index > 0 && index < parts.length - 1
      const piece = (!isRelation && fence(part, reach, setting)) || (pieces[index] as Piece)
      return left || right ? pad(piece, left * setting.size, right * setting.size) : piece
    }),
  )
}

function fraction(source: Element, setting: Setting): Piece {
  const inner = setting.compact ? scriptOf(setting) : { ...setting, compact: true }
  const [top = gap(0), bottom = gap(0)] = partsOf(source).map((part) => pad(lay(part, inner), 1))
  const bar = Number.parseFloat(attributeOf(source, 'linethickness') ?? '') === 0 ? gap(1) : rule(setting)
  return pad(stacked([top, gap(1), bar, gap(1), bottom], 2), setting.size * 0.1)
}

function scripts(base: Piece, sub: Piece | undefined, sup: Piece | undefined, { size }: Setting): Piece {
  const raise = Math.max(base.above - size * 0.35, sup ? sup.below - (sub ? 0 : size * 0.1) : 0)
  const drop = Math.max(base.below - size * 0.25, sub ? sub.above - (sup ? 0 : size * 0.15) : 0)
  const column =
    sub && sup ? stacked([sup, gap(raise + drop - sup.below - sub.above), sub], 0, 'flex-start') : (sup ?? sub)
  if (!column) return base
  const shift = sup ? raise : -drop
  return beside([base, { ...pad(column, size * 0.05), above: column.above + shift, below: column.below - shift }])
}

function scripted(source: Element, setting: Setting): Piece {
  const [first = made('mrow', []), ...rest] = partsOf(source)
  const [lower, upper] = /^m(sup|over)$/.test(source.type) ? [undefined, rest[0]] : rest
  const base = lay(first, setting)
  const isAside = /^msu/.test(source.type) || (setting.compact && MOVABLE_LIMITS.test(textOf(first)))
  const mark = (part: Element | undefined): Piece | undefined =>
    part && (!isAside && /^[¯‾_―ˉ]$/.test(textOf(part)) ? rule(setting) : lay(part, scriptOf(setting)))
  const [under, over] = [mark(lower), mark(upper)]
  if (isAside) return scripts(base, under, over, setting)
  // An accent's glyph sits at the top of an otherwise empty line.
  if (over && upper && /^([\^ˆ~˜˙¨ˇ˘´`→]|\u20D7)$/.test(textOf(upper))) {
    over.below -= over.below * (/[→~]/.test(textOf(upper)) ? 1 : 1.6)
    over.element = flex({ height: px(heightOf(over)), alignItems: 'flex-start' }, [over.element])
  }
  return stacked([over ?? gap(0), base, under ?? gap(0)], 1)
}

function radical(content: Piece, index: Piece | undefined, setting: Setting): Piece {
  const covered = stacked([gap(1), rule(setting), pad(content, 1)], 2)
  const [width, height] = [Math.round(setting.size * 0.6), heightOf(covered)]
  const hook = height - setting.size * 0.5
  const d = `M0 ${hook + 2}L${width * 0.2} ${hook}L${width * 0.5} ${height - 1}L${width} 1`
  const sign = { ...covered, element: stroke(d, width, height, setting) }
  if (!index) return pad(beside([sign, covered]), 0, 2)
  const lift = covered.above - hook + index.below
  const element = flex({ marginRight: px(-width * 0.4) }, [index.element])
  return pad(beside([{ element, above: index.above + lift, below: index.below - lift }, sign, covered]), 2)
}

/** Column by column, since every row's height is known and no column's width is. */
function table(source: Element, setting: Setting): Piece {
  const rows = partsOf(source).map((line) => {
    const cells = partsOf(line).map((cell) => ({ cell, piece: lay(cell, { ...setting, compact: true }) }))
    const reach = (side: 'above' | 'below'): number => most(cells.map(({ piece }) => piece[side])) + setting.size * 0.2
    return { cells, above: reach('above'), below: reach('below') }
  })
  const aligns = attributeOf(source, 'columnalign')?.split(' ') ?? []
  const columns = Array.from({ length: most(rows.map(({ cells }) => cells.length)) }, (_, index) => {
    // A row with no cell here only adds to the room above the next one, so a ragged table makes no more boxes.
    let skipped = 0
    const boxes = rows.flatMap(({ cells, above, below }) => {
      const { cell, piece } = cells[index] ?? {}
      const top = skipped
      skipped = cell ? 0 : skipped + above + below
      if (!cell || !piece) return []
      const align = attributeOf(cell, 'columnalign') ?? styleOf(cell).textAlign ?? aligns[index] ?? aligns.at(-1) ?? ''
      const justifyContent = /left/.test(align) ? 'flex-start' : /right/.test(align) ? 'flex-end' : 'center'
      const place = { paddingTop: px(top + above - piece.above), height: px(top + above + below) }
      return flex({ ...place, justifyContent, alignItems: 'flex-start' }, [piece.element])
    })
    return flex(
      { flexDirection: 'column', paddingLeft: px(setting.size * 0.4), paddingRight: px(setting.size * 0.4) },
      boxes,
    )
  })
  const height = rows.reduce((total, { above, below }) => total + above + below, 0)
  return { element: flex({ height: px(height) }, columns), above: height / 2, below: height / 2 }
}

function fenced(source: Element): Element[] {
  const between = attributeOf(source, 'separators')?.trim()[0] ?? ','
  const inner = partsOf(source).flatMap((part, index) => (index ? [made('mo', between), part] : part))
  return [made('mo', attributeOf(source, 'open') ?? '('), ...inner, made('mo', attributeOf(source, 'close') ?? ')')]
}

function shape(source: Element, setting: Setting): Piece {
  const { type } = source
  const parts = partsOf(source)
  if (/^m(i|n|o|s|text)$/.test(type)) return token(source, setting)
  if (/^m(sub|sup|subsup|under|over|underover)$/.test(type)) return scripted(source, setting)
  if (/^(semantics|maction)$/.test(type)) return row(parts.slice(0, 1), setting)
  if (type === 'mfrac') return fraction(source, setting)
  if (type === 'msqrt') return radical(row(parts, setting), undefined, setting)
  if (type === 'mroot')
    return radical(row(parts.slice(0, 1), setting), row(parts.slice(1), scriptOf(scriptOf(setting))), setting)
  if (type === 'mtable') return table(source, setting)
  if (type === 'mfenced') return row(fenced(source), setting)
  if (type === 'mspace') {
    const width = attributeOf(source, 'width') ?? ''
    return gap(0, Math.max(0, Number.parseFloat(width) || 0) * (width.endsWith('em') ? setting.size : 1))
  }
  if (!ROWS.test(type)) setting.warn(`MathML's <${type}>`, 'Its parts are shown in a row.')
  return row(parts, setting)
}

function lay(source: Element, outer: Setting): Piece {
  const display = attributeOf(source, 'displaystyle')
  const piece = shape(source, display ? { ...outer, compact: display !== 'true' } : outer)
  const { color = attributeOf(source, 'mathcolor'), backgroundColor } = styleOf(source)
  Object.assign(styleOf(piece.element), color && { color }, backgroundColor && { backgroundColor })
  if (source.type === 'mphantom') styleOf(piece.element).opacity = '0'
  return piece
}

export function drawMath(element: Element, { warn }: Place): void {
  if (element.type !== 'math') return
  const style = styleOf(element)
  const isBlock = attributeOf(element, 'display') === 'block'
  const size = Number.parseFloat(style.fontSize ?? '') || 16
  const {
    element: formula,
    above,
    below,
  } = lay({ ...element, props: { ...element.props, style: {} } }, { size, compact: !isBlock, warn })
  // In a line of text, the middle of the box is to be its axis.
  if (!isBlock)
    Object.assign(styleOf(formula), {
      marginTop: px(Math.max(0, below - above)),
      marginBottom: px(Math.max(0, above - below)),
    })
  Object.assign(
    style,
    isBlock ? { display: 'flex', justifyContent: 'center' } : { display: 'inline-flex', verticalAlign: 'middle' },
  )
  element.type = 'div'
  element.props = { ...element.props, display: undefined, children: [formula] }
}
