// Browsers paint form controls themselves. These are boxes and shapes with the sizes and colours of Chromium's.
import type { Element } from '../tree.ts'
import { attributeOf, becomeBox, box, has, isUnpainted, numberOf, type Style, styleOf, takeStyle } from './element.ts'

const BLUE = '#0075ff'
const GREY = '#767676'
const FRAME = /^(border|background|padding|boxShadow)/
const TRACK = { backgroundColor: '#efefef', border: '1px solid #b2b2b2', borderRadius: '4px' }
const shape = (type: string, props: Element['props']): Element => ({ type, props })

function accentOf(element: Element): string {
  const { accentColor = 'auto' } = styleOf(element)
  if (has(element, 'disabled')) return '#d1d1d1'
  return accentColor === 'auto' ? BLUE : accentColor
}

function shareOf(element: Element, min: number, max: number, otherwise: number): number {
  return max > min ? Math.max(0, Math.min(1, (numberOf(element, 'value', otherwise) - min) / (max - min))) : 0
}

function drawToggle(element: Element, round: boolean): void {
  const [checked, accent] = [has(element, 'checked'), accentOf(element)]
  const stroke = checked || has(element, 'disabled') ? accent : GREY
  const fill = checked && !round ? accent : '#fff'
  const outline = shape('rect', { x: 0.5, y: 0.5, width: 12, height: 12, rx: round ? 6 : 2, fill, stroke })
  const mark = round
    ? shape('circle', { cx: 6.5, cy: 6.5, r: 3.9, fill: accent })
    : shape('path', { d: 'M2.6 6.5l2.6 2.6 5.2-6.5', fill: 'none', stroke: '#fff', 'stroke-width': 2.1 })
  const style = { position: 'absolute', left: '0', top: '0', width: '100%', height: '100%' }
  const drawing = shape('svg', { viewBox: '0 0 13 13', style, children: checked ? [outline, mark] : [outline] })
  takeStyle(element, FRAME)
  becomeBox(element, { width: '13px', height: '13px', flexShrink: '0' }, [drawing])
  sitOnBaseline(element)
  contain(element)
}

/** A control's own edge rests on the baseline, where a box's margin would. */
function sitOnBaseline(element: Element): void {
  const style = styleOf(element)
  if (Number.parseFloat(style.marginBottom ?? '') > 0) style.verticalAlign ??= `-${style.marginBottom}`
}

/** The parts of a control are placed against it, and so give it no baseline of their own. */
function contain(element: Element): void {
  const style = styleOf(element)
  if (!style.position || style.position === 'static') style.position = 'relative'
}

const part = (style: Style, children: Element[] = []): Element => box({ position: 'absolute', ...style }, children)

function bar(share: number, backgroundColor: string, place: Style): Element[] {
  return [
    part({ ...place, ...TRACK, left: '0', width: '100%' }),
    part({ ...place, left: '0', width: `${100 * share}%`, borderRadius: '4px', backgroundColor }),
  ]
}

function drawRange(element: Element): void {
  const [min, max] = [numberOf(element, 'min', 0), numberOf(element, 'max', 100)]
  const [share, backgroundColor] = [shareOf(element, min, max, (min + max) / 2), accentOf(element)]
  const thumb = part({
    ...{ top: '50%', marginTop: '-8px', left: `${100 * share}%`, marginLeft: `${-16 * share}px` },
    ...{ width: '16px', height: '16px', borderRadius: '8px', backgroundColor },
  })
  const track = isUnpainted(element)
    ? []
    : bar(share, backgroundColor, { top: '50%', marginTop: '-4px', height: '8px' })
  if (track.length) takeStyle(element, FRAME)
  becomeBox(element, { width: '129px', height: '16px' }, [...track, thumb])
  sitOnBaseline(element)
  contain(element)
}

/** Green in the range that holds the optimum, amber next to it and red beyond. */
function meterColor(element: Element, min: number, max: number): string {
  const [low, high] = [numberOf(element, 'low', min), numberOf(element, 'high', max)]
  const rangeOf = (value: number): number => Number(value >= low) + Number(value > high)
  const value = Math.max(min, Math.min(max, numberOf(element, 'value', 0)))
  const distance = Math.abs(rangeOf(value) - rangeOf(numberOf(element, 'optimum', (min + max) / 2)))
  return ['#107c10', '#ffb900', '#d83b01'][distance] as string
}

function drawGauge(element: Element): void {
  const meter = element.type === 'meter'
  const [min, max] = [meter ? numberOf(element, 'min', 0) : 0, numberOf(element, 'max', 1)]
  const color = meter ? meterColor(element, min, max) : accentOf(element)
  const parts = bar(shareOf(element, min, max, 0), color, { top: '25%', height: '50%' })
  becomeBox(element, { width: meter ? '5em' : '10em', height: '1em', verticalAlign: '-0.2em' }, parts)
  contain(element)
}

function drawInput(element: Element): void {
  const [type, value] = [attributeOf(element, 'type')?.toLowerCase() ?? 'text', attributeOf(element, 'value')]
  const toggle = type === 'checkbox' || type === 'radio'
  if (toggle && isUnpainted(element)) becomeBox(element, {})
  else if (toggle) drawToggle(element, type === 'radio')
  else if (type === 'range') drawRange(element)
  else if (type === 'color') {
    const backgroundColor = /^#[\da-f]{6}$/i.test(value ?? '') ? (value as string) : '#000'
    const swatch = box({ height: '100%', border: `1px solid ${GREY}`, backgroundColor })
    becomeBox(element, { width: '50px', height: '27px', verticalAlign: '-6px' }, [swatch])
    styleOf(element).padding = '5px 4px'
  } else if (type === 'file') {
    const look = { padding: '1px 6px', border: `1px solid ${GREY}`, borderRadius: '2px', backgroundColor: '#efefef' }
    becomeBox(element, {}, [
      box({ display: 'inline-block', color: '#000', ...look }, ['Choose File']),
      ' No file chosen',
    ])
  }
}

export function drawControl(element: Element): void {
  if (element.type === 'input') drawInput(element)
  else if (element.type === 'progress' || element.type === 'meter') drawGauge(element)
}
