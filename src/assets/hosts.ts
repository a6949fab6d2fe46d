import ipaddr from 'ipaddr.js'
import { bareHost, listsHost, namesHost } from '../shared/host-lists.ts'

/** Not loopback, private, link-local, multicast or otherwise reserved, in IPv4 or wrapped in IPv6. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false
  const parsed = ipaddr.process(address)
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3')))
}

export function isLoopback(host: string): boolean {
  const name = bareHost(host)
  return ipaddr.isValid(name) ? ipaddr.process(name).range() === 'loopback' : name === 'localhost'
}

/** `named` hosts are trusted whatever their address. A host that a wildcard lets in must be `public`. */
export function admitHost(url: URL, hosts: string[]): 'named' | 'public' | 'private' | 'unlisted' {
  if (hosts.some((host) => namesHost(host, url))) return 'named'
  if (!hosts.some((host) => listsHost(host, url))) return 'unlisted'
  const name = bareHost(url.hostname)
  const isPrivate = ipaddr.isValid(name)
    ? !isPublicAddress(name)
    : /^[^.]*$|\.(localhost|local|internal|home\.arpa)$/.test(name)
  return isPrivate ? 'private' : 'public'
}
