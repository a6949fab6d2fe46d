import { Element } from 'domhandler'
import type { Computed, Setting, Style } from '../css/compute.ts'
import type { Matcher } from '../css/match.ts'
import { type Declaration, parseDeclarations } from '../css/parse.ts'
import { sharedStyle } from './shared-styles.ts'

export type Finder = (element: Element) => Matcher[]

interface AppPage {
  /** Finds an element's rules as if its surface were in the page. */
  find: Finder
  /** What the surface inherits. */
  computed: Computed
  /** The style of `html` and `body`. */
  paint: Style
}

/** An app's selectors expect a page around the surface, marked with the scheme as theme switchers mark it. */
export function inAppPage(surface: Element, rules: Finder, outer: Computed, setting: Setting): AppPage {
  const { scheme } = setting
  // CopilotKit gives a surface's element the class that ours has, and apps set their variables on it.
  const body = new Element('body', { class: `${scheme} a2ui-surface`, 'data-theme': scheme })
  const html = new Element('html', { class: scheme, 'data-theme': scheme, 'data-mode': scheme }, [body])
  body.parent = html
  const styled = (element: Element, parent: Computed, inline: Declaration[] = []): Computed => {
    const app = rules(element).filter(({ pseudo }) => !pseudo)
    return sharedStyle({ name: element.name, plain: true, inPlain: true, components: [], app, inline }, parent, setting)
      .computed
  }
  // An app's variables may be made from a brand's tokens, which the surface has inline.
  const brand = parseDeclarations(surface.attribs.style ?? '').filter(([name]) => name.startsWith('--'))
  const top = styled(html, outer, brand)
  const inBody = styled(body, top)

  function find(element: Element): Matcher[] {
    const holder = surface.parent
    surface.parent = body
    const found = rules(element)
    surface.parent = holder
    return found
  }
  return { find, computed: inBody, paint: { ...top.own, ...inBody.own } }
}
