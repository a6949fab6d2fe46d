import { escapeUTF8 } from 'entities/escape'
import { kebabCase } from '../../../shared/strings.ts'
import { type Child, childrenOf, type Element } from '../tree.ts'

/** Of an <svg>'s own style, these reach its shapes. Takumi applies the rest to its box. */
const INHERITED = /^(fill|stroke|font|text|paintOrder)/

/** Takumi draws an <svg> as a file of its own, which sees only `currentColor` of the page. */
export function svgSource(svg: Element): string {
  function write(child: Child): string {
    if (typeof child === 'string') return escapeUTF8(child)
    const { children: _, className: _class, style = {}, ...given } = child.props
    const css = Object.entries(style)
      .filter(([name]) => child !== svg || INHERITED.test(name))
      .map(([name, value]) => `${kebabCase(name)}:${value}`)
    const attributes = Object.entries({
      ...given,
      style: css.join(';'),
      xmlns: child === svg ? 'http://www.w3.org/2000/svg' : '',
    })
      .map(([name, value]) => [name, String(value)] as const)
      .filter(([name, value]) => /^[a-z][\w-]*$/i.test(name) && value !== '')
      // Only vetted data and the drawing's own parts may be named, never a file.
      .filter(([name, value]) => name !== 'href' || /^(#|data:)/.test(value))
      .map(([name, value]) => ` ${name}="${escapeUTF8(value)}"`)
    return `<${child.type}${attributes.join('')}>${childrenOf(child).map(write).join('')}</${child.type}>`
  }
  return write(svg)
}
