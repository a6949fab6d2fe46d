// As much of the DOM as Preact and the libraries of views use. Attributes and styles keep the values that they were
// given, so that what is read back is what the string renderer would have written.

export class Node {
  static readonly ELEMENT_NODE = 1
  static readonly TEXT_NODE = 3
  readonly nodeType: number = 0
  parentNode: Node | null = null
  firstChild: Node | null = null
  lastChild: Node | null = null
  previousSibling: Node | null = null
  nextSibling: Node | null = null

  get childNodes(): Node[] {
    const nodes: Node[] = []
    for (let child = this.firstChild; child; child = child.nextSibling) nodes.push(child)
    return nodes
  }

  get parentElement(): Node | null {
    return this.parentNode?.nodeType === 1 ? this.parentNode : null
  }

  get isConnected(): boolean {
    return this.getRootNode().nodeType === 9
  }

  get textContent(): string {
    return this.childNodes.map((child) => child.textContent).join('')
  }

  set textContent(text: unknown) {
    this.replaceChildren(...(text === '' || text == null ? [] : [String(text)]))
  }

  getRootNode(): Node {
    return this.parentNode?.getRootNode() ?? this
  }

  contains(other: Node | null): boolean {
    return other === this || Boolean(other && this.contains(other.parentNode))
  }

  insertBefore(node: Node, next: Node | null = null): Node {
    if (node.nodeType === 11) for (const child of node.childNodes) this.insertBefore(child, next)
    else if (node !== next) {
      node.remove()
      const previous = next ? next.previousSibling : this.lastChild
      Object.assign(node, { parentNode: this, previousSibling: previous, nextSibling: next })
      this.#link(previous, node)
      this.#link(node, next)
    }
    return node
  }

  removeChild(node: Node): Node {
    if (node.parentNode !== this) return node
    this.#link(node.previousSibling, node.nextSibling)
    return Object.assign(node, { parentNode: null, previousSibling: null, nextSibling: null })
  }

  #link(left: Node | null, right: Node | null): void {
    if (left) left.nextSibling = right
    else this.firstChild = right
    if (right) right.previousSibling = left
    else this.lastChild = left
  }

  appendChild(node: Node): Node {
    return this.insertBefore(node)
  }

  append(...nodes: (Node | string)[]): void {
    for (const node of nodes) this.insertBefore(node instanceof Node ? node : new Text(node))
  }

  replaceChildren(...nodes: (Node | string)[]): void {
    while (this.firstChild) this.removeChild(this.firstChild)
    this.append(...nodes)
  }

  remove(): void {
    this.parentNode?.removeChild(this)
  }

  /** Only between siblings, which is how D3 puts a selection in order. */
  compareDocumentPosition(other: Node): number {
    const siblings = this.parentNode?.childNodes ?? []
    return siblings.indexOf(other) > siblings.indexOf(this) ? 4 : 2
  }

  // Nobody touches a page on a server.
  addEventListener(): void {}
  removeEventListener(): void {}
  dispatchEvent(): boolean {
    return true
  }
}

export class Text extends Node {
  override readonly nodeType = 3
  data: unknown

  constructor(data: unknown) {
    super()
    this.data = data
  }

  override get textContent(): string {
    return String(this.data)
  }

  override set textContent(text: unknown) {
    this.data = text
  }

  set nodeValue(text: unknown) {
    this.data = text
  }
}

export class DocumentFragment extends Node {
  override readonly nodeType = 11
  readonly ownerDocument: unknown

  constructor(ownerDocument: unknown) {
    super()
    this.ownerDocument = ownerDocument
  }
}
