import type { Node } from '@takumi-rs/core'
import type { Scene } from '../engine.ts'
import { type Child, childrenOf, type Element } from '../tree.ts'
import { imageNode } from './image.ts'
import { leftToRight } from './isolate.ts'
import { svgSource } from './svg-source.ts'

type Style = NonNullable<Node['style']>

const BLOCK = /^(div|p|h[1-6]|ul|ol|pre|blockquote|hr|figure|figcaption|fieldset|legend|form|section|table)$/
/** Takumi has no styles for tags. These are the ones that our stylesheet leaves to the browser. */
const PRESETS: Record<string, Style> = {
  li: { display: 'list-item' },
  br: { whiteSpace: 'pre' },
}
const EMOJI: Style = { display: 'inline-block', width: '1em', height: '1em', verticalAlign: '-0.125em' }

/** Those that lists, tables and a PDF's tags read. */
const READ_ATTRIBUTES = /^(alt|start|reversed|value|colspan|rowspan|scope|dir)$/

const BENGALI_JOINED_RA = '\u09CD\u09B0'

const sizeOf = (value: unknown): number | undefined => Number(String(value).replace(/px$/, '')) || undefined

export interface Nodes {
  root: Node
  /** The element that each node was made from. */
  sources: Map<Node, Element>
}

export type TakumiNode = Node

/** What differs between a picture and a PDF. */
interface Output {
  text(text: string): Node[]
  emoji(text: string, src: string): Node
  /** Has the last word on each element's node. */
  finish?(node: Node, element: Element): Node
}

const PICTURE: Output = {
  text: (text) => [{ type: 'text', text }],
  emoji: (_, src) => ({ type: 'image', src, style: EMOJI }),
}

/** Takumi leaves a Bengali ra unjoined to the consonant before it, unless forms below the base are asked for. */
const styleFor = (element: Element): Node['style'] =>
  childrenOf(element).some((child) => typeof child === 'string' && child.includes(BENGALI_JOINED_RA))
    ? { fontFeatureSettings: '"blwf" 1', ...element.props.style }
    : element.props.style

export function toNodes({ root, emoji }: Pick<Scene, 'root' | 'emoji'>, output = PICTURE): Nodes {
  const sources = new Map<Node, Element>()
  const graphemes = Object.keys(emoji).sort((a, b) => b.length - a.length)
  const anyEmoji = graphemes.length ? new RegExp(`(${graphemes.join('|').replaceAll('*', '\\*')})`) : undefined

  function fromChild(child: Child, mirrored: boolean): Node | Node[] {
    if (typeof child !== 'string') return fromElement(child, mirrored)
    return (anyEmoji ? child.split(anyEmoji) : [child]).flatMap((text, index) =>
      index % 2 ? output.emoji(text, emoji[text] as string) : text ? output.text(text) : [],
    )
  }

  function contentOf(element: Element, mirrored: boolean): Node {
    const { type, props } = element
    if (type === 'br') return { type: 'text', text: '\n' }
    if (type === 'svg')
      return {
        type: 'image',
        src: svgSource(element),
        width: sizeOf(props.width),
        height: sizeOf(props.height),
      }
    if (type === 'img' && props.ownSize) return imageNode(element)
    // Takumi draws no text in an <input>.
    const content = type === 'input' ? [String(props.value || props.placeholder || '\u00A0')] : childrenOf(element)
    const direction = props.style?.direction ?? props.dir
    const children = content.flatMap((child) => fromChild(child, direction ? direction === 'rtl' : mirrored))
    return {
      type: 'container',
      children: mirrored && type === 'span' && props.dir === 'ltr' ? leftToRight(children) : children,
    }
  }

  function fromElement(element: Element, mirrored: boolean): Node {
    const { dir } = element.props
    const attributes = Object.entries(element.props).filter(([name]) => READ_ATTRIBUTES.test(name))
    const made = Object.assign(contentOf(element, mirrored), {
      tagName: element.type,
      style: styleFor(element),
      preset: BLOCK.test(element.type) ? { display: 'block' } : PRESETS[element.type],
      dir: dir === 'rtl' || dir === 'ltr' ? dir : undefined,
      attributes: attributes.length
        ? Object.fromEntries(attributes.map(([name, value]) => [name, String(value)]))
        : undefined,
    })
    const node = output.finish?.(made, element) ?? made
    sources.set(node, element)
    return node
  }

  return { root: fromElement(root, false), sources }
}
