import { parseArgs } from 'node:util'
import type * as z from 'zod'
import { parseTextOptions } from '../settings/options.ts'
import { A2uiError, hint, quote } from '../shared/diagnostics.ts'
import { kebabCase } from '../shared/strings.ts'

/** The command was called wrongly: exit code 2. */
export class UsageError extends Error {}

export interface Command<Flags extends z.ZodObject = z.ZodObject> {
  usage: string
  summary: string
  flags: Flags
  /** Resolves to the exit code. */
  run(flags: z.output<Flags>, positionals: string[]): Promise<number>
}

export const defineCommand = <Flags extends z.ZodObject>(command: Command<Flags>): Command => command as Command

const isSwitch = (schema: z.ZodType): boolean => schema.safeParse(true).success

export function helpOf({ usage, summary, flags }: Command): string {
  const rows = Object.entries<z.ZodType>(flags.shape).map(([name, schema]) => {
    const fallback = schema.safeParse(undefined).data
    const flag = `${name === 'output' ? '-o, ' : ''}--${kebabCase(name)}${isSwitch(schema) ? '' : ' …'}`
    return `  ${flag.padEnd(22)}${schema.description}${fallback && String(fallback) ? ` (default ${fallback})` : ''}`
  })
  return `Usage: a2ui-ssr ${usage}\n\n${summary}\n\n${rows.join('\n')}`
}

/** Reads flags by the same schemas that check the HTTP API's options. */
export function parseFlags(
  { flags }: Command,
  args: string[],
): { flags: Record<string, unknown>; positionals: string[] } {
  const names = new Map(Object.keys(flags.shape).map((name) => [kebabCase(name), name]))
  const options = Object.fromEntries(
    [...names].map(([flag, name]) => [
      flag,
      {
        type: isSwitch(flags.shape[name]) ? ('boolean' as const) : ('string' as const),
        ...(name === 'output' && { short: 'o' }),
      },
    ]),
  )
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true, allowPositionals: true })
  const given: Record<string, string[]> = {}
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const name = names.get(token.name)
    if (!name)
      throw new UsageError(
        `There is no flag ${quote(token.rawName)}. ${hint(
          token.rawName,
          [...names.keys()].map((flag) => `--${flag}`),
        )}`,
      )
    if (
      options[token.name]?.type === 'string' &&
      (token.value === undefined || (!token.inlineValue && token.value.startsWith('--')))
    ) {
      throw new UsageError(`The flag ${quote(token.rawName)} needs a value.`)
    }
    given[name] = [...(given[name] ?? []), token.value ?? '']
  }
  try {
    return { flags: parseTextOptions(flags, given), positionals }
  } catch (error) {
    if (!(error instanceof A2uiError)) throw error
    throw new UsageError(error.message.replace(/^The option `(\w+)`/, (_, name) => `The flag \`--${kebabCase(name)}\``))
  }
}
