// The CSS that every engine draws. Each adds its own, and says which values it lacks.
import type { Element } from 'domhandler'
import type { Declaration } from '../../css/parse.ts'
import { closest } from '../../document/parse.ts'
import type { Medium } from '../../document/undrawn.ts'

const SIDE = '(-(top|right|bottom|left|inline|block)(-start|-end)?)?'

const EVERY_ENGINE = [
  // Boxes and their places. A picture has no pages to break.
  `display position top right bottom left inset${SIDE} z-index float clear visibility opacity overflow(-[xy])? box-sizing`,
  `(min-|max-)?(width|height) aspect-ratio (margin|padding)${SIDE} vertical-align contain isolation clip`,
  '(page-)?break-(before|after|inside) orphans widows',
  'flex(-(basis|direction|flow|grow|shrink|wrap))? order (row-|column-)?gap (align|justify|place)-(content|items|self)',
  'grid-(area|auto-(columns|flow|rows)|(column|row)(-start|-end)?|template-(areas|columns|rows))',
  // Paint.
  `border${SIDE}(-(width|style|color))? border(-(top|bottom)-(left|right))?-radius corner(-.*)?-shape outline(-.*)?`,
  '(-webkit-)?background(-(blend-mode|clip|color|image|origin|position|repeat|size))? box-shadow mix-blend-mode',
  '(-webkit-)?(backdrop-)?filter (-webkit-)?mask(-(image|position|repeat|size))? clip-(path|rule)',
  'transform(-origin)? translate rotate scale object-(fit|position) image-rendering',
  // Text.
  'color direction font(-(family|size|style|weight|stretch|optical-sizing|kerning|(feature|variation)-settings|synthesis.*|variant.*))? line-height tab-size',
  '(letter|word)-spacing white-space word-(break|wrap) overflow-wrap (-webkit-)?line-clamp -webkit-box-orient',
  'text-(align|decoration(-(color|line|skip-ink|style|thickness))?|indent|overflow|shadow|transform|underline-offset|wrap)',
  '-webkit-text-(fill-color|stroke.*) list-style(-.*)?',
  // What an <svg> hands down to its shapes.
  'fill(-.*)? stroke(-.*)? paint-order text-anchor shape-rendering',
]

/** We rebuild the tables and controls of ordinary HTML for the engines. */
const REBUILT =
  /^(border-(collapse|spacing)|table-layout|caption-side|(-webkit-)?appearance|accent-color|field-sizing)$/

/** Our fonts have no small capitals, and only Takumi's pictures make them. */
export const asksForSmallCaps = ([name, value]: Declaration): boolean =>
  name.startsWith('font-variant') && value.includes('caps')

export const isOrdinaryHtml = (element: Element): boolean =>
  'data-a2ui-plain' in
  (closest(element, ({ attribs }) => 'data-a2ui-plain' in attribs || 'data-a2ui-id' in attribs)?.attribs ?? {})

interface Abilities {
  name: string
  /** Patterns for the properties that it draws and another engine does not, with spaces between. */
  properties?: string
  /** Whether it would pass over this value, or draw it wrongly, in silence. */
  lacks(declaration: Declaration, element: Element): boolean
}

export function engineMedium({ name, properties, lacks }: Abilities): Medium {
  const known = new RegExp(`^(${[...EVERY_ENGINE, properties ?? []].flat().join(' ').replaceAll(' ', '|')})$`)
  const inSvg = ({ parent }: Element): boolean =>
    Boolean(parent && closest(parent as Element, (one) => one.name === 'svg'))
  return {
    name,
    draws: (declaration, element) =>
      known.test(declaration[0]) ? !lacks(declaration, element) : REBUILT.test(declaration[0]) || inSvg(element),
  }
}
