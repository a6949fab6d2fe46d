// The plain elements that an engine takes, made from a document.
import { type Element as DomElement, isTag, isText } from 'domhandler'
import type { Declaration } from '../../css/parse.ts'
import { declarationsOf } from '../../document/styles.ts'
import type { Medium } from '../../document/undrawn.ts'
import type { Budget } from '../../shared/limits.ts'
import { styleKey } from '../../shared/strings.ts'

export interface Element {
  type: string
  /** An engine measures the elements that have one, and hands it back with each box. */
  key?: number
  props: {
    className?: string
    style?: Record<string, string>
    children?: Child[] | Child
    [attribute: string]: unknown
  }
}

export type Child = Element | string

export interface Tree {
  root: Element
  text: string
  /** The elements that hold an image, with the id of the component that each belongs to. */
  images: { parent: Element; image: Element; componentId?: string }[]
}

export const ZERO_WIDTH_SPACE = '\u200B'

/** Their outlines are about five times as long as a Latin letter's. */
const INTRICATE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu
const IGNORED = /^(aria-|on|style$|role$|lang$|tabindex$|href$|target$|rel$|title$|loading$|referrerpolicy$)/i

/** They show nothing, and an empty <title> or <desc> would make an engine leave its whole drawing out. */
const UNDRAWN = /^(title|desc|metadata|script|template|noscript)$/

export const childrenOf = ({ props: { children = [] } }: Element): Child[] =>
  Array.isArray(children) ? children : [children]

export function withTextsJoined(children: Child[]): Child[] {
  const joined: Child[] = []
  for (const child of children)
    joined.push(typeof child === 'string' && typeof joined.at(-1) === 'string' ? `${joined.pop()}${child}` : child)
  return joined
}

/** Joins neighbouring texts, and passes each through `rewrite`. */
function setChildren(element: Element, given: Child[], rewrite: (text: string) => string): void {
  const children = withTextsJoined(given).map((child) => (typeof child === 'string' ? rewrite(child) : child))
  element.props.children = children.length > 1 ? children : children[0]
}

/** Passes all text in an element through `rewrite`. The engines ignore <wbr>, so it becomes a zero-width space. */
export function rewriteText(element: Element, rewrite: (text: string) => string): void {
  const given = childrenOf(element)
  for (const child of given) if (typeof child !== 'string') rewriteText(child, rewrite)
  const children = given.map((child) => (typeof child !== 'string' && child.type === 'wbr' ? ZERO_WIDTH_SPACE : child))
  setChildren(element, children, rewrite)
}

/** Control characters, and the selector that asks for an emoji as text, have no glyph to draw. */
const withoutControls = (text: string): string => text.replace(/[^\P{Cc}\n\t]|\uFE0E/gu, '')

/** Counts an element and its own text. */
export function countElement({ attribs, children }: DomElement, budget: Pick<Budget, 'spend'>): void {
  // A long path costs as much to draw as many elements.
  budget.spend('pictureElements', 1 + (attribs.d?.length ?? 0) / 100)
  for (const child of children)
    if (isText(child))
      budget.spend('pictureTextLength', child.data.length + 4 * (child.data.match(INTRICATE)?.length ?? 0))
}

function styleObject(declarations: Declaration[]): Record<string, string> {
  const style = new Map<string, string>()
  for (const [name, value] of declarations) {
    // Deleted first, so that a later longhand still follows an earlier shorthand.
    style.delete(name)
    style.set(name, value)
  }
  return Object.fromEntries(Array.from(style, ([name, value]) => [styleKey(name), value]))
}

/** Each element gets those of its declarations that the medium draws, so an engine needs no stylesheet. */
export function toTree(document: DomElement, medium: Medium, keepLinks = false): Tree {
  const images: Tree['images'] = []
  let text = ''

  function convert(source: DomElement, outerId?: string, inSvg = false): Element {
    const { name: type, attribs } = source
    const element: Element = { type, props: {} }
    for (const [name, value] of Object.entries(attribs)) {
      if (name === 'class') element.props.className = value
      else if (!IGNORED.test(name) || (name === 'href' && (keepLinks || type !== 'a'))) element.props[name] = value
    }
    // What is inside an <svg> goes to a painter of SVG, whichever engine lays the page out.
    const drawn = declarationsOf(source).filter((pair) =>
      inSvg ? pair[0] !== 'box-sizing' : medium.draws(pair, source),
    )
    if (drawn.length) element.props.style = styleObject(drawn)
    const componentId = attribs['data-a2ui-id'] ?? outerId
    text += `\n${type === 'input' ? (attribs.value ?? attribs.placeholder ?? '') : ''}`
    const children: Child[] = []
    for (const child of source.children) {
      if (isText(child)) {
        children.push(child.data)
        text += child.data
      } else if (isTag(child) && !UNDRAWN.test(child.name)) {
        const made = convert(child, componentId, inSvg || type === 'svg')
        if (made.type === 'img')
          images.push({ parent: element, image: made, componentId: child.attribs['data-a2ui-id'] ?? componentId })
        children.push(made)
      }
    }
    setChildren(element, children, withoutControls)
    return element
  }

  const root = convert(document)
  return { root, text, images }
}

export function everyElement(root: Element, found: Element[] = []): Element[] {
  found.push(root)
  for (const child of childrenOf(root)) if (typeof child !== 'string') everyElement(child, found)
  return found
}
