// Which surfaces are dark, for those that leave it to their page. A surface's `data-a2ui-scheme` is one of these.
export type SurfaceScheme = 'light' | 'dark' | 'page' | 'auto'

type Scheme = 'light' | 'dark'

/** How theme switchers mark a page, and how a host marks it for us. */
export const markOf = (scheme: Scheme): string =>
  `:is(.${scheme},[data-theme=${scheme}],[data-mode=${scheme}],[data-a2ui-theme=${scheme}])`

const [DARK, LIGHT] = [markOf('dark'), markOf('light')]

/** Under a dark mark, with no light one in between. */
export const IN_DARK_PAGE = `:is(${DARK} *):not(${DARK} ${LIGHT} *)`

const FOLLOWS = ':is([data-a2ui-scheme=page],[data-a2ui-scheme=auto])'
const NAMED = /\[data-a2ui-scheme=(light|dark)\]/g

/** Widens CSS that names a surface's scheme to the surfaces that have it from their page or their reader. */
export function forEveryScheme(css: string): string {
  if (!css.includes('[data-a2ui-scheme=')) return css
  const preferring = (preferred: Scheme): string => {
    const unmarked = preferred === 'dark' ? `,[data-a2ui-scheme=auto]:not(${LIGHT} *)` : ''
    // `:is()` weighs as much as its heaviest part, so the rule keeps its weight.
    const widened = css.replace(
      NAMED,
      (named, scheme) =>
        `:is(${named},:where(${FOLLOWS}:${scheme === 'dark' ? 'is' : 'not'}(${IN_DARK_PAGE}${unmarked})))`,
    )
    return `@media (prefers-color-scheme:${preferred}){${widened}}`
  }
  return preferring('light') + preferring('dark')
}
