import type { NodeInput } from 'takumi-pdf/no-init'
import { safeLink } from '../../shared/safe-urls.ts'
import type { Scene } from '../picture/engine.ts'
import { type TakumiNode, toNodes } from '../picture/takumi/nodes.ts'
import { childrenOf, type Element } from '../picture/tree.ts'
import { boxLinkedWords } from './links.ts'
import { emojiNode, FIRST_MISSING_GLYPH, withBreaks } from './text.ts'

export type PdfNode = Extract<NodeInput, { type: 'container' | 'text' | 'image' }>

const INLINE = /^(a|abbr|b|br|cite|code|del|em|i|ins|kbd|label|mark|q|s|small|span|strong|sub|sup|time|u)$/
const DISPLAYS: Record<string, string> = {
  button: 'inline-block',
  img: 'inline-block',
  svg: 'inline-block',
  li: 'list-item',
  table: 'table',
  caption: 'table-caption',
  thead: 'table-header-group',
  tbody: 'table-row-group',
  tfoot: 'table-footer-group',
  tr: 'table-row',
  td: 'table-cell',
  th: 'table-cell',
}

/** A PDF has real tables, and links. */
function forPaper(node: TakumiNode, element: Element): TakumiNode {
  const { type, props } = element
  const address = type === 'a' ? props.href : props['data-a2ui-href']
  const href = address ? safeLink(String(address)) : undefined
  if (href) Object.assign(node, { tagName: 'a', attributes: { ...node.attributes, href } })
  node.preset = { ...node.preset, display: DISPLAYS[type] ?? (INLINE.test(type) ? 'inline' : 'block') }
  if (node.type === 'container' && node.children) node.children = boxLinkedWords(node.children, element)
  if (node.type !== 'container' || type === 'li' || typeof childrenOf(element)[0] !== 'string') return node
  // A long table needs far less memory when each cell is one node.
  const { children = [], ...own } = node
  const [only] = children
  return children.length === 1 && only?.type === 'text' ? { ...own, type: 'text', text: only.text } : node
}

export function toNode(scene: Pick<Scene, 'root' | 'emoji'>): PdfNode {
  const { root } = toNodes(scene, { text: withBreaks, emoji: emojiNode, finish: forPaper })
  const children = Object.keys(scene.emoji).length ? [FIRST_MISSING_GLYPH, root] : [root]
  return { type: 'container', style: { display: 'block', width: '100%' }, children } as PdfNode
}
