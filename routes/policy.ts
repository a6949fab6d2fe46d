import { LOADER_HASH } from '../src/targets/html/hydration.tsx'
import { type AppContext, assetsUrl, runtimeUrl } from './context.ts'

/** For responses that are not pages. An SVG opened in a browser gets its own inline images, and nothing else. */
export const BASE_POLICY = "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'"

/** A stored page holds its own images. Its fonts are wherever they were when it was made. */
export const SNAPSHOT_POLICY = `${BASE_POLICY}; style-src 'unsafe-inline' https: http:; font-src https: http:; media-src https: http: data:`

/** A URL as a source of a policy. One that is relative is our own origin's. */
const originOf = (url: string): string => (URL.canParse(url) ? new URL(url).origin : "'self'")

/** Styles are inline, since weights and brand colours are attributes. */
function policy(c: AppContext, more: string[], formAction = "'none'"): string {
  const assets = originOf(assetsUrl(c))
  const fonts = [...c.var.services.config.themes.values()].flatMap((theme) =>
    theme.fonts.flatMap(({ url }) => (url ? originOf(url) : [])),
  )
  return [
    "default-src 'none'",
    `style-src 'unsafe-inline' ${assets}`,
    `font-src ${[...new Set([assets, ...fonts])].join(' ')} data:`,
    "base-uri 'none'",
    `form-action ${formAction}`,
    ...more,
  ].join('; ')
}

/** A rendered page runs no script, or only the loader and the runtime, which may fetch icons. */
export function pagePolicy(c: AppContext, hydrate = false): string {
  const runtime = new URL(runtimeUrl(c), c.req.url)
  const icons = new URL(`${assetsUrl(c)}/icons/`, c.req.url)
  const folders = [...(c.var.services.config.clientUrl ? [] : ['lean']), 'typeset']
  const runtimes = [runtime, ...folders.map((folder) => new URL(`${folder}/`, runtime))].map(
    (url) => url.origin + url.pathname,
  )
  const scripts = hydrate
    ? [`script-src ${LOADER_HASH} ${runtimes.join(' ')}`, `connect-src ${icons.origin}${icons.pathname}`]
    : []
  return policy(c, [...scripts, 'img-src https: http: data:', 'media-src https: http: data:'])
}

/** The answer page runs no script, posts only to itself, and cannot be framed to have a button pressed by a trick. */
export const answerPolicy = (c: AppContext): string =>
  policy(c, ['img-src https: http: data:', 'media-src https: http: data:', "frame-ancestors 'none'"], "'self'")

/**
 * Whatever is pasted into it, the playground loads nothing from other hosts but images. Anyone may read this header, so
 * it names no image host: the page narrows `img-src` to the allowed ones before it shows anything (playground/images.ts).
 */
export function playgroundPolicy(c: AppContext): string {
  const own = [...new Set([c.var.base, assetsUrl(c), runtimeUrl(c)].map(originOf))].join(' ')
  return policy(c, [
    `script-src ${own}`,
    `connect-src ${own}`,
    'img-src https: http: data: blob:',
    'media-src data:',
    "frame-ancestors 'none'",
  ])
}
