import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { classesOf } from '../css/match.ts'

/**
 * KaTeX writes a formula twice: as hidden MathML, and as spans that only a browser places rightly, with a denominator
 * before its numerator. This leaves the MathML.
 */
export function keepMathML(element: Element): void {
  const math = classesOf(element).includes('katex') && DomUtils.findOne(({ name }) => name === 'math', element.children)
  if (!math) return
  DomUtils.removeElement(math)
  element.children = []
  DomUtils.appendChild(element, math)
}
