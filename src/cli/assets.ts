import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { DIST } from '../platform/node-files.ts'
import { defineCommand, UsageError } from './command.ts'
import { fileError } from './io.ts'

export const assets = defineCommand({
  usage: 'assets -o DIR',
  summary: `Copies the fonts, wasm and scripts that a bundled program reads at run time.
A bundle looks for them in the config's assetsDir, or else in a2ui-assets beside itself.`,
  flags: z.strictObject({ output: z.string().optional().describe('The folder to write') }),
  async run({ output }, positionals) {
    if (!output || output === '-' || positionals.length)
      throw new UsageError('Name the folder to write with -o, as in: assets -o dist/a2ui-assets')
    for (const name of ['wasm', 'assets', 'THIRD-PARTY-NOTICES.md'])
      await cp(join(DIST, name), join(output, name), { recursive: true }).catch(fileError('write', output))
    console.log(`Copied the assets to ${output}.`)
    return 0
  },
})
