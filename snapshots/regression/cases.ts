import { readdir, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { ifMissing } from '../stores/atomic-file.ts'

export const BASELINE_FOLDER = '__baselines__'

export interface Matrix {
  themes: string[]
  widths: number[]
  locales: string[]
}

export interface Variant {
  theme: string
  width: number
  locale: string
}

/** One input file in one variant. Its name, with `.png`, is its baseline's path in the baseline folder. */
export interface Case extends Variant {
  name: string
  file: string
}

/** These must hold A2UI. */
export const DATA_FILE = /\.(json|jsonl|ndjson|sse)$/i
/** These are inputs if they hold any. */
export const PROSE_FILE = /\.(txt|md|log)$/i
/** Only a file with such a name is ever pruned. */
export const BASELINE_FILE = /\.[\w-]+-\d+-[A-Za-z][\w-]*\.png$/

const NEVER_INPUT = /(^|\/)(\.[^/]*|(package(-lock)?|[tj]sconfig[\w.]*|[^/]*\.config)\.json)$/

export const variantName = ({ theme, width, locale }: Variant): string => `${theme}-${width}-${locale}`

/** The files under a folder, by their paths from it, in the same order on every machine. */
export async function filesUnder(folder: string, leftOut: string[] = [], prefix = ''): Promise<string[]> {
  const files: string[] = []
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = resolve(folder, entry.name)
    if (leftOut.includes(path)) continue
    if (!entry.isDirectory()) {
      // A link to a file counts. A link to a folder could lead in a circle.
      if (entry.isFile() || (await stat(path).catch(ifMissing(undefined)))?.isFile()) files.push(prefix + entry.name)
    } else if (!/^(\.|node_modules$|__MACOSX$)/.test(entry.name) && entry.name !== BASELINE_FOLDER) {
      files.push(...(await filesUnder(join(folder, entry.name), leftOut, `${prefix}${entry.name}/`)))
    }
  }
  return files.sort()
}

export const mayBeInput = (file: string): boolean => !NEVER_INPUT.test(file)

export const casesOf = (file: string, { themes, widths, locales }: Matrix): Case[] =>
  [...new Set(themes)]
    .flatMap((theme) =>
      [...new Set(widths)].flatMap((width) => [...new Set(locales)].map((locale) => ({ theme, width, locale }))),
    )
    .map((variant) => ({ ...variant, file, name: `${file}.${variantName(variant)}` }))
