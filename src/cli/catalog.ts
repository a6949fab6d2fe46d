import { existsSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { count } from '../../snapshots/diff/words.ts'
import { toGallery } from '../../snapshots/regression/report/gallery.tsx'
import { storiesOf } from '../../snapshots/regression/stories.ts'
import type { Catalog } from '../define/catalog.ts'
import { findNamed, listCatalogs } from '../define/listing.ts'
import { catalogPrompt } from '../define/prompt.ts'
import { capabilities, catalogSchema, componentSchema } from '../define/serialise.ts'
import { hint, quote } from '../shared/diagnostics.ts'
import { defineCommand, UsageError } from './command.ts'
import { CONFIG_FLAGS, isModule, loadConfig } from './config.ts'
import { writeOutput } from './io.ts'
import { refuseOverwrite } from './overwrite.ts'

const TASKS = ['list', 'schema', 'prompt', 'capabilities', 'client', 'stories', 'gallery', 'build']

const pretty = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

/** Files that exist are kept, because the user may have edited them. */
async function writeStories(chosen: Catalog, folder: string | undefined): Promise<number> {
  if (!folder || folder === '-') throw new UsageError('Stories are many files. Give -o FOLDER.')
  const stories = storiesOf(chosen)
  let written = 0
  for (const { component, name, messages } of stories) {
    const path = join(folder, component, `${name}.json`)
    if (existsSync(path)) continue
    await writeOutput(path, pretty(messages))
    written++
  }
  const kept = written < stories.length ? `, and kept ${stories.length - written} that were there` : ''
  console.log(`Wrote ${count(written, 'file')} to ${folder}${kept}.`)
  return 0
}

/** The module is loaded first, so that a mistake in it shows now and not in production. */
async function build(
  file: string | undefined,
  { css, wrapper, output }: { css?: string[]; wrapper?: string; output?: string },
): Promise<number> {
  if (!file || !isModule(file))
    throw new UsageError('Name the module that exports the catalog, as in: catalog build src/catalog.tsx -o catalog.js')
  const { modules, files } = await loadConfig({ catalog: [file], css, wrapper })
  refuseOverwrite([output], files)
  await writeOutput(output, modules[0]?.code ?? '')
  return 0
}

export const catalog = defineCommand({
  usage: `catalog [${TASKS.join('|')}] [NAME] [flags]`,
  summary: `  list                     The catalogs and their components
  schema NAME [COMPONENT]  A catalog's JSON Schema, or one component's
  prompt NAME              A system prompt for an agent
  capabilities             The capabilities message for the handshake
  client                   The browser runtime, with the config's catalogs in it
  stories NAME -o DIR      Inputs for the test command: each component, variant and kind of text
  gallery NAME             A page of those stories, in every theme
  build FILE -o OUT.js     One module from a React catalog, for the library, a Worker and the browser

NAME may be left out: it is then the config's first catalog, or basic.`,
  flags: z.strictObject({
    output: z.string().optional().describe('The file or folder to write. By default, standard output'),
    protocol: z
      .enum(['0.9', '1.0'])
      .optional()
      .describe("The protocol version, 0.9 or 1.0. By default, the catalog's own"),
    inline: z.boolean().default(false).describe('Put whole schemas in the capabilities'),
    config: CONFIG_FLAGS.config,
    catalog: CONFIG_FLAGS.catalog,
    css: CONFIG_FLAGS.css,
    wrapper: CONFIG_FLAGS.wrapper,
  }),
  async run(flags, [task = 'list', name, component]) {
    if (!TASKS.includes(task)) throw new UsageError(`catalog has no task ${quote(task)}. ${hint(task, TASKS)}`)
    if (task === 'build') return build(name ?? flags.catalog?.[0], flags)
    const { config, runtime, files } = await loadConfig(flags)
    refuseOverwrite([flags.output], files)
    const { catalogs } = config
    const chosen = findNamed(catalogs, name ?? catalogs[0]?.name ?? '')
    if (task === 'stories') return writeStories(chosen, flags.output)
    const outputs: Record<string, () => string | Promise<string>> = {
      list: () =>
        listCatalogs(catalogs)
          .map((one) => `${one.name}\n  ${one.catalogId}\n  ${one.components.join(', ')}\n`)
          .join(''),
      schema: () =>
        pretty(component ? componentSchema(chosen, component, flags.protocol) : catalogSchema(chosen, flags.protocol)),
      prompt: () => catalogPrompt(chosen, flags.protocol),
      capabilities: () => pretty(capabilities(catalogs, flags)),
      client: runtime,
      gallery: () => toGallery(config, chosen),
    }
    await writeOutput(flags.output, (await outputs[task]?.()) ?? '')
    return 0
  },
})
