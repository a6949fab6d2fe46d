import { type AppContext, assetsUrl } from './context.ts'

/** For responses that are not pages. An SVG opened in a browser gets its own inline images, and nothing else. */
export const BASE_POLICY = "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'"

/** A URL as a source of a policy. One that is relative is our own origin's. */
export const originOf = (url: string): string => (URL.canParse(url) ? new URL(url).origin : "'self'")

/** A page runs no script but those given. Styles are inline, since weights and brand colours are attributes. */
export function pagePolicy(c: AppContext, scripts: string[] = []): string {
  const assets = originOf(assetsUrl(c))
  const fonts = [...c.var.host.setup.themes.values()].flatMap((theme) =>
    theme.fonts.flatMap(({ url }) => (url ? originOf(url) : [])),
  )
  return [
    "default-src 'none'",
    ...(scripts.length ? [`script-src ${scripts.join(' ')}`] : []),
    `style-src 'unsafe-inline' ${assets}`,
    `font-src ${[...new Set([assets, ...fonts])].join(' ')} data:`,
    'img-src https: http: data:',
    'media-src https: http: data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ')
}
