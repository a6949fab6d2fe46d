import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/sdk/types.js'
import * as z from 'zod'
import manifest from '../../package.json' with { type: 'json' }
import { findNamed } from '../define/listing.ts'
import { catalogPrompt } from '../define/prompt.ts'
import { catalogSchema, componentSchema } from '../define/serialise.ts'
import { definitionOf, FORMATS } from '../render/formats.ts'
import { renderWith, validateWith } from '../render/renderer.ts'
import type { ResolvedConfig } from '../settings/config.ts'
import { OPTIONS } from '../settings/options.ts'
import { toBase64 } from '../shared/base64.ts'
import { A2uiError } from '../shared/diagnostics.ts'

const input = z
  .union([z.string(), z.array(z.unknown()), z.looseObject({})])
  .describe('A2UI messages as JSON, or any text that holds them')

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
})

const catalogArguments = z.strictObject({
  name: z.string().optional().describe("The catalog's name. By default, the first"),
  component: z.string().optional().describe("Give only this component's schema"),
  version: z.enum(['0.9', '1.0']).optional().describe("The protocol version. By default, the catalog's own"),
})

const text = (value: string): ContentBlock => ({ type: 'text', text: value })
const json = (value: unknown): ContentBlock => text(JSON.stringify(value))

/** A refusal is a result with all its causes, so that the model can mend them in one go. */
const tool =
  <Arguments>(run: (given: Arguments) => ContentBlock[] | Promise<ContentBlock[]>) =>
  async (given: Arguments): Promise<CallToolResult> => {
    try {
      return { content: await run(given) }
    } catch (error) {
      if (!(error instanceof A2uiError)) throw error
      const { code, message, diagnostics } = error
      return { isError: true, content: [json({ error: { code, message }, diagnostics })] }
    }
  }

async function render(
  config: ResolvedConfig,
  { input, format, ...options }: z.output<typeof renderArguments>,
): Promise<ContentBlock[]> {
  const result = await renderWith(config)(format, input, options)
  const { toBody, contentType } = definitionOf(format)
  const body = toBody(result)
  const { warnings } = result
  if (typeof body === 'string') return [text(body), json({ warnings })]
  return [{ type: 'image', mimeType: contentType, data: toBase64(body) }, json({ warnings })]
}

function catalog(
  { catalogs }: ResolvedConfig,
  { name, component, version }: z.output<typeof catalogArguments>,
): ContentBlock[] {
  const chosen = findNamed(catalogs, name ?? catalogs[0]?.name ?? '')
  if (component) return [json(componentSchema(chosen, component, version))]
  return [text(catalogPrompt(chosen, version)), json(catalogSchema(chosen, version))]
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
        'Draws A2UI messages as a person will see them, with a warning for all that was dropped or guessed. Look at the picture and mend the warnings before you send a card.',
      inputSchema: renderArguments,
      annotations,
    },
    tool((given) => render(config, given)),
  )
  server.registerTool(
    'validate',
    {
      description: 'Lists every problem in A2UI messages, each with its place and its fix.',
      inputSchema: z.strictObject({ input }),
      annotations,
    },
    tool((given) => [json(validateWith(config, given.input))]),
  )
  server.registerTool(
    'catalog',
    {
      description: `Gives the instructions for writing A2UI with a catalog, and its JSON Schema. The catalogs are ${names}.`,
      inputSchema: catalogArguments,
      annotations,
    },
    tool((given) => catalog(config, given)),
  )
  await server.connect(new StdioServerTransport())
}
