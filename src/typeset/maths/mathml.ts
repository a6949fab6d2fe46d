// MathJax's tree as plain MathML, for screen readers and for the linear form.
import type { MmlNode, TextNode } from '@mathjax/src/js/core/MmlTree/MmlNode.js'
import type { MathNode } from '../../shared/math-text.ts'

/** Those that bear on the meaning. */
const KEPT = ['accent', 'columnalign', 'display', 'linebreak', 'linethickness', 'mathvariant', 'notation', 'width']

/** `checkDepth` is told each element's depth. */
export function toMathml(node: MmlNode, checkDepth: (depth: number) => void, depth = 0): MathNode {
  if (node.kind === 'text') return { data: (node as TextNode).getText() }
  checkDepth(depth)
  const children = node.childNodes
    .flatMap((child) => (child.isInferred ? child.childNodes : child))
    .map((child) => toMathml(child, checkDepth, depth + 1))
  const attribs: Record<string, string> = {}
  for (const name of KEPT) {
    const value = node.attributes.getExplicit(name)
    if (value !== undefined) attribs[name] = String(value)
  }
  // MathJax has alphabets of its own, whose names start with a dash.
  if (attribs.mathvariant?.startsWith('-'))
    attribs.mathvariant = attribs.mathvariant.includes('calligraphic') ? 'script' : 'normal'
  return { name: /^m[a-z]+$|^none$/.test(node.kind) ? node.kind : 'mrow', attribs, children }
}
