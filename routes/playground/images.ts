// Keeps every preview to the image hosts that the server allows.
import { admitHost } from '../../src/assets/hosts.ts'
import { request } from './api.ts'

/** What was blanked, by host. */
interface Vetted {
  hiddenHosts: string[]
}

const BLANK = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="320" height="120"><rect width="320" height="120" fill="#8883"/></svg>')}`

let allowed: { hosts: string[]; ownPictures: string } | undefined

/** An entry of `imageHosts` as sources of a policy, which has no way to name an IPv6 address. */
function sourcesOf(host: string): string[] {
  if (!/^[\w*.-]+(:\d+)?$/.test(host)) return []
  return ['https', 'http'].map((scheme) => `${scheme}://${host}${host.includes(':') ? '' : ':*'}`)
}

/**
 * Asks for the allowed hosts, and narrows the page's policy to them. The page's header cannot, since it is sent before
 * anyone has shown a key. This must finish before the first preview: a frame takes the policy as it is when it opens.
 */
export async function restrictImages(base: string, key: string, signal: AbortSignal): Promise<void> {
  if (allowed) return
  const response = await request(`${base}/v1/image-hosts`, key, signal)
  const { imageHosts }: { imageHosts: string[] } = await response.json()
  // The server stores the pictures of a Slack or Teams message as snapshots.
  const ownPictures = `${base}/v1/snapshots/`
  const content = ['img-src data: blob:', ownPictures, ...imageHosts.flatMap(sourcesOf)].join(' ')
  document.head.append(Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content }))
  allowed = { hosts: imageHosts, ownPictures }
}

/** Whether a picture would not fetch this address either. If so, its host is added to `hidden`. */
function hides(address: string, hidden: Set<string>): boolean {
  if (!/^http/i.test(address) || !URL.canParse(address)) return false
  const url = new URL(address)
  if (allowed && url.href.startsWith(allowed.ownPictures)) return false
  if (['named', 'public'].includes(admitHost(url, allowed?.hosts ?? []))) return false
  hidden.add(url.host)
  return true
}

/** Parses markup without loading anything, and blanks the images of other hosts. */
export function pageWithAllowedImages(markup: string): Vetted & { page: Document } {
  const page = new DOMParser().parseFromString(markup, 'text/html')
  const hidden = new Set<string>()
  for (const element of page.querySelectorAll('img[src], [poster]')) {
    const attribute = element.matches('img') ? 'src' : 'poster'
    if (hides(element.getAttribute(attribute) ?? '', hidden)) element.setAttribute(attribute, 'data:,')
  }
  return { page, hiddenHosts: [...hidden] }
}

/** Parses a Slack or Teams message, with a grey box for each image of another host. */
export function messageWithAllowedImages(json: string): Vetted & { message: unknown } {
  const hidden = new Set<string>()
  const message = JSON.parse(json, function (this: { type?: unknown }, key, value) {
    const isImage = key === 'image_url' || (key === 'url' && this.type === 'Image')
    return isImage && hides(String(value), hidden) ? BLANK : value
  })
  return { message, hiddenHosts: [...hidden] }
}
