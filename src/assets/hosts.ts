import ipaddr from 'ipaddr.js'

/** Not loopback, private, link-local, multicast or otherwise reserved, in IPv4 or wrapped in IPv6. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false
  const parsed = ipaddr.process(address)
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3')))
}

const bare = (host: string): string => host.replace(/^\[|\]$|\.$/g, '').toLowerCase()

export function isLoopback(host: string): boolean {
  const name = bare(host)
  return ipaddr.isValid(name) ? ipaddr.process(name).range() === 'loopback' : name === 'localhost'
}

/** `named` hosts are trusted whatever their address. A host that a wildcard lets in must be `public`. */
export function admitHost(url: URL, hosts: string[]): 'named' | 'public' | 'private' | 'unlisted' {
  const name = bare(url.hostname)
  if (hosts.some((host) => bare(host) === name || host.toLowerCase() === url.host)) return 'named'
  if (!hosts.some((host) => host === '*' || (host.startsWith('*.') && name.endsWith(bare(host.slice(1))))))
    return 'unlisted'
  const isPrivate = ipaddr.isValid(name)
    ? !isPublicAddress(name)
    : /^[^.]*$|\.(localhost|local|internal|home\.arpa)$/.test(name)
  return isPrivate ? 'private' : 'public'
}
