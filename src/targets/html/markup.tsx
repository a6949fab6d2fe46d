import { type ComponentChildren, options as preactOptions, type VNode } from 'preact'
import { renderToString } from 'preact-render-to-string'
import { iconsOf } from '../../assets/named-icons.ts'
import { hasPlainViews, styledCatalogs } from '../../css/app-catalogs.ts'
import { scopeAllStyles } from '../../css/style-element.tsx'
import type { Budget } from '../../shared/limits.ts'
import { attributionOf } from '../../surface/attribution.ts'
import { flatten, type Node } from '../../surface/node.ts'
import { surfaceLook } from '../../view/auto-theme.ts'
import type { Card } from '../../view/card.ts'
import { classes, type Environment, nodeOf } from '../../view/environment.ts'
import { emailKit } from '../../view/kits/email/index.tsx'
import { pictureKit } from '../../view/kits/picture.tsx'
import { childView } from '../../view/node-view.tsx'
import { keepFigures } from '../../view/primitives/figures.tsx'
import { disableControl, disableScripted, READ_ONLY_CLASS } from '../../view/read-only.ts'
import { surfaceDirection } from '../../view/surface-direction.ts'
import { SurfaceContent } from '../../view/surface-view.tsx'
import type { Tokens } from '../../view/theme.ts'
import { UnknownBox } from '../../view/unknown-box.tsx'
import { viewFailed } from '../../view/view-failed.ts'
import { wrapped } from '../../view/wrappers.ts'
import type { MarkupNeeds } from '../needs.ts'
import { groundOf } from './ground.ts'

export const PAGE_PADDING = 16

const KITS = { html: undefined, picture: pictureKit, email: emailKit }

export type MarkupOptions = Pick<
  Environment,
  'target' | 'idPrefix' | 'traced' | 'paged' | 'turnPage' | 'rasterise' | 'rooms'
> & {
  width?: number
  /** Leaves style elements as they were written, for markup that no browser gets. */
  unscoped?: boolean
  /** The tokens that the surface takes in a page that is marked dark. */
  pageDark?: Tokens
  content?: ComponentChildren
  onViewError?: Environment['onViewError']
}

/**
 * Renders to a string, and counts each element against the budget as a view makes it. Error boundaries and the hook
 * are global settings of Preact's, so they are put back for whoever else renders.
 */
export function toMarkup(vnode: VNode, budget?: Budget, adjust?: (made: VNode) => void): string {
  const settings: typeof preactOptions & { errorBoundaries?: boolean } = preactOptions
  const { errorBoundaries, vnode: onVnode } = settings
  settings.errorBoundaries = true
  settings.vnode = (made) => {
    if (typeof made.type === 'string') budget?.spend('elements')
    onVnode?.(made)
    adjust?.(made)
  }
  try {
    return renderToString(vnode)
  } finally {
    Object.assign(settings, { errorBoundaries, vnode: onVnode })
  }
}

/** An email draws a surface again for each picture in it. */
const directions = new WeakMap<Card, Environment['direction']>()

const holdsPlainViews = (root?: Node): boolean =>
  Boolean(root && flatten(root).some(({ component }) => component?.plainHtml))

/** One surface's root element and all that is in it. */
export function surfaceElement(job: MarkupNeeds, card: Card, options: MarkupOptions): VNode {
  const { surface, root, concealed, readOnly, scriptless } = card
  const {
    width = job.options.width - 2 * PAGE_PADDING,
    content = childView(root),
    unscoped,
    pageDark,
    ...settings
  } = options
  const { theme, regional, config } = job
  const direction = directions.get(card) ?? surfaceDirection(root, { regional, concealed })
  directions.set(card, direction)
  const environment: Environment = {
    ...settings,
    kit: KITS[options.target],
    direction,
    regional,
    concealed,
    icons: iconsOf(card),
    imageHosts: config.imageHosts,
    open: job.options.open,
    readOnly,
    scriptless,
    link: card.link,
    unknownBox: UnknownBox,
    keepFigures,
    onViewError: settings.onViewError ?? ((node, error) => viewFailed(job, surface.id, node, error)),
  }
  // Given content is a part of the surface, such as an icon that an email attaches.
  const attribution = options.content ? undefined : attributionOf(surface)
  const sheets = styledCatalogs(job.config.catalogs, card).map(({ name }) => name)
  const brand = surface.theme?.primaryColor
  // Only a browser can follow a page or a reader.
  const follows = options.target === 'html' && !unscoped
  const look = surfaceLook(follows ? theme : { ...theme, darkTokens: undefined }, brand, pageDark)
  const hasScheme =
    sheets.length > 0 || (config.catalogs.some(hasPlainViews) && holdsPlainViews(root)) || look.scheme !== theme.scheme
  const needsProviders = !options.content || holdsPlainViews(nodeOf(content))
  return (
    <div
      class={classes('a2ui-surface', readOnly && READ_ONLY_CLASS)}
      data-a2ui-surface={card.prose ? undefined : surface.id}
      data-a2ui-prose={card.prose}
      data-a2ui-theme={look.theme}
      data-a2ui-css={sheets.join(' ') || undefined}
      data-a2ui-scheme={hasScheme ? look.scheme : undefined}
      lang={regional.locale}
      dir={direction}
      style={look.style || undefined}
    >
      <SurfaceContent environment={environment} width={width} attribution={attribution}>
        {needsProviders ? wrapped(content, config.catalogs, card, job.options.context) : content}
      </SurfaceContent>
    </div>
  )
}

/** Browsers, engines and mail clients all start from this. */
export function surfaceMarkup(job: MarkupNeeds, card: Card, options: MarkupOptions): string {
  const scoped =
    options.target === 'html' &&
    !options.unscoped &&
    job.config.catalogs.some(hasPlainViews) &&
    holdsPlainViews(card.root)
  return toMarkup(surfaceElement(job, card, options), job.budget, (made) => {
    if (scoped) scopeAllStyles(made)
    if (card.scriptless) disableScripted(made, Boolean(card.link && options.traced))
    else if (card.readOnly) disableControl(made)
  })
}

export const hasButtonsToLink = ({ link, root }: Card): boolean => Boolean(link) && holdsPlainViews(root)

/** As `surfaceMarkup`, with the buttons of an app's own views linked too. */
export async function linkedMarkup(job: MarkupNeeds, card: Card, options: MarkupOptions): Promise<string> {
  if (!hasButtonsToLink(card)) return surfaceMarkup(job, card, options)
  const { withLinkedButtons } = await import('./link-buttons.ts')
  return withLinkedButtons(surfaceMarkup(job, card, { ...options, traced: true }), card)
}

/** The frame around the surfaces, the same in a page and in a picture. */
export const pageCss = (job: MarkupNeeds): string =>
  `.a2ui-page{display:flex;flex-direction:column;gap:${PAGE_PADDING}px;box-sizing:border-box;padding:${PAGE_PADDING}px;` +
  `background-color:${groundOf(job)}${job.options.height ? `;height:${job.options.height}px` : ''}}.a2ui-page>*{flex:none}`
