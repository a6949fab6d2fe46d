import { lookup as dnsLookup } from 'node:dns'
import { existsSync } from 'node:fs'
import type { LookupFunction } from 'node:net'
import { deflate, inflate } from './node-deflate.ts'
import { fetchWith } from './node-fetch.ts'
import { findFiles } from './node-files.ts'
import { startProgram } from './node-process.ts'
import type { Platform } from './platform.ts'

export function nodePlatform({ assetsDir }: { assetsDir?: string } = {}, lookup: LookupFunction = dnsLookup): Platform {
  const { folder, ...files } = findFiles(assetsDir)
  // Only the installed package has the programs, and the native code that they load. A copy of its assets has wasm.
  const hasPrograms = folder && existsSync(`${folder}/takumi.js`)
  return {
    ...files,
    startProgram: hasPrograms ? (name, timeout) => startProgram(`${folder}/${name}.js`, timeout) : undefined,
    deflate,
    inflate,
    fetch: fetchWith(lookup),
  }
}
