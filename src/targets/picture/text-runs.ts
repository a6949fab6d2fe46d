// Follows the font properties down a tree, and gathers the text that is set in each style.
import { type FontStyle, variationsIn } from '../../css/fonts.ts'
import { childrenOf, type Element, everyElement } from './tree.ts'

interface Owner {
  componentId: string
  /** Only a plain view's is known. */
  name?: string
}

export interface TextRun {
  style: FontStyle
  text: string
  /** Whether any of it is inside an <svg>. */
  isInSvg?: boolean
  /** The first component that shows text in this style. */
  owner?: Owner
  /** The elements at which the style starts. An <svg> is drawn as a file that inherits nothing, so it needs the size too. */
  starts: [Element, size?: number][]
}

/** The font properties that an element has set or inherited, as they were written. */
type Written = Record<(typeof PROPERTIES)[number], string>

const PROPERTIES = ['fontFamily', 'fontStyle', 'fontStretch', 'fontOpticalSizing', 'fontVariationSettings'] as const

const INITIAL: Written = {
  fontFamily: 'sans-serif',
  fontStyle: 'normal',
  fontStretch: 'normal',
  fontOpticalSizing: 'auto',
  fontVariationSettings: 'normal',
}

/** What a browser gives the tags that our reset leaves alone. */
const TAG_STYLES: Record<string, Record<string, string>> = {
  b: { fontWeight: 'bolder' },
  i: { fontStyle: 'italic' },
  kbd: { fontFamily: 'monospace' },
}

/** An engine has fonts of its own in mind for these. */
const ALWAYS_TOLD = /^(h[1-6]|strong|em|code|pre|select)$/

const SVG_ATTRIBUTES = Object.entries({
  'font-family': 'fontFamily',
  'font-size': 'fontSize',
  'font-style': 'fontStyle',
  'font-weight': 'fontWeight',
})

const STRETCHES: Record<string, number> = {
  'ultra-condensed': 50,
  'extra-condensed': 62.5,
  condensed: 75,
  'semi-condensed': 87.5,
  'semi-expanded': 112.5,
  expanded: 125,
  'extra-expanded': 150,
  'ultra-expanded': 200,
}

function weightOf(value: string | undefined, outer: number): number {
  if (value === 'bolder') return outer < 350 ? 400 : outer < 550 ? 700 : 900
  if (value === 'lighter') return outer < 550 ? 100 : outer < 750 ? 400 : 700
  return value === 'bold' ? 700 : value === 'normal' || value === 'initial' ? 400 : Number(value) || outer
}

function sizeOf(value: string | undefined, outer: number): number {
  const [, amount, unit = 'px'] = /^([\d.]+)(px|em|rem|%)?$/.exec(value ?? '') ?? []
  return amount ? Number(amount) * ({ em: outer, rem: 16, '%': outer / 100 }[unit] ?? 1) : outer
}

/** The font properties that an element sets itself, if it sets any. */
function ownFont({ type, props }: Element): Record<string, string | undefined> | undefined {
  let own = TAG_STYLES[type] ?? (ALWAYS_TOLD.test(type) ? {} : undefined)
  for (const [attribute, name] of SVG_ATTRIBUTES) if (props[attribute]) own = { ...own, [name]: `${props[attribute]}` }
  for (const name in props.style) if (name.startsWith('font')) return { ...own, ...props.style }
  return own
}

export function textRuns(root: Element): TextRun[] {
  const runs = new Map<string, TextRun>()

  function runFor(written: Written, weight: number, size: number): TextRun {
    const key = `${weight} ${size} ${Object.values(written).join('|')}`
    const run = runs.get(key) ?? {
      style: {
        families: written.fontFamily,
        weight,
        italic: /^(italic|oblique)/.test(written.fontStyle),
        stretch: STRETCHES[written.fontStretch] ?? (Number.parseFloat(written.fontStretch) || 100),
        opticalSize: written.fontOpticalSizing === 'none' ? undefined : size,
        variations: variationsIn(written.fontVariationSettings),
      },
      text: '',
      starts: [],
    }
    runs.set(key, run)
    return run
  }

  function visit(element: Element, outer: { written: Written; size: number; run?: TextRun }, outerOwner?: Owner): void {
    const { type, props } = element
    if (props.style?.display === 'none') return
    const own = ownFont(element)
    let { written, size, run } = outer
    const isLettered = type === 'svg' && everyElement(element).some((inner) => inner.type === 'text')
    if (own || isLettered || !run) {
      written = { ...written }
      for (const name of PROPERTIES) {
        const value = own?.[name] ?? 'inherit'
        if (!/^(inherit|unset|revert(-layer)?)$/.test(value))
          written[name] = value === 'initial' ? INITIAL[name] : value
      }
      size = sizeOf(own?.fontSize, size)
      run = runFor(written, weightOf(own?.fontWeight, run?.style.weight ?? 400), size)
      run.starts.push([element, isLettered ? size : undefined])
    }
    const { 'data-a2ui-id': componentId, 'data-a2ui-plain': name } = props as Record<string, string | undefined>
    const owner = componentId === undefined ? outerOwner : { componentId, name }
    for (const child of type === 'input' ? [`${props.value || props.placeholder || ''}`] : childrenOf(element)) {
      if (typeof child !== 'string') visit(child, { written, size, run }, owner)
      else {
        run.text += child
        run.isInSvg ||= type === 'text' || type === 'tspan'
        if (!run.owner && child.trim()) run.owner = owner
      }
    }
  }

  visit(root, { written: INITIAL, size: 16 })
  // In an SVG, a PDF takes a character that a font lacks from the first font that has it, so these runs' fonts lead.
  return [...runs.values()].sort((one, other) => Number(other.isInSvg ?? 0) - Number(one.isInSvg ?? 0))
}
