import { Element, HTMLCanvasElement, SVG, SVGElement } from './element.ts'
import { DocumentFragment, Node, Text } from './nodes.ts'

export class Document extends Node {
  override readonly nodeType = 9
  readonly documentElement = new Element(this, 'html')
  readonly head = new Element(this, 'head')
  readonly body = new Element(this, 'body')
  readonly activeElement = this.body
  readonly readyState = 'complete'
  readonly compatMode = 'CSS1Compat'
  readonly visibilityState = 'visible'
  readonly fonts = Object.assign(new Node(), { ready: Promise.resolve(), status: 'loaded' })
  readonly defaultView: object

  constructor(defaultView: object) {
    super()
    this.defaultView = defaultView
    this.append(this.documentElement)
    this.documentElement.append(this.head, this.body)
  }

  /** What one request's view writes here must not reach another's. */
  get cookie(): string {
    return ''
  }

  set cookie(_: string) {}

  createElement(name: string): Element {
    return name === 'canvas' ? new HTMLCanvasElement(this, name) : new Element(this, name)
  }

  createElementNS(namespace: string, name: string): Element {
    if (namespace === SVG) return new SVGElement(this, name, namespace)
    return namespace.endsWith('xhtml') ? this.createElement(name) : new Element(this, name, namespace)
  }

  createTextNode(data: unknown): Text {
    return new Text(data)
  }

  createDocumentFragment(): DocumentFragment {
    return new DocumentFragment(this)
  }

  /** Libraries walk a tree to find what can take the focus, which nothing does here. */
  createTreeWalker(root: Node): object {
    return { root, currentNode: root, nextNode: () => null, firstChild: () => null, lastChild: () => null }
  }

  querySelectorAll(selector: string): Element[] {
    return this.documentElement.querySelectorAll(selector)
  }

  querySelector(selector: string): Element | null {
    return this.documentElement.querySelector(selector)
  }

  getElementsByTagName(name: string): Element[] {
    return name === 'head' || name === 'body' ? [this[name]] : this.querySelectorAll(name)
  }

  /** Libraries keep an element to measure text in at the end of the body, and ask for it very often. */
  getElementById(id: string): Element | null {
    return (
      this.body.children.find(({ given }) => given.get('id') === id) ?? this.querySelector(`[id=${JSON.stringify(id)}]`)
    )
  }
}
