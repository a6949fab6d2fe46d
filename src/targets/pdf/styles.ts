import type { PdfRenderer } from 'takumi-pdf/no-init'
import { longhands } from '../../css/longhands.ts'
import type { Declaration } from '../../css/parse.ts'
import type { StyledDocument } from '../../document/index.ts'
import { styleText } from '../../document/styles.ts'
import { clip } from '../../shared/diagnostics.ts'
import { kebabCase, styleKey } from '../../shared/strings.ts'
import type { PdfNode } from './nodes.ts'

type Style = Record<string, unknown>

/** Everyday CSS that Takumi cannot read, with what comes closest on paper. */
function forPaper(style: Style, rtl: boolean): Declaration[] {
  const sharesByContent = style.maxWidth === 'max-content' && style.flex === '1 1 0'
  return Object.entries(style).flatMap(([key, given]): Declaration[] => {
    const [name, value] = [kebabCase(key), String(given)]
    if (sharesByContent && key === 'flex') return [[name, '0 1 auto']]
    if (key === 'maxWidth' && value === 'max-content') return []
    return /-(inline|block)\b/.test(name)
      ? longhands(name, value, rtl)
      : [[name, value.replace(/min\(100%, ?([\d.]+px)\)/g, '$1')]]
  })
}

/**
 * Gives the nodes a class for each distinct style, and returns the stylesheet: a long table's inline styles would fill
 * the engine's memory. Takumi skips in silence what it cannot read there, so each declaration is first tried alone.
 */
export async function gatherStyles(
  renderer: PdfRenderer,
  root: PdfNode,
  refused: StyledDocument['refused'],
): Promise<string> {
  const verdicts = new Map<string, boolean>()
  const classes = new Map<string, string>()
  let css = ''

  async function accepts([name, value]: Declaration): Promise<boolean> {
    const text = `${name}: ${value}`
    if (!verdicts.has(text)) {
      const trial: PdfNode = { type: 'container', style: { [styleKey(name)]: value } }
      const accepted =
        /^(inherit|initial|unset)$/.test(value) || (await renderer.measure(trial).then(Boolean, () => false))
      verdicts.set(text, accepted)
      if (!accepted) refused({ reason: `it is drawn without \`${clip(text, 100)}\`.`, value })
    }
    return Boolean(verdicts.get(text))
  }

  async function visit(node: PdfNode, outerRtl: boolean): Promise<void> {
    const style = node.style as Style | undefined
    const direction = style?.direction ?? node.dir
    const rtl = direction ? direction === 'rtl' : outerRtl
    // Only the nodes of elements have a tag. The others have styles of ours, in Takumi's own form.
    if (style && node.tagName) {
      const key = `${rtl}${JSON.stringify(style)}`
      if (!classes.has(key)) {
        const kept: Declaration[] = []
        for (const declaration of forPaper(style, rtl)) if (await accepts(declaration)) kept.push(declaration)
        classes.set(key, `s${classes.size}`)
        css += `.${classes.get(key)}{${styleText(kept)}}`
      }
      Object.assign(node, { style: undefined, className: classes.get(key) })
    }
    if (node.type === 'container') for (const child of node.children ?? []) await visit(child, rtl)
  }

  await visit(root, false)
  return css
}
