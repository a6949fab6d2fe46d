import * as z from 'zod'
import { A2uiError, hint, quote } from '../shared/diagnostics.ts'
import { parseGround } from '../shared/ground.ts'
import { parseMailboxes } from '../shared/mailboxes.ts'
import { safeLink } from '../shared/safe-urls.ts'

function passesWithoutThrowing(test: () => unknown): boolean {
  try {
    return Boolean(test())
  } catch {
    return false
  }
}

export const ENGINES = ['satori', 'takumi'] as const
export type EngineName = (typeof ENGINES)[number]

const wholeNumber = (min: number, max: number): z.ZodInt =>
  z.int(`a whole number from ${min} to ${max}`).min(min).max(max)
const flag = z.boolean('true or false')
const name = z.string('a name of at most 200 characters').min(1).max(200)

/**
 * The options of the library, the HTTP API and the CLI, which /openapi.json and `--help` also describe from here.
 * So does docs/options.md (`npm run docs`), which takes what follows ". By default, " as the default.
 * An error text is shown after the word "Give", as in "Give true or false."
 */
export const OPTIONS = {
  width: wholeNumber(120, 4000).default(480).describe('The width in CSS pixels'),
  height: wholeNumber(1, 20_000)
    .optional()
    .describe('The height in CSS pixels, to crop or pad to. By default, that of the content'),
  fit: z
    .enum(['crop', 'contain'])
    .default('crop')
    .describe('With a height, crop cuts the card off, and contain scales all of it to fit. An HTML page grows instead'),
  background: z
    .string('a colour')
    .max(64)
    .refine(parseGround, '`transparent`, or an opaque colour such as white, 1a2b3c or rgb(26,43,60)')
    .optional()
    .describe(
      "What is behind the card in a picture or a page: transparent, or an opaque colour. By default, the theme's",
    ),
  scale: z.number('a number from 0.25 to 4').min(0.25).max(4).default(2).describe("A picture's pixels per CSS pixel"),
  engine: z
    .enum(ENGINES)
    .optional()
    .describe("The engine that draws pictures. By default, the config's engine, or else satori"),
  theme: name
    .optional()
    .describe(
      "light, dark, auto (HTML follows the reader's dark mode), or a theme from the config. By default, light, but an embedded surface follows its page",
    ),
  locale: z
    .string('a language tag such as en-US')
    .max(64)
    .refine(
      (tag) => passesWithoutThrowing(() => Intl.NumberFormat.supportedLocalesOf(tag).length),
      'a supported language tag such as en-US',
    )
    .default('en-US')
    .describe('The language of numbers, dates, plurals and built-in labels'),
  timeZone: z
    .string('an IANA time zone such as Europe/Paris')
    .refine(
      (timeZone) => passesWithoutThrowing(() => new Intl.DateTimeFormat('en', { timeZone })),
      'an IANA time zone such as Europe/Paris',
    )
    .optional()
    .describe('The time zone that dates are shown in. By default, the offset written in each value'),
  surface: z
    .string('a surface id')
    .optional()
    .describe('Draw only this surface. By default, all of them, in order of creation'),
  until: wholeNumber(0, 1_000_000).optional().describe('Apply only the first N messages. By default, all of them'),
  open: z
    .array(z.string(), 'a list of component ids')
    .max(100)
    .default([])
    .describe('The ids of Modals to show open, and of the children of tabs to select'),
  unknown: z
    .enum(['guess', 'box'])
    .default('guess')
    .describe(
      'How to draw a component that no catalog has: guess draws the nearest built-in one, and box a labelled box',
    ),
  context: z
    .record(z.string(), z.unknown(), 'a JSON object, such as {"currency":"EUR"}')
    .refine(
      (given) => passesWithoutThrowing(() => JSON.stringify(given).length <= 65_536),
      'a JSON object of at most 65,536 characters',
    )
    // The server must draw with what a browser will get.
    .overwrite((given) =>
      passesWithoutThrowing(() => JSON.stringify(given)) ? JSON.parse(JSON.stringify(given)) : given,
    )
    .optional()
    .describe("A JSON object, given to the catalog's wrapper as props. It goes to the browser with a hydrated surface"),
  strict: flag.default(false).describe('Refuse the input if anything is wrong with it'),
  transcript: flag.default(false).describe('Draw the conversation turn by turn, with each card as it stood then'),
  readOnly: flag.default(false).describe('Controls show their values, look inactive, and send nothing'),
  hydrate: flag.default(false).describe('Make an HTML page interactive, by adding its state and a script'),
  envelope: flag.default(false).describe('Give JSON with the result and its warnings. A binary file is in base64'),
  paper: z.enum(['a4', 'letter', 'legal', 'a3', 'a5']).default('a4').describe("The size of a PDF's pages"),
  orientation: z
    .enum(['auto', 'portrait', 'landscape'])
    .default('auto')
    .describe("The orientation of a PDF's pages. With auto, they turn when a table needs the width"),
  teamsWebhook: flag.default(false).describe("Keep a Teams card within a webhook's 28 KB. A bot can send more"),
  expiresIn: z
    .int('a whole number of seconds, from 1 to ten years')
    .min(1)
    .max(315_360_000)
    .optional()
    .describe('The life in seconds of the pictures that are stored for Slack or Teams. By default, no expiry'),
  from: z
    .string('one address, such as ada@example.com or Ada <ada@example.com>')
    .max(500)
    .refine(
      (text) => parseMailboxes(text).length === 1,
      'one address, such as ada@example.com or Ada <ada@example.com>',
    )
    .optional()
    .describe('The sender of an eml message. By default, a placeholder'),
  to: z
    .string('addresses with commas between them, in at most 4,000 characters')
    .max(4_000)
    .refine((text) => parseMailboxes(text).length > 0, 'addresses such as ada@example.com, Bo <bo@example.com>')
    .optional()
    .describe('The recipients of an eml message, separated by commas'),
  subject: z
    .string('a text of at most 300 characters')
    .max(300)
    .optional()
    .describe("An email's subject, or a PDF's title. By default, the first heading"),
  recipient: z
    .string('a text of at most 300 characters')
    .min(1)
    .max(300)
    .optional()
    .describe("Whom the card is for. It is sealed in the card's tokens, and comes back with the answer"),
  preheader: z
    .string('a text of at most 300 characters')
    .max(300)
    .optional()
    .describe("An email's preview line in the inbox. By default, the card's first sentence"),
  link: z
    .string('an absolute URL')
    .refine((url) => safeLink(url) !== undefined, 'an absolute http, https, mailto or tel URL')
    .optional()
    .describe(
      "Where action buttons lead when no script runs, as in an email or a PDF. {token} becomes a button's token, and {action} its name. By default, the answer page, if answers are set up",
    ),
}

export const renderOptions = z.strictObject(OPTIONS)

export type RenderOptions = z.input<typeof renderOptions>
export type Options = z.output<typeof renderOptions>

export const invalidOption = (option: string, message: string): A2uiError =>
  new A2uiError(400, 'invalid_option', message, { diagnostics: [{ code: 'invalid_option', message, path: option }] })

/** Checks options, and names the first that is unknown or has a bad value. */
export function parseOptions<Schema extends z.ZodObject>(
  schema: Schema,
  given: Record<string, unknown>,
): z.output<Schema> {
  const result = schema.safeParse(given)
  if (result.success) return result.data
  const issue = result.error.issues[0] as z.core.$ZodIssue
  if (issue.code === 'unrecognized_keys') {
    const option = issue.keys[0] as string
    throw invalidOption(option, `There is no option ${quote(option)}. ${hint(option, Object.keys(schema.shape))}`)
  }
  const option = String(issue.path[0])
  const advice =
    issue.code === 'invalid_value' ? hint(given[option], issue.values.map(String)) : `Give ${issue.message}.`
  throw invalidOption(option, `The option ${quote(option)} cannot be ${quote(given[option])}. ${advice}`)
}

/** What is no JSON stays text, which the option's own error then names. */
function parsedOrText(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

function fromText(schema: z.ZodType | undefined, texts: string[]): unknown {
  const type = schema && 'unwrap' in schema ? (schema as z.ZodOptional<z.ZodType>).unwrap().type : schema?.type
  const text = texts.at(-1) ?? ''
  if (type === 'array') return texts.flatMap((list) => list.split(',')).filter(Boolean)
  if (type === 'record') return parsedOrText(text)
  if (type === 'number') return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text
  if (type === 'boolean') return /^(true|1|)$/.test(text) ? true : /^(false|0)$/.test(text) ? false : text
  return text
}

/** Checks options that came as text, from a query string or from flags. */
export const parseTextOptions = <Schema extends z.ZodObject>(
  schema: Schema,
  given: Record<string, string[]>,
): z.output<Schema> =>
  parseOptions(
    schema,
    Object.fromEntries(
      Object.entries(given).map(([key, texts]) => [
        key,
        fromText(Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined, texts),
      ]),
    ),
  )
