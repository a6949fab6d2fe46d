#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' }
import { A2uiError, hint, quote } from '../shared/diagnostics.ts'
import { own } from '../shared/json.ts'
import { assets } from './assets.ts'
import { catalog } from './catalog.ts'
import { type Command, helpOf, parseFlags, UsageError } from './command.ts'
import { diff } from './diff.ts'
import { printable } from './io.ts'
import { mcp } from './mcp.ts'
import { render } from './render.ts'
import { serve } from './serve.ts'
import { test } from './test.ts'
import { validate } from './validate.ts'

const COMMANDS: Record<string, Command> = { render, validate, serve, diff, test, catalog, assets, mcp }

const HELP = `Renders A2UI agent messages to HTML, pictures, PDF, email, Slack, Teams and text.

${Object.values(COMMANDS)
  .map(({ usage }) => `  a2ui-ssr ${usage}`)
  .join('\n')}

Add --help to a command for its flags.`

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new UsageError(`Name a command.\n\n${HELP}`)
  const command = own(COMMANDS, name)
  const wantsHelp = [name, ...args].some((arg) => arg === '--help' || arg === '-h') || name === 'help'
  if (wantsHelp || name === '--version') {
    console.log(!wantsHelp ? manifest.version : command ? helpOf(command) : HELP)
    return 0
  }
  if (!command) throw new UsageError(`There is no command ${quote(name)}. ${hint(name, Object.keys(COMMANDS))}`)
  const { flags, positionals } = parseFlags(command, args)
  return command.run(flags, positionals)
}

// A program such as `head` closes the pipe early, which is not an error: the command goes on to its own exit code.
// A server outlives any failure of its log.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && process.argv[2] !== 'serve') process.exit(1)
  })
}

process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
  console.error(`error: ${printable(error.message)}`)
  return error instanceof UsageError || (error instanceof A2uiError && /^(invalid_option|not_found)$/.test(error.code))
    ? 2
    : 1
})
