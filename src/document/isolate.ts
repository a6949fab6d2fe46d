import { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { type ComponentChildren, h } from 'preact'
import type { Declaration } from '../css/parse.ts'
import { declarationsOf, styleOf, styleText } from './styles.ts'

const INHERITED = /^(color|font-(family|size|style|weight)|line-height|letter-spacing|text-(align|transform))$/

function inheritedBy({ parent }: Element): Declaration[] {
  if (!(parent instanceof Element)) return []
  return [
    ...inheritedBy(parent),
    ...declarationsOf(parent).filter(([name, value]) => INHERITED.test(name) && value !== 'inherit'),
  ]
}

/** A height that is a share of the parent's would be nothing without that parent. */
function heightOf(element: Element): string {
  const { height = element.attribs.height?.replace(/^[\d.]+$/, '$&px') ?? 'auto' } = styleOf(element)
  if (!height.endsWith('%')) return height
  const whole = element.parent instanceof Element ? heightOf(element.parent) : ''
  return whole.endsWith('px') ? `${(Number.parseFloat(whole) * Number.parseFloat(height)) / 100}px` : 'auto'
}

/** A part of the view of a `type`, to draw alone. It has the styles that it has now, and no stylesheet matches it again. */
export function isolate(element: Element, type: string, width: number): ComponentChildren {
  const copy = element.cloneNode(true)
  const originals = DomUtils.findAll(() => true, [element])
  for (const [index, { attribs }] of DomUtils.findAll(() => true, [copy]).entries()) {
    for (const name of Object.keys(attribs)) if (/^(class|data-a2ui-.*)$/.test(name)) delete attribs[name]
    attribs.style = styleText(declarationsOf(originals[index] as Element))
  }
  copy.attribs.style = `${copy.attribs.style};margin:0;position:relative;top:0;left:0;height:${heightOf(element)}`
  const style = `${styleText(inheritedBy(element))};display:flex;flex-direction:column;width:${width}px`
  const frame = new Element('div', { 'data-a2ui-plain': type, style }, [copy])
  // The parser would take all that follows `<title/>` for that title's text.
  const markup = DomUtils.getOuterHTML(frame, { encodeEntities: 'utf8', selfClosingTags: false })
  return h('div', { dangerouslySetInnerHTML: { __html: markup } })
}
