// With no key, being on this machine is the only credential. A reverse proxy here and every web page in a browser here
// connect over loopback too, so a request must show no sign of either.
import type { Context } from 'hono'
import { isLoopback } from '../src/assets/hosts.ts'
import { A2uiError, quote } from '../src/shared/diagnostics.ts'
import type { AppContext } from './context.ts'

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.+|x-(real|client)-ip|true-client-ip|x-original-(host|url))$/

/** Browsers resolve every name under `localhost` to loopback themselves, so no site can own one. */
function isLocal(url: string): boolean {
  const hostname = URL.canParse(url) ? new URL(url).hostname : ''
  return isLoopback(hostname) || hostname.endsWith('.localhost')
}

/** Why a request may have come from another machine, if it may. */
function signOfOutside(c: AppContext): string | undefined {
  const { appConfig, isExposed } = c.var.services
  const forwarding = Object.keys(c.req.header()).find((name) => FORWARDING_HEADER.test(name))
  const host = c.req.header('host') ?? new URL(c.req.url).host
  if (isExposed(c)) return 'it can be reached from other machines'
  if (appConfig.publicUrl && !isLocal(appConfig.publicUrl)) return 'its A2UI_PUBLIC_URL names another host'
  if (forwarding) return `this request came through a proxy, as its header ${quote(forwarding)} shows`
  // This also stops a web page that points its own name at this machine (DNS rebinding).
  if (!isLocal(`http://${host}`)) return `this request is for another host, ${quote(host)}`
  // By default nginx adds no header and puts our own address in Host.
  if ((c as Context).env?.incoming?.httpVersion === '1.0')
    return 'this request is in HTTP/1.0, as those of a reverse proxy are'
  return undefined
}

/** Throws unless a program on this machine, or a page that it serves, made the request. */
export function refuseUnlessLocal(c: AppContext, fix: string): void {
  const sign = signOfOutside(c)
  if (sign) throw new A2uiError(401, 'key_not_configured', `This server has no key, and ${sign}. ${fix}`)
  const origin = c.req.header('origin')
  if (origin !== undefined && !isLocal(origin)) {
    const message = `This server has no key, and the request is from a page of another site, ${quote(origin)}. ${fix}`
    throw new A2uiError(403, 'origin_not_allowed', message)
  }
}
