// The controls that show text, sized as Chromium sizes them in our font.
import { type Child, childrenOf, type Element } from '../tree.ts'
import {
  attributeOf,
  becomeBox,
  box,
  has,
  isElement,
  isUnpainted,
  numberOf,
  type Place,
  type Style,
  stackContent,
  styleOf,
  takeStyle,
} from './element.ts'

const TEXT_TYPES = /^(text|email|search|url|tel|password|number)$/
const CHEVRON = 'M3.5 5.5 8 10l4.5-4.5'
const CALENDAR = 'M3 4h10v10H3zM3 5.5h10M5 2v2M11 2v2'
const CLOCK = 'M8 2.5a5.5 5.5 0 1 0 .01 0zM8 5v3.5l2 1'
const EMPTY_DATES: Record<string, string> = {
  date: 'mm/dd/yyyy',
  time: '--:-- --',
  'datetime-local': 'mm/dd/yyyy, --:-- --',
  month: '--------- ----',
  week: 'Week --, ----',
}

function icon(d: string, size: string): Element {
  const path = { type: 'path', props: { d, fill: 'none', stroke: 'currentColor', 'stroke-width': 1.8 } }
  return {
    type: 'svg',
    props: { viewBox: '0 0 16 16', style: { width: size, height: size, flexShrink: '0' }, children: path },
  }
}

/** One line of text, with an icon at its end. */
function becomeLine(element: Element, text: Child[], end: Element[]): void {
  const line = box({ flexGrow: '1', minWidth: '0', whiteSpace: 'pre' }, text)
  becomeBox(element, {}, [box({ display: 'flex', alignItems: 'center' }, [line, ...end])])
  stackContent(element, 'center')
}

const optionsOf = (element: Element): Element[] =>
  childrenOf(element)
    .filter(isElement)
    .flatMap((child) => (child.type === 'option' ? child : optionsOf(child)))

function drawSelect(element: Element): void {
  const options = optionsOf(element)
  const labelOf = (option: Element): string => attributeOf(option, 'label') ?? childrenOf(option).join('').trim()
  const chosen =
    options.findLast((option) => has(option, 'selected')) ?? options.find((option) => !has(option, 'disabled'))
  // It is as wide as its longest option.
  const longest = options.map(labelOf).toSorted((a, b) => b.length - a.length)[0] ?? ''
  const sizer = box({ height: '0', visibility: 'hidden' }, [longest])
  const painted = !isUnpainted(element)
  const shown = box({ paddingLeft: painted ? '2px' : '0' }, [(chosen && labelOf(chosen)) || '\u00A0'])
  becomeLine(element, [sizer, shown], painted ? [icon(CHEVRON, '16px')] : [])
  if (painted) styleOf(element).lineHeight = 'normal'
}

function drawTextarea(element: Element): void {
  const text = childrenOf(element).join('').replace(/^\n/, '') || attributeOf(element, 'value')
  const rows = Math.max(1, Math.min(200, numberOf(element, 'rows', 2)))
  // Empty lines give the box its height, whatever the line height is.
  const spacer = box(
    { whiteSpace: 'pre', width: `${numberOf(element, 'cols', 20) * 0.64 + 0.95}em`, maxWidth: '100%' },
    [Array.from({ length: rows }, () => '\u00A0').join('\n')],
  )
  const shown = box({
    position: 'absolute',
    top: '0',
    left: '0',
    width: '100%',
    whiteSpace: 'pre-wrap',
    ...(!text && { color: attributeOf(element, 'data-placeholder-color') ?? '#757575' }),
  })
  shown.props.children = text || attributeOf(element, 'placeholder') || '\u00A0'
  const fitsText = styleOf(element).fieldSizing === 'content'
  if (fitsText) takeStyle(shown, /^(position|top|left)$/)
  becomeBox(element, {}, fitsText ? [shown] : [box({ position: 'relative' }, [spacer, shown])])
  takeStyle(element, /^overflow[XY]?$/)
  styleOf(element).overflow = 'hidden'
}

/** A button centres its content in its height, though it is no flex box. */
function centreButton(element: Element): void {
  const style = styleOf(element)
  style.display ??= 'inline-block'
  // A PDF drops the link of a box that lies in a line of text.
  if (has(element, 'data-a2ui-href') && style.display.startsWith('inline')) {
    style.display = style.display.replace(/^inline-?/, '') || 'block'
    style.width ??= 'fit-content'
  }
  if (/flex|grid|contents/.test(style.display)) return
  element.props.children = [box({}, childrenOf(element))]
  stackContent(element, 'center')
}

export const naturalWidth = (input: Element): string => `${numberOf(input, 'size', 20) * 0.64 + 3.2}em`

function isStretched(own: Style, { display = '', flexDirection = '', justifyItems, alignItems }: Style): boolean {
  const fills = (...places: (string | undefined)[]): boolean =>
    /^(normal|stretch)$/.test(places.find((place) => place && place !== 'auto') ?? 'normal')
  if (display.includes('grid')) return fills(own.justifySelf, justifyItems)
  return display.includes('flex') && flexDirection.startsWith('column') && fills(own.alignSelf, alignItems)
}

export function drawField(element: Element, { parent }: Place): void {
  const type = element.type === 'input' ? (attributeOf(element, 'type')?.toLowerCase() ?? 'text') : ''
  // A control does not fill its line as other blocks do, but a grid or a flex column stretches it.
  const stretches = parent !== undefined && isStretched(styleOf(element), styleOf(parent))
  const isLine = /^(button|select)$/.test(element.type) || Object.hasOwn(EMPTY_DATES, type)
  if (isLine && !stretches && styleOf(element).display === 'block') styleOf(element).width ??= 'fit-content'
  // A field whose width is a share does not keep its column wide.
  if (type && styleOf(element).width?.endsWith('%')) styleOf(element).minWidth ??= '0px'
  if (element.type === 'textarea') drawTextarea(element)
  else if (element.type === 'button') centreButton(element)
  else if (element.type === 'select' && !has(element, 'multiple') && numberOf(element, 'size', 1) <= 1)
    drawSelect(element)
  else if (Object.hasOwn(EMPTY_DATES, type)) {
    const value = attributeOf(element, 'value')
      ?.replace(/^(\d+)-(\d\d)-(\d\d)/, '$2/$3/$1')
      .replace('T', ', ')
    const text = box({ padding: '0 2.6em 0 0' }, [value || (EMPTY_DATES[type] as string)])
    becomeLine(element, [text], [icon(type === 'time' ? CLOCK : CALENDAR, '1em')])
  } else if (TEXT_TYPES.test(type) && parent && !stretches) styleOf(element).width ??= naturalWidth(element)
}
