import type * as z from 'zod'
import type { Say } from '../words/say.ts'
import { fromZod } from './from-zod.ts'
import { checkName } from './names.ts'
import type { Schema } from './schema.ts'

export type ReturnType = 'string' | 'number' | 'boolean' | 'array' | 'object' | 'validationResult' | 'any' | 'void'

export interface FunctionContext {
  locale: string
  timeZone: string | undefined
  /** @internal Our own words, in the reader's language. */
  say: Say
  /** Fills the `${…}` expressions of a template. */
  interpolate(template: string): string
  /** Formats a moment with a Unicode TR35 pattern, in the locale and time zone. */
  formatDate(value: unknown, pattern: string): string
  /** Adds a warning to the result. It should not quote an argument, which may be a secret. */
  warn(message: string): void
  /** Counts heavy work as this many more calls, so that the request's limit stops it. */
  spend(calls: number): void
}

/** What an agent needs to know about a function. */
export interface FunctionTraits {
  description?: string
  returnType: ReturnType
  /** With `agentOnly`, no component may call it. The default is `rendererOnly`. */
  allowedCallers?: 'rendererOnly' | 'agentOnly' | 'rendererOrAgent'
  /** It has an effect, so it runs only from a user's action and never while drawing. */
  requiresUserActivation?: boolean
}

/** Nothing waits for a promise, so only a function that returns `void` may start one. */
type Synchronous<Result, Returns> = 'void' extends Returns
  ? Result
  : Result extends PromiseLike<unknown>
    ? 'run must not be async'
    : Result

export interface FunctionOptions<Args extends z.ZodObject, Result = unknown> extends FunctionTraits {
  name: string
  args: Args
  /** Runs only with arguments that `args` accepts. It must be synchronous. */
  run(args: z.output<Args>, context: FunctionContext): Result
  /** What a check says when `run` returns false and the check has no message of its own. */
  message?(args: z.output<Args>, context: FunctionContext): string
}

export interface CatalogFunction<Args extends z.ZodObject = z.ZodObject> extends FunctionOptions<Args> {
  /** @internal `caller` is the resolver's own context, from which a React catalog's function gets web_core's. */
  run(args: z.output<Args>, context: FunctionContext, caller?: unknown): unknown
  /** @internal */
  readonly parameters: Schema
}

/** What is called. The small runtime has no Zod, so there only `parameters` judges the arguments. */
export type FunctionCode = Omit<CatalogFunction, 'args'> & Partial<Pick<CatalogFunction, 'args'>>

/**
 * Defines a function that bindings, checks and actions can call.
 *
 * @example
 * const shout = defineFunction({
 *   name: 'shout',
 *   args: z.object({ value: dynamic(z.string()) }),
 *   returnType: 'string',
 *   run: ({ value }) => value.toUpperCase(),
 * })
 */
export function defineFunction<Args extends z.ZodObject, Result = unknown, Returns extends ReturnType = ReturnType>(
  options: FunctionOptions<Args, Synchronous<Result, Returns>> & { returnType: Returns },
): CatalogFunction<Args> {
  const parameters = fromZod(options.args, options).schema
  checkName('function', options.name)
  for (const name of Object.keys(parameters.properties ?? {})) checkName(`${options.name} argument`, name)
  if (options.requiresUserActivation && (options.allowedCallers ?? 'rendererOnly') !== 'rendererOnly') {
    throw new TypeError(`${options.name} requires user activation, so its allowedCallers must be rendererOnly.`)
  }
  return { ...options, parameters }
}
