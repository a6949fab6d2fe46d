/** What the lean runtime fetches only when a surface needs it. Each is a file `NAME.js` beside it. */
export type PartName =
  | 'markdown'
  | 'patterns'
  | 'formats'
  | 'columns'
  | 'figures'
  | 'widgets'
  | 'data'
  | 'lynx'
  | 'stand-ins'
  | 'updates'
  | 'readers'

/** The basic components that a plain form does without. */
export const WIDGETS: string[] = ['Icon', 'Image', 'Video', 'AudioPlayer', 'List', 'Tabs', 'Modal']

/** The basic functions that a plain form does without. */
export const FORMATS: string[] = ['formatString', 'formatNumber', 'formatCurrency', 'formatDate', 'pluralize']

/** The parts that these messages' functions need. An action or a hidden row may call one when there is no time to fetch it. */
export function partsCalled(messages: unknown): PartName[] {
  const json = JSON.stringify(messages) ?? ''
  const parts: PartName[] = []
  if (/"(regex|validationRegexp)"|regex\s*\(/.test(json)) parts.push('patterns')
  if (FORMATS.some((name) => json.includes(`"${name}"`))) parts.push('formats')
  return parts
}
