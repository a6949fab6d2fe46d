// Slack, Teams and mail services fetch an image themselves, from the internet, and show only PNG, JPEG and GIF.
import { admitHost } from './hosts.ts'

export type ImageViewer = 'slack' | 'teams' | 'email'

/** Slack's is documented. The others stop where web servers commonly refuse a request line. */
const LONGEST_ADDRESSES = { slack: 3_000, teams: 8_000, email: 8_000 }

const SHOWN = /^(a?png|png\d+|p?jpe?g|jfif|gif)$/
const NOT_SHOWN = /^(svgz?|webp|avifs?|hei[cf]|jxl|jp2|tiff?|bmp|ico|psd|eps|pdf|mp4|webm|mov)$/

/** How image services are asked for a format, as in `?fm=webp`, `/f_avif/` and `/format=webp,width=80/`. */
const FORMAT_KEY = /^(f|fm|fmt|format|output|ext)$/i
const FORMAT_IN_PATH = /(?<=[/,](?:f_|f[=:-]|format[=:_(/]))\w+/g

/** Badge and placeholder services that answer with SVG unless the address names another format. */
const SVG_HOSTS = /^(img\.shields\.io|(flat\.)?badgen\.net|placehold\.co)$/

/** The format that an address names, if any. What it asks a service for counts before the file's own extension. */
export function formatOf({ hostname, pathname, searchParams }: URL): string | undefined {
  const path = pathname.toLowerCase().replaceAll('%2e', '.')
  const asked = [...searchParams].flatMap(([key, value]) =>
    FORMAT_KEY.test(key) ? value.toLowerCase().replace(/^image\/|\+xml$/g, '') : [],
  )
  const ending = /[./](\w+)(;[^/]*)?\/?$/.exec(path)?.[1] ?? ''
  const named = [...asked, ...(path.match(FORMAT_IN_PATH) ?? []), ending]
  return (
    named.find((name) => SHOWN.test(name) || NOT_SHOWN.test(name)) ?? (SVG_HOSTS.test(hostname) ? 'svg' : undefined)
  )
}

export const whyFormatCannotShow = (format: string): string | undefined =>
  NOT_SHOWN.test(format.toLowerCase()) ? `it is in ${format.toUpperCase()} format` : undefined

/**
 * Why `viewer` could not show the image at `src`, as a clause for a warning, such as "it is in SVG format".
 * Undefined if the address shows nothing wrong. Nothing is fetched, so an address that names no format passes.
 */
export function whyImageCannotShow(src: string, viewer: ImageViewer): string | undefined {
  if (/^data:/i.test(src)) return 'it is a data: URI'
  const url = URL.canParse(src) ? new URL(src) : undefined
  if (!url || !/^https?:$/.test(url.protocol)) return 'it has no web address'
  if (admitHost(url, ['*']) === 'private' || /\.(lan|home|corp|intranet|localdomain)\.?$/.test(url.hostname))
    return `${url.hostname} is a private address`
  if (url.username || url.password) return 'its address holds a login'
  if (viewer === 'teams' && url.protocol === 'http:') return 'its address is not https'
  const longest = LONGEST_ADDRESSES[viewer]
  if (Math.max(src.length, url.href.length) > longest) return `its address is over ${longest} characters`
  return whyFormatCannotShow(formatOf(url) ?? '')
}
