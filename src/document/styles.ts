// What the cascade has decided for each element. Every writer reads styles through these.
import type { Element } from 'domhandler'
import type { Style } from '../css/compute.ts'
import { type Declaration, parseDeclarations } from '../css/parse.ts'

const styles = new WeakMap<Element, Declaration[]>()

export const setDeclarations = (element: Element, declarations: Declaration[]): void =>
  void styles.set(element, declarations)

/**
 * Weakest first, with every variable filled in. Elements that look alike share one list, which must not be changed.
 * An element that a writer made has those of its style attribute.
 */
export const declarationsOf = (element: Element): Declaration[] =>
  styles.get(element) ?? parseDeclarations(element.attribs.style ?? '')

export const styleOf = (element: Element): Style => Object.fromEntries(declarationsOf(element))

export const styleText = (declarations: Declaration[]): string => declarations.map((pair) => pair.join(':')).join(';')

/** Properties that change nothing in a page that stands still. */
export const UNSEEN =
  /^(--|-moz-|-ms-|(-webkit-)?(transition|animation|user-(select|drag)|tap-|font-smoothing|text-size|print-color|overflow-scrolling)|-webkit-text-decoration|cursor|caret|pointer-events|will-change|touch-action|resize|scroll|overscroll|text-rendering|color-scheme|forced-color|view-transition|container|counter-|content$|contain-intrinsic|interpolate-size)/

/** Leaves out what no still output shows. An element that fades in is shown as it ends up. */
export function atRest(declarations: Declaration[]): Declaration[] {
  const fadesIn =
    declarations.findLast(([name]) => name === 'opacity')?.[1] === '0' &&
    declarations.some(([name, value]) => /^animation(-fill-mode)?$/.test(name) && /forwards|both/.test(value))
  return declarations.filter(([name]) => !UNSEEN.test(name) && !(fadesIn && /^(opacity|transform)$/.test(name)))
}
