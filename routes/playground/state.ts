import type { Format } from '../../src/render/formats.ts'

/** What the server tells the playground's script. */
export interface Boot {
  base: string
  assets: string
  runtime: string
  themes: Record<string, { scheme: string; background: string }>
  needsKey: boolean
  files: Record<Format, { name: string; contentType: string }>
  fontCss: string
}

export interface Example {
  name: string
  group: string
  input: string
  transcript?: boolean
  /** Picking it plays it as a stream. */
  replay?: boolean
}

/** What the user has chosen. */
export interface Choices {
  input: string
  format: Format
  theme: string
  width: number
  strict: boolean
  transcript: boolean
  /** Undefined means all the messages. */
  until: number | undefined
  key: string
}

export type Choose = (change: Partial<Choices>) => void

export function renderUrl({ base }: Boot, { format, theme, width, strict, transcript, until }: Choices): string {
  const query = new URLSearchParams({ format })
  if (theme !== 'light') query.set('theme', theme)
  if (width !== 480) query.set('width', String(width))
  if (strict) query.set('strict', 'true')
  if (transcript) query.set('transcript', 'true')
  if (until !== undefined) query.set('until', String(until))
  return `${base}/v1/render?${query}`
}

/** The input goes in a here-document, since an argument has a size limit. The key is left out. */
export function curlCommand(boot: Boot, choices: Choices): string {
  let end = 'A2UI'
  while (choices.input.includes(end)) end += '_END'
  const command = [
    `curl --fail '${renderUrl(boot, choices).replaceAll("'", '%27')}'`,
    ...(boot.needsKey ? ['-H "Authorization: Bearer $A2UI_API_KEY"'] : []),
    `-o ${boot.files[choices.format].name} --data-binary @- <<'${end}'`,
  ]
  return `${command.join(' \\\n  ')}\n${choices.input.trimEnd()}\n${end}\n`
}
