// MathML on one line, as in (a + b)/2. Its bare text would turn a half into 12.

/** An element, or with `data` a text. A parsed document's nodes have this shape too. */
export interface MathNode {
  name?: string
  attribs?: Record<string, string>
  children?: MathNode[]
  data?: string
}

const TOKEN = /^m(i|n|o|s|text)$/
const ROW = /^(math|mrow|mstyle|mpadded|semantics)$/
const UNSEEN = /^(annotation(-xml)?|mphantom)$/

/** What binds less tightly than a fraction's stroke. */
const LOOSE = /^(?:[=<>≤≥≠≈≡≅∼≃∝≪≫⩽⩾≔+−±∓→←↔⇒⇐⇔⟶⟹⟺↦∈∉⊂⊃⊆⊇∣-]|:=)$/
const TIGHT = /^[×·⋅÷∘∪∩∧∨⊕⊗∖]$/
const OPENING = /^[([{⟨⌊⌈,;]$/
const CLOSING = /^[)\]}⟩⌋⌉,;.]$/
const ATOM = /^(?:\d+(?:,\d{3})*(?:\.\d+)?|.\p{M}*′*)?$/u

/** Each accent's marks, its combining form, and its name for when it spans several letters. */
const ACCENTS: [marks: string, combining: string, name: string][] = [
  ['¯‾―ˉ_', '\u0304', 'overline'],
  ['^ˆ', '\u0302', 'hat'],
  ['~˜', '\u0303', 'tilde'],
  ['→\u20D7', '\u20D7', 'vec'],
  ['˙', '\u0307', 'dot'],
  ['¨', '\u0308', 'ddot'],
]

/** Where each alphabet's A is, and the letters that Unicode had placed elsewhere before. */
const ALPHABETS: Record<string, [start: number, earlier: string]> = {
  bold: [0x1d400, ''],
  'bold-italic': [0x1d468, ''],
  script: [0x1d49c, 'ℬℰℱℋℐℒℳℛℯℊℴ'],
  fraktur: [0x1d504, 'ℭℌℑℜℨ'],
  'double-struck': [0x1d538, 'ℂℍℕℙℚℝℤ'],
}

const elementsOf = ({ children = [] }: MathNode): MathNode[] => children.filter(({ name }) => name)

/** What stands side by side, since a row inside a row shows no edge. */
export const rowOf = (node: MathNode): MathNode[] =>
  ROW.test(node.name ?? '') ? elementsOf(node).flatMap(rowOf) : UNSEEN.test(node.name ?? '') ? [] : [node]

const textOf = (node: MathNode): string => node.data ?? node.children?.map(textOf).join('') ?? ''

const signOf = (node?: MathNode): string => (node?.name === 'mo' ? textOf(node).trim() : '')

const isWideSpace = ({ name, attribs }: MathNode): boolean =>
  name === 'mspace' && /^[1-9][\d.]*em$/.test(attribs?.width ?? '')

/** ℝ is not R. */
function inAlphabet(text: string, variant = ''): string {
  if (!Object.hasOwn(ALPHABETS, variant) || !/^[a-z]$/i.test(text)) return text
  const [start, earlier] = ALPHABETS[variant] as [number, string]
  const place = text.charCodeAt(0) - (text < 'a' ? 65 : 71)
  return [...earlier].find((letter) => letter.normalize('NFKC') === text) ?? String.fromCodePoint(start + place)
}

/** A number, a name or a sign, with the spaces that it needs among its neighbours. */
export function tokenText(token: MathNode, before?: MathNode, after?: MathNode, isScript = false): string {
  const text = textOf(token).replace(/[\u2062-\u2064]/g, '')
  if (text === '\u2061') return signOf(after) === '(' ? '' : ' '
  if (/^[,;]$/.test(signOf(token)) && !isScript)
    return before?.name === 'mn' && after?.name === 'mn' ? text : `${text} `
  const follows = before && !OPENING.test(signOf(before))
  if (token.name === 'mi')
    return follows && /^[a-z]{2}/i.test(text) ? ` ${text}` : inAlphabet(text, token.attribs?.mathvariant)
  const isSpaced = (sign: string): boolean => LOOSE.test(sign) || TIGHT.test(sign)
  if (token.name === 'mo' && /^[a-z]{2}/i.test(text)) return `${follows ? ' ' : ''}${text} `
  return !isScript && follows && isSpaced(signOf(token)) && !isSpaced(signOf(before)) ? ` ${text} ` : text
}

const tidy = (text: string): string =>
  text
    .replace(/ +/g, ' ')
    .replace(/ (?=[),;\]\n\u2003])|(?<=[\n\u2003]) /g, '')
    .replace(/;? ?$/, '')
    .trim()

/** Whether its first bracket is closed by its last. */
function isBracketed(text: string): boolean {
  let depth = 0
  return (
    /^[([].*[)\]]$/.test(text) &&
    [...text].slice(0, -1).every((mark) => {
      depth += Number('(['.includes(mark)) - Number(')]'.includes(mark))
      return depth > 0
    })
  )
}

function grouped(node: MathNode = {}, isScript = false, text = tidy(line(node, isScript))): string {
  const parts = rowOf(node)
  const isWord = parts.length === 1 && TOKEN.test(parts[0]?.name ?? '') && /^[\p{L}\d.,]+$/u.test(text)
  return isWord || ATOM.test(text) || isBracketed(text) ? text : `(${text})`
}

function script(mark: string, node?: MathNode): string {
  const text = node ? tidy(line(node, true)) : ''
  if (mark === '^' && /^([′″‴]+|∘)$/.test(text)) return text.replace('∘', '°')
  return text && mark + grouped(node, true, text)
}

function scripted(node: MathNode): string {
  const [base = {}, ...rest] = elementsOf(node)
  const [lower, upper] = /^m(sup|over)$/.test(node.name ?? '') ? [undefined, rest[0]] : rest
  const mark = /^m(over|under)$/.test(node.name ?? '') ? textOf(rest[0] ?? {}).trim() : ''
  const [, combining, name] = ACCENTS.find(([marks]) => mark.length === 1 && marks.includes(mark)) ?? []
  const under = (): string => tidy(line(base))
  if (/^[⏞⏟]$/.test(mark)) return `(${under()})`
  if (name) {
    const text = under()
    return upper && [...text].length === 1 ? text + combining : ` ${upper ? name : 'underline'}(${text})`
  }
  // A brace's label is a remark, and no index or power.
  if (/[⏞⏟]$/.test(textOf(base).trim())) return `${under()} [${tidy(line(rest[0] ?? {}))}] `
  const [text, scripts] = [grouped(base), script('_', lower) + script('^', upper)]
  return `${LOOSE.test(text) || /^[a-z]{2}/i.test(text) ? ' ' : ''}${text}${scripts}${/[′″‴°]$/.test(scripts) ? '' : ' '}`
}

function multiscripts(node: MathNode): string {
  const [base, ...scripts] = elementsOf(node)
  const split = scripts.findIndex(({ name }) => name === 'mprescripts')
  const side = (nodes: MathNode[]): string => nodes.map((one, index) => script(index % 2 ? '^' : '_', one)).join('')
  if (split < 0) return `${grouped(base)}${side(scripts)} `
  return ` ${side(scripts.slice(split + 1))} ${grouped(base)}${side(scripts.slice(0, split))} `
}

function table(node: MathNode, between: string): string {
  // The halves of an aligned equation are one row.
  const isAligned = node.attribs?.columnalign?.startsWith('right left')
  const cells = (row: MathNode): MathNode[][] =>
    elementsOf(row).flatMap((cell, index, all) =>
      !isAligned ? [[cell]] : index % 2 ? [] : [all.slice(index, index + 2)],
    )
  const cellText = (parts: MathNode[]): string =>
    tidy(line({ name: 'mrow', children: parts.flatMap(elementsOf) })).replace(/,$/, '')
  return elementsOf(node)
    .map((row) =>
      cells(row)
        .map(cellText)
        .join(', ')
        .replace(/(, )+$/, ''),
    )
    .join(between)
}

function read(node: MathNode, before: MathNode | undefined, after: MathNode | undefined, isScript: boolean): string {
  const { name = '', attribs = {} } = node
  if (TOKEN.test(name)) return tokenText(node, before, after, isScript).replace(/\s/g, ' ')
  const parts = elementsOf(node)
  const [first, second] = parts
  const content = { name: 'mrow', children: parts }
  const isClear = (other: MathNode | undefined, bracket: RegExp): boolean =>
    !other || isWideSpace(other) || LOOSE.test(signOf(other)) || bracket.test(signOf(other))
  // Beside a number or a letter, a bare fraction would be read as a part of it.
  const apart = (text: string): string => (isClear(before, OPENING) && isClear(after, CLOSING) ? text : `(${text})`)
  if (name === 'mfrac') {
    const [top, bottom] = [grouped(first, isScript), grouped(second, isScript)]
    if (Number.parseFloat(attribs.linethickness ?? '') === 0)
      return apart(`${top}${signOf(before) === '(' ? ' choose' : ';'} ${bottom}`)
    const isMixed = before?.name === 'mn' && /^\d+$/.test(textOf(before) + top + bottom) && isClear(after, CLOSING)
    return isMixed ? ` ${top}/${bottom}` : apart(`${top}/${bottom}`)
  }
  if (/^m(sub|sup|subsup|under|over|underover)$/.test(name)) return scripted(node)
  if (name === 'mmultiscripts') return multiscripts(node)
  if (name === 'msqrt') return `√${grouped(content, isScript)} `
  if (name === 'mroot') {
    const index = grouped(second, true)
    return /^[34]$/.test(index) ? `${index === '3' ? '∛' : '∜'}${grouped(first)} ` : `(${grouped(first)}^(1/${index}))`
  }
  // It parts two statements, which a plain space would join as a product.
  if (isWideSpace(node)) return '\u2003'
  if (name === 'mspace') return attribs.linebreak === 'newline' ? '; ' : attribs.width?.startsWith('-') ? '' : ' '
  if (name === 'mfenced')
    return `${attribs.open ?? '('}${parts.map((part) => line(part)).join(', ')}${attribs.close ?? ')'}`
  if (name === 'mtable') {
    const rows = table(node, '; ')
    // Cases have no closing brace of their own.
    if (signOf(before) === '{' && signOf(after) !== '}') return `${rows}}`
    return /^[([{|‖∥]$/.test(signOf(before)) || !(before || after) ? rows : `[${rows}]`
  }
  const text = line(content, isScript)
  if (name !== 'menclose') return text
  return /strike|arrow/.test(attribs.notation ?? '') ? ` ~${tidy(text)}~ ` : apart(text)
}

function line(node: MathNode, isScript = false): string {
  const row = rowOf(node)
  return row.map((part, index) => read(part, row[index - 1], row[index + 1], isScript)).join('')
}

/** `between` parts the lines of a formula that is nothing but lines. */
export function mathText(math: MathNode, between = '; '): string {
  const [only, ...others] = rowOf(math)
  return tidy(only?.name === 'mtable' && !others.length ? table(only, between) : line(math))
}
