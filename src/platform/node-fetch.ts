import type { LookupAddress } from 'node:dns'
import type { LookupFunction } from 'node:net'
import type { Agent } from 'undici'
import { isPublicAddress } from '../assets/hosts.ts'
import type { Platform } from './platform.ts'

/** The socket connects to the very addresses that were checked, so a name cannot change in between. */
const publicOnly =
  (lookup: LookupFunction): LookupFunction =>
  (hostname, options, callback) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const addresses = found as LookupAddress[]
      if (error) return callback(error, [])
      if (!addresses.every(({ address }) => isPublicAddress(address))) {
        return callback(
          new Error(`${hostname} is a private address. To trust it, list it by name in A2UI_IMAGE_HOSTS`),
          [],
        )
      }
      return options.all ? callback(null, addresses) : callback(null, addresses[0]?.address ?? '', addresses[0]?.family)
    })

let undici: Pick<typeof import('undici'), 'Agent' | 'fetch'> | undefined

export function fetchWith(lookup: LookupFunction): Platform['fetch'] {
  let agents: Record<'guarded' | 'trusting', Agent> | undefined
  return async (url, init, guarded) => {
    const { default: createUndici } = await import('../../generated/undici.js')
    undici ??= createUndici(process.getBuiltinModule)
    agents ??= {
      guarded: new undici.Agent({ connect: { lookup: publicOnly(lookup) } }),
      trusting: new undici.Agent({ connect: { lookup } }),
    }
    return undici.fetch(url, {
      ...(init as object),
      dispatcher: guarded ? agents.guarded : agents.trusting,
    }) as unknown as Response
  }
}
