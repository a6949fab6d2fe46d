// css-select, over the server's DOM.
import { is, type Options, selectAll } from 'css-select'
import { Element } from '../../server-dom/element.ts'
import type { Node } from '../../server-dom/nodes.ts'

const options: Options<Node, Element> = {
  cacheResults: false,
  xmlMode: true,
  adapter: {
    isTag: (node) => node instanceof Element,
    getAttributeValue: (element, name) => element.getAttribute(name) ?? undefined,
    hasAttrib: (element, name) => element.hasAttribute(name),
    getChildren: (node) => node.childNodes,
    getName: (element) => element.localName,
    getParent: (element) => element.parentNode,
    getSiblings: (node) => node.parentNode?.childNodes ?? [node],
    getText: (node) => node.textContent,
    removeSubsets: (nodes) => nodes,
  },
}

export const select = (selector: string, within: Element): Element[] => selectAll(selector, within as Node, options)

export const matchesSelector = (element: Element, selector: string): boolean => is(element, selector, options)
