/** What the server tells the playground's script. */
export interface Boot {
  base: string
  assets: string
  runtime: string
  themes: Record<string, { scheme: string; background: string }>
  needsKey: boolean
  css: string
}

/** What the user has chosen. */
export interface Choices {
  input: string
  theme: string
  width: number
  strict: boolean
  /** Undefined means all the messages. */
  until: number | undefined
  key: string
}

export function renderUrl({ base }: Boot, { theme, width, strict, until }: Choices, format: string): string {
  const query = new URLSearchParams({ format })
  if (theme !== 'light') query.set('theme', theme)
  if (width !== 480) query.set('width', String(width))
  if (strict) query.set('strict', 'true')
  if (until !== undefined) query.set('until', String(until))
  return `${base}/v1/render?${query}`
}

const shellQuote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`

/** The input is quoted in full, so that the command runs as it is. The key is not. */
export const curlCommand = (boot: Boot, choices: Choices): string =>
  [
    `curl ${shellQuote(renderUrl(boot, choices, 'png'))}`,
    ...(boot.needsKey ? ['-H "Authorization: Bearer $A2UI_API_KEY"'] : []),
    '-o card.png',
    `--data-raw ${shellQuote(choices.input.trim())}`,
  ].join(' \\\n  ')
