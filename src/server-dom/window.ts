// What a bundled catalog's code finds under `window`, `document` and the browser's other global names. On a server it
// has no network, no storage and no real timers, and no real global is touched.
import { Document } from './document.ts'
import { Element, edges, HTML, HTMLCanvasElement, rectOf, SVGElement } from './element.ts'
import { DocumentFragment, Node, Text } from './nodes.ts'
import { host } from './page.ts'
import { styleObject } from './style.ts'

const nothing = (): void => {}
const SILENT = new Proxy({}, { get: () => nothing })

class Observer {
  observe(_target: Element): void {}
  unobserve(): void {}
  disconnect(): void {}
  takeRecords(): unknown[] {
    return []
  }
}

/** Tells its callback of each element once, as a browser does when it starts to observe. */
const observerOf = (entryOf: (target: Element) => object): unknown =>
  class extends Observer {
    readonly #callback: (entries: object[], observer: Observer) => void
    readonly #timers: number[] = []

    constructor(callback: (entries: object[], observer: Observer) => void) {
      super()
      this.#callback = callback
    }

    override observe(target: Element): void {
      this.#timers.push(host.page.schedule(() => this.#callback([{ target, ...entryOf(target) }], this), 0))
    }

    override disconnect(): void {
      for (const id of this.#timers) host.page.cancel(id)
    }
  }

function sizesOf(target: Element): object {
  const box = host.page.boxOf(target)
  const [width = 0, height = 0] = (['width', 'height'] as const).map((side) =>
    Math.max(0, box[side] - edges(target, 'border-*-width', side) - edges(target, 'padding-*', side)),
  )
  return {
    contentRect: rectOf({ left: 0, top: 0, width, height }),
    contentBoxSize: [{ inlineSize: width, blockSize: height }],
    borderBoxSize: [{ inlineSize: box.width, blockSize: box.height }],
  }
}

/** A request, a socket or an image, none of which ever loads. */
class Connection extends Node {
  constructor(address?: unknown) {
    super()
    if (typeof address === 'string' || address instanceof URL) host.page.onRequest(String(address))
  }

  open(_method: string, address: unknown): void {
    host.page.onRequest(String(address))
  }

  setRequestHeader(): void {}
  send(): void {}
  abort(): void {}
  close(): void {}
}

/** An image is taken to load, so that an avatar shows its photo. Whether it does is found when it is drawn. */
class LoadedImage extends Node {
  readonly complete = true
  readonly naturalWidth = 1
  onload?: () => void

  override addEventListener(type?: string, listener?: (event: object) => void): void {
    if (type === 'load') host.page.schedule(() => listener?.({ target: this, currentTarget: this }), 0)
  }

  constructor() {
    super()
    host.page.schedule(() => this.onload?.(), 0)
  }
}

/** For `instanceof`, and for libraries that set a field's value through its class, to get past React. */
function kindOf(test: (element: Element) => boolean): unknown {
  const Kind = class extends Element {}
  const { value, checked } = Object.getOwnPropertyDescriptors(Element.prototype) as PropertyDescriptorMap
  Object.defineProperties(Kind.prototype, { value, checked } as PropertyDescriptorMap)
  return Object.defineProperty(Kind, Symbol.hasInstance, {
    value: (given: unknown) => given instanceof Element && test(given),
  })
}

/** The tags of each class of element, where they are not its name. */
const TAGS: Record<string, string> = {
  Anchor: 'a',
  Heading: 'h[1-6]',
  Image: 'img',
  Paragraph: 'p',
  UList: 'ul',
  OList: 'ol',
  TableRow: 'tr',
  TableCell: 't[dh]',
  Media: 'audio|video',
}
const KINDS = [
  ...Object.keys(TAGS),
  ...'Audio Button Details Dialog Div FieldSet Form IFrame Input Label Legend LI Option Select Slot Span Style Table Template TextArea Video'.split(
    ' ',
  ),
]

const noStorage = {
  length: 0,
  getItem: () => null,
  key: () => null,
  setItem: nothing,
  removeItem: nothing,
  clear: nothing,
}
const cancel = (id: number): void => host.page.cancel(id)
const timer =
  (repeats: boolean) =>
  (run: (...given: unknown[]) => void, delay = 0, ...given: unknown[]): number =>
    host.page.schedule(() => run(...given), Number(delay) || 0, repeats)

const members = {
  get innerWidth() {
    return host.page.width
  },
  innerHeight: 800,
  devicePixelRatio: 1,
  scrollX: 0,
  scrollY: 0,
  get screen() {
    return { width: host.page.width, height: 800 }
  },
  get navigator() {
    const { locale } = host.page
    return {
      userAgent: 'a2ui-ssr',
      platform: '',
      vendor: '',
      language: locale,
      languages: [locale],
      maxTouchPoints: 0,
      onLine: true,
      sendBeacon: () => false,
    }
  },
  get location() {
    return new URL('https://localhost/')
  },
  get console() {
    return host.page.isRehearsal ? SILENT : console
  },
  history: { length: 1, state: null, pushState: nothing, replaceState: nothing },
  localStorage: noStorage,
  sessionStorage: noStorage,
  matchMedia: (media: string) =>
    Object.assign(new Node(), {
      media,
      matches: host.page.matches(media),
      addListener: nothing,
      removeListener: nothing,
    }),
  getComputedStyle: (element: Element) => styleObject((name) => host.page.styleOf(element, name)),
  addEventListener: nothing,
  removeEventListener: nothing,
  dispatchEvent: () => true,
  scrollTo: nothing,

  setTimeout: timer(false),
  setInterval: timer(true),
  setImmediate: (run: () => void) => host.page.schedule(run, 0),
  requestAnimationFrame: (run: (time: number) => void) => host.page.schedule(() => run(host.page.now), 'frame'),
  requestIdleCallback: (run: (deadline: object) => void) =>
    host.page.schedule(() => run({ timeRemaining: () => 50 }), 0),
  clearTimeout: cancel,
  clearInterval: cancel,
  clearImmediate: cancel,
  cancelAnimationFrame: cancel,
  cancelIdleCallback: cancel,
  performance: { now: () => host.page.now, mark: nothing, measure: nothing },
  // An animation may keep its time by the date.
  Date: new Proxy(Date, {
    get: (real, key) => (key === 'now' ? () => real.now() + host.page.now : Reflect.get(real, key)),
  }),

  fetch(request: string | URL | Request): Promise<never> {
    host.page.onRequest(request instanceof Request ? request.url : String(request))
    // It is never settled, since nobody may be there to catch a failure.
    return new Promise(nothing)
  },
  XMLHttpRequest: Connection,
  WebSocket: Connection,
  EventSource: Connection,
  Image: LoadedImage,

  ResizeObserver: observerOf(sizesOf),
  IntersectionObserver: observerOf(() => ({ isIntersecting: true, intersectionRatio: 1 })),
  MutationObserver: Observer,
  Node,
  Text,
  Element,
  SVGElement,
  DocumentFragment: class extends DocumentFragment {
    constructor() {
      super(serverWindow.document)
    }
  },
  customElements: { define: nothing, get: nothing, whenDefined: () => new Promise(nothing) },
  Document,
  NodeFilter: { SHOW_ELEMENT: 1, FILTER_ACCEPT: 1, FILTER_REJECT: 2, FILTER_SKIP: 3 },
  HTMLCanvasElement,
  ShadowRoot: kindOf(() => false),
  HTMLElement: kindOf(({ namespaceURI }) => namespaceURI === HTML),
  ...Object.fromEntries(
    KINDS.map((name) => {
      const tags = new RegExp(`^(${TAGS[name] ?? name.toLowerCase()})$`)
      return [`HTML${name}Element`, kindOf(({ localName }) => tags.test(localName))]
    }),
  ),
}

const serverWindow: Record<string, unknown> = new Proxy<Record<string, unknown>>(members, {
  get(own, name: string) {
    if (name in own) {
      if (name !== 'Date' && name !== 'console') host.onUse?.()
      return own[name]
    }
    // The language's own globals. Some check that they are called on the real global object.
    const real = Reflect.get(globalThis, name)
    return typeof real === 'function' && /^[a-z]/.test(String(name)) ? real.bind(globalThis) : real
  },
  has: (own, name) => name in own || name in globalThis,
})

/** Gives the window an empty document, and returns that. */
export function openDocument(): Document {
  const document = new Document(serverWindow)
  Object.assign(members, { document })
  return document
}

Object.assign(members, { window: serverWindow, self: serverWindow, globalThis: serverWindow })
openDocument()

/** The global names that a bundle takes from `viewWindow`. */
export const WINDOW_NAMES = Object.keys(members)

/** What the modules that `a2ui-ssr catalog build` writes use for `window`. It is of no use by hand. */
export const viewWindow: object = typeof document === 'undefined' ? serverWindow : globalThis
