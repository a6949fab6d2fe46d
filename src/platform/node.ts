import { lookup as dnsLookup, type LookupAddress } from 'node:dns'
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type { LookupFunction } from 'node:net'
import { dirname, join } from 'node:path'
import type { Agent } from 'undici'
import { isPublicAddress } from '../assets/hosts.ts'
import type { Bytes } from '../shared/bytes.ts'
import { deflate, inflate } from './node-deflate.ts'
import { startProgram } from './node-process.ts'
import type { Platform, WasmName } from './platform.ts'

/** The package finds itself by name, since this file runs both as source and from a bundled chunk. */
export const DIST = join(dirname(createRequire(import.meta.url).resolve('a2ui-ssr/package.json')), 'dist')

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

const modules = new Map<WasmName, Promise<WebAssembly.Module>>()

export function nodePlatform(lookup: LookupFunction = dnsLookup): Platform {
  let agents: Record<'guarded' | 'trusting', Agent> | undefined
  return {
    readAsset: (path) =>
      (readFile(join(DIST, 'assets', path)) as Promise<Bytes>).catch((error) =>
        /^E(NOENT|ISDIR|NOTDIR|NAMETOOLONG)$/.test(error.code) ? undefined : Promise.reject(error),
      ),
    wasm(name) {
      const module =
        modules.get(name) ?? readFile(join(DIST, 'wasm', `${name}.wasm`)).then((bytes) => WebAssembly.compile(bytes))
      modules.set(name, module)
      return module
    },
    startProgram: (name, timeout) => startProgram(join(DIST, `${name}.js`), timeout),
    deflate,
    inflate,
    async fetch(url, init, guarded) {
      const undici = await import('undici')
      agents ??= {
        guarded: new undici.Agent({ connect: { lookup: publicOnly(lookup) } }),
        trusting: new undici.Agent({ connect: { lookup } }),
      }
      return undici.fetch(url, {
        ...(init as object),
        dispatcher: guarded ? agents.guarded : agents.trusting,
      }) as unknown as Response
    },
  }
}
