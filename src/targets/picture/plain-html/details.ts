import { childrenOf, type Element } from '../tree.ts'
import { attributeOf, isElement, styleOf } from './element.ts'

/** Leaves a closed `<details>` only its summary, and gives that its triangle. */
export function foldDetails(element: Element): void {
  if (element.type !== 'details') return
  const children = childrenOf(element)
  const open = attributeOf(element, 'open') !== undefined
  const summary = children.filter(isElement).find(({ type }) => type === 'summary') ?? {
    type: 'summary',
    props: { children: 'Details' },
  }
  const style = styleOf(summary)
  style.display ??= 'list-item'
  if (style.display === 'list-item' && !/none/.test(`${style.listStyle} ${style.listStyleType}`)) {
    delete style.listStyle
    style.listStyleType = open ? 'disclosure-open' : 'disclosure-closed'
    style.listStylePosition = 'inside'
  }
  element.props.children = [summary, ...(open ? children.filter((child) => child !== summary) : [])]
}
