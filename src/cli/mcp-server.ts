import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import * as z from 'zod'
import manifest from '../../package.json' with { type: 'json' }
import { findNamed } from '../define/listing.ts'
import { catalogPrompt } from '../define/prompt.ts'
import { catalogSchema, componentSchema } from '../define/serialise.ts'
import { definitionOf, FORMATS } from '../render/formats.ts'
import { createJob, resolveInput } from '../render/job.ts'
import { prepareViews } from '../render/prepare-views.ts'
import { renderWith, validateWith } from '../render/renderer.ts'
import type { ResolvedConfig } from '../settings/config.ts'
import { invalidOption, OPTIONS, type RenderOptions } from '../settings/options.ts'
import { toBase64 } from '../shared/base64.ts'
import { A2uiError } from '../shared/diagnostics.ts'
import {
  diagnosticPages,
  type Page,
  PICTURES,
  pageOf,
  picturePages,
  text,
  textPages,
  withWarnings,
} from './mcp-pages.ts'

const input = z
  .union([z.string(), z.array(z.unknown()), z.looseObject({})])
  .describe('A2UI messages as JSON, or any text that holds them')

const page = z.int().min(1).default(1).describe('The page of a long result. Each page says whether another follows')

const {
  hydrate: _hydrate,
  envelope: _envelope,
  paper: _paper,
  orientation: _orientation,
  teamsWebhook: _teamsWebhook,
  expiresIn: _expiresIn,
  context: _context,
  recipient: _recipient,
  from: _from,
  to: _to,
  ...drawing
} = OPTIONS

const renderArguments = z.strictObject({
  input,
  // A model can read neither of these two.
  format: z.enum(FORMATS).exclude(['pdf', 'eml']).default('png').describe('What to render'),
  ...drawing,
  page,
})

const catalogArguments = z.strictObject({
  name: z.string().optional().describe("The catalog's name. By default, the first"),
  component: z.string().optional().describe("Give only this component's schema"),
  schema: z
    .boolean()
    .default(false)
    .describe('Give the whole JSON Schema, which is long, in place of the instructions'),
  version: z.enum(['0.9', '1.0']).optional().describe("The protocol version. By default, the catalog's own"),
  page,
})

interface Outcome {
  pages: Page[]
  isError?: true
}

/** A refusal is a result with all its causes, so that the model can mend them in one go. */
function refusal(error: unknown): Outcome {
  if (!(error instanceof A2uiError)) throw error
  const { code, message } = error
  return {
    isError: true,
    pages: diagnosticPages(error.diagnostics, (diagnostics) => ({ error: { code, message }, diagnostics })),
  }
}

function tool<Arguments extends { page: number }>(
  run: (given: Omit<Arguments, 'page'>) => Promise<Page[]>,
): (given: Arguments) => Promise<CallToolResult> {
  // Later pages come from the same result as the first, since another render would have other tokens in its buttons.
  let last: { key: string; outcome: Promise<Outcome> } | undefined
  return async ({ page, ...given }) => {
    const key = JSON.stringify(given)
    if (page === 1 || last?.key !== key) last = { key, outcome: run(given).then((pages) => ({ pages }), refusal) }
    const { pages, isError } = await last.outcome
    const content = pageOf(pages, page)
    if (content) return { content, isError }
    const past = invalidOption(
      'page',
      `This result ends with page ${pages.length}. Ask for that one or an earlier one.`,
    )
    return { content: refusal(past).pages.flat(), isError: true }
  }
}

async function picture(
  config: ResolvedConfig,
  format: 'png' | 'jpeg' | 'webp',
  given: z.output<typeof input>,
  options: RenderOptions,
): Promise<Page[]> {
  const { nodeLimit, contentType } = definitionOf(format)
  const job = resolveInput(createJob(config, options), given, nodeLimit)
  await prepareViews(job, nodeLimit)
  const { drawSlices } = await import('../targets/picture/slices.ts')
  const { slices, height } = await drawSlices(job, format, PICTURES)
  const pictures = slices.map(({ file, top, bottom }, index) => {
    const image = { type: 'image' as const, mimeType: contentType, data: toBase64(file) }
    const caption = `That is slice ${index + 1} of ${slices.length}: rows ${top} to ${bottom} of one picture of ${height} rows. Slices overlap, and a person sees the card whole.`
    return { file, blocks: slices.length > 1 ? [image, text(caption)] : [image] }
  })
  return withWarnings(picturePages(pictures), job.diagnostics.list)
}

async function render(
  config: ResolvedConfig,
  { input, format, ...options }: Omit<z.output<typeof renderArguments>, 'page'>,
): Promise<Page[]> {
  if (format === 'png' || format === 'jpeg' || format === 'webp') return picture(config, format, input, options)
  const result = await renderWith(config)(format, input, options)
  return withWarnings(textPages(definitionOf(format).toBody(result) as string), result.warnings)
}

async function validate(config: ResolvedConfig, given: z.output<typeof input>): Promise<Page[]> {
  const { valid, diagnostics: all } = validateWith(config, given)
  return diagnosticPages(all, (diagnostics) => ({ valid, diagnostics }))
}

async function catalog(
  { catalogs }: ResolvedConfig,
  { name, component, schema, version }: Omit<z.output<typeof catalogArguments>, 'page'>,
): Promise<Page[]> {
  const chosen = findNamed(catalogs, name ?? catalogs[0]?.name ?? '')
  if (component) return textPages(JSON.stringify(componentSchema(chosen, component, version)))
  if (schema) return textPages(JSON.stringify(catalogSchema(chosen, version)))
  const more = text(
    'For JSON Schema, call this tool with "component" and a name, or with "schema": true for all of it.',
  )
  return textPages(catalogPrompt(chosen, version)).map((blocks) => [...blocks, more])
}

/** Resolves once the server listens. The process ends when its standard input does. */
export async function serveMcp(config: ResolvedConfig): Promise<void> {
  const server = new McpServer({ name: manifest.name, version: manifest.version })
  const annotations = { readOnlyHint: true }
  const names = config.catalogs.map(({ name }) => name).join(', ')
  server.registerTool(
    'render',
    {
      description:
        'Draws A2UI messages as a person will see them, with a warning for all that was dropped or guessed. Look at the picture and mend the warnings before you send a card. A tall card comes in several slices.',
      inputSchema: renderArguments,
      annotations,
    },
    tool((given) => render(config, given)),
  )
  server.registerTool(
    'validate',
    {
      description: 'Lists every problem in A2UI messages, each with its place and its fix.',
      inputSchema: z.strictObject({ input, page }),
      annotations,
    },
    tool((given) => validate(config, given.input)),
  )
  server.registerTool(
    'catalog',
    {
      description: `Gives the instructions for writing A2UI with a catalog, or its JSON Schema. The catalogs are ${names}.`,
      inputSchema: catalogArguments,
      annotations,
    },
    tool((given) => catalog(config, given)),
  )
  await server.connect(new StdioServerTransport())
}
