import type { PdfRenderer } from 'takumi-pdf/no-init'
import { clip } from '../../shared/diagnostics.ts'
import { kebabCase, styleKey } from '../../shared/strings.ts'
import { declarationsOf } from '../../view/rule-matching.ts'
import type { PdfNeeds } from '../needs.ts'
import { reportRefusedCss } from '../picture/css-warnings.ts'
import type { PdfNode } from './nodes.ts'

/** A PDF has no way to blur. */
const BLURS = /^(backdrop-filter:(?!none)|filter:.*(blur|drop-shadow)\()/

/** Everyday CSS that Takumi cannot read, with what comes closest on paper. */
const adapted = (css: string): string =>
  css
    .replace(/min\(100%, ?([\d.]+px)\)/g, '$1')
    .replaceAll('letter-spacing:normal', 'letter-spacing:0')
    .replace('flex:1 1 0;max-width:max-content', 'flex:0 1 auto')
    .replace(/(\.a2ui-table tr\{)display:contents/, '$1')

/**
 * Takumi fails on an inline value that it cannot read, and skips one in a stylesheet in silence. So each declaration
 * is tried alone, and those that it refuses are taken out with a warning. Returns what is left of the stylesheet.
 */
export async function dropRefusedCss(
  job: PdfNeeds,
  renderer: PdfRenderer,
  root: PdfNode,
  css: string,
): Promise<string> {
  const verdicts = new Map<string, boolean>()

  async function accepts(name: string, value: string): Promise<boolean> {
    if (name.startsWith('--') || /^(inherit|initial|unset)$/.test(value)) return true
    const declaration = `${name}:${value}`
    const known = verdicts.get(declaration)
    if (known !== undefined) return known
    const trial: PdfNode = { type: 'container', style: { [styleKey(name)]: value } }
    const accepted =
      !BLURS.test(declaration) &&
      (await renderer.measure(trial).then(
        () => true,
        () => false,
      ))
    verdicts.set(declaration, accepted)
    if (!accepted)
      reportRefusedCss(job, { reason: `it is drawn without \`${name}: ${clip(value, 80)}\`.`, value }, 'A PDF')
    return accepted
  }

  async function visit(node: PdfNode): Promise<void> {
    const style = (node.style ?? {}) as Record<string, unknown>
    for (const [name, value] of Object.entries(style)) {
      if (typeof value !== 'string') continue
      const used = adapted(`${kebabCase(name)}:${value}`).slice(kebabCase(name).length + 1)
      if (await accepts(kebabCase(name), used)) style[name] = used
      else delete style[name]
    }
    if (node.type === 'container') for (const child of node.children ?? []) await visit(child)
  }
  await visit(root)

  // Every second part is the inside of a rule.
  const parts = adapted(css).split(/(?<=\{)([^{}]*)(?=\})/)
  for (let index = 1; index < parts.length; index += 2) {
    let kept = ''
    for (const [name, value] of declarationsOf(parts[index] as string))
      if (await accepts(name, value.replace(/\s*!important$/, ''))) kept += `${name}:${value};`
    parts[index] = kept
  }
  return parts.join('')
}
