import { statSync } from 'node:fs'
import { extname, join, parse } from 'node:path'
import * as z from 'zod'
import { Archive } from '../../snapshots/archive.ts'
import { storeOnNode } from '../../snapshots/stores/directory.ts'
import { writerOf } from '../render/envelope.ts'
import { definitionOf, FORMATS, type Format } from '../render/formats.ts'
import { renderWith } from '../render/renderer.ts'
import { OPTIONS } from '../settings/options.ts'
import { defineCommand, UsageError } from './command.ts'
import { CONFIG_FLAGS, loadConfig } from './config.ts'
import { printRefusal, readInput, warn, writeOutput } from './io.ts'
import { refuseOverwrite } from './overwrite.ts'

const extensionOf = (format: Format): string => definitionOf(format).extensions[0]

/** The longest extension that fits decides, so `a.email.json` is an email, and `a.png.json` a PNG's envelope. */
function formatOf(output: string, envelope: boolean): Format {
  const [best] = FORMATS.flatMap((format) =>
    [...definitionOf(format).extensions, writerOf(format, envelope).extension].map((extension) => ({
      format,
      extension,
    })),
  )
    .filter(({ extension }) => output.toLowerCase().endsWith(extension))
    .sort((a, b) => b.extension.length - a.extension.length)
  if (best) return best.format
  throw new UsageError(
    `The name ${output} does not tell the format. End it in ${FORMATS.map(extensionOf).join(', ')}, or give --format.`,
  )
}

/** Each input's output file, or undefined for standard output. */
function outputsOf(
  files: string[],
  output: string | undefined,
  folder: boolean,
  extension: string,
): (string | undefined)[] {
  return files.map((file) =>
    output && folder ? join(output, parse(file === '-' ? 'stdin' : file).name + extension) : output,
  )
}

export const render = defineCommand({
  usage: 'render [FILE…|-] [-o OUT] [flags]',
  summary: 'Renders agent output. With several files, OUT is a folder and each file gets its own result.',
  flags: z.strictObject({
    output: z.string().optional().describe('The file or folder to write. By default, standard output'),
    format: z
      .enum(FORMATS)
      .optional()
      .describe(`${FORMATS.join(', ')}. By default from OUT's extension; json without OUT, png for a folder`),
    ...OPTIONS,
    ...CONFIG_FLAGS,
  }),
  async run({ output, format: given, ...flags }, positionals) {
    const files = positionals.length ? positionals : ['-']
    const toFile = output !== undefined && output !== '-'
    const namesFolder =
      toFile && (/[\\/]$/.test(output) || Boolean(statSync(output, { throwIfNoEntry: false })?.isDirectory()))
    if (files.length > 1 && !namesFolder && (!toFile || extname(output)))
      throw new UsageError('Several files need a folder for their results. Give -o FOLDER/.')
    const folder = namesFolder || files.length > 1
    const format = given ?? (folder ? 'png' : toFile ? formatOf(output, flags.envelope) : 'json')
    const { binary, toBody, extension } = writerOf(format, flags.envelope)
    if (binary && !toFile && process.stdout.isTTY)
      throw new UsageError(`A ${format.toUpperCase()} cannot be shown here. Give -o FILE${extensionOf(format)}.`)
    const outputs = outputsOf(files, output, folder, extension)
    const loaded = await loadConfig(flags)
    refuseOverwrite(outputs, [...files, ...loaded.files])
    const { saveCard } = new Archive(storeOnNode(loaded.appConfig.store))
    const draw = renderWith({ ...loaded.config, inlineFonts: true, keepCard: saveCard })
    const options = Object.fromEntries(Object.entries(flags).filter(([name]) => name in OPTIONS))
    let exitCode = 0
    for (const [index, file] of files.entries()) {
      try {
        const result = await draw(format, await readInput(file), options)
        warn(file, result.warnings)
        await writeOutput(outputs[index], toBody(result))
      } catch (error) {
        printRefusal(file, error)
        exitCode = 1
      }
    }
    return exitCode
  },
})
