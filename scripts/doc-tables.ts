// The manual's tables of options, limits and codes, made from the source that defines them.
import type * as z from 'zod'
import { WORKER_LIMITS } from '../src/platform/worker-limits.ts'
import { OPTIONS } from '../src/settings/options.ts'
import { ANSWER_ERRORS, ERRORS, type Explanation, INPUT_PROBLEMS, WARNINGS } from '../src/shared/codes.ts'
import { LIMITS, type Limits } from '../src/shared/limits.ts'
import { kebabCase } from '../src/shared/strings.ts'

const code = (text: unknown): string => `\`${text}\``
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** Padded as the formatter would pad it, so that the formatter and this script never undo each other's work. */
function table(head: string[], body: string[][]): string {
  const rows = [head, ...body].map((row) => row.map((cell) => cell.replaceAll('|', '\\|')))
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)))
  const rule = widths.map((width) => '-'.repeat(width))
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n')
}

/** What the option's own error would ask for. */
function valuesOf(schema: z.ZodType): string {
  const issue = schema.safeParse(null).error?.issues[0] as z.core.$ZodIssue
  if (issue.code === 'invalid_value') return issue.values.map(code).join(', ')
  return issue.message.replace(/\{.*\}|\w+ <.*>|\S+@\S+/g, code)
}

function optionRow([name, schema]: [string, z.ZodType]): string[] {
  const [meaning = '', described = 'none'] = (schema.description ?? '').split('. By default, ')
  const fallback = String(schema.parse(undefined) ?? '')
  const flag = code(`--${kebabCase(name)}`)
  return [code(name), flag, valuesOf(schema), fallback ? code(fallback) : described, `${meaning}.`]
}

const REFUSED = 'Refused'
const PLACEHOLDER = 'The image is a placeholder'
const ALT_TEXT = 'Further pictures are their alt text'

/** It is not beside the limits, since a browser loads their table. */
const PAST_LIMIT: Record<keyof Limits, string> = {
  bodyBytes: REFUSED,
  messageBytes: REFUSED,
  containers: REFUSED,
  repairBytes: REFUSED,
  unpackedBytes: REFUSED,
  copiedBytes: REFUSED,
  dataModelBytes: REFUSED,
  messages: REFUSED,
  components: REFUSED,
  surfaces: REFUSED,
  transcriptTurns: REFUSED,
  transcriptBytes: REFUSED,
  nodes: REFUSED,
  pictureNodes: REFUSED,
  depth: REFUSED,
  functionCalls: REFUSED,
  functionDepth: REFUSED,
  textLength: REFUSED,
  markdownPieces: REFUSED,
  typesetWork: REFUSED,
  pictureTextLength: REFUSED,
  fontSlices: REFUSED,
  elements: REFUSED,
  viewRenders: REFUSED,
  styleSteps: REFUSED,
  pictureElements: REFUSED,
  pixels: '`scale` is lowered to fit, down to 1; then refused',
  takumiBytes: 'The picture fails with `draw_failed` (Node only)',
  images: PLACEHOLDER,
  imageBytes: PLACEHOLDER,
  imagePixels: PLACEHOLDER,
  decodedPixels: PLACEHOLDER,
  totalImageBytes: PLACEHOLDER,
  totalImagePixels: PLACEHOLDER,
  imageCopyBytes: PLACEHOLDER,
  downloadBytes: PLACEHOLDER,
  imageTimeoutMs: PLACEHOLDER,
  pdfElements: REFUSED,
  pdfTextLength: REFUSED,
  emailElements: REFUSED,
  emailImages: ALT_TEXT,
  emailPixels: REFUSED,
  chatPictures: ALT_TEXT,
  chatPixels: 'Refused, or a converted image is its alt text',
  answerTimeoutMs: 'The answer fails with `answer_not_taken`',
  diagnostics: 'The list ends',
}

function limitRow(name: keyof Limits): string[] {
  const [onNode, counts] = LIMITS[name]
  const amounts = [onNode, WORKER_LIMITS[name] ?? onNode].map((amount) => amount.toLocaleString('en-US'))
  return [code(name), ...amounts, capital(counts), PAST_LIMIT[name]]
}

function codeTable(codes: Record<string, Explanation>): string {
  const hasStatus = Object.values(codes).some(({ status }) => status)
  const withStatus = (status: unknown): string[] => (hasStatus ? [String(status)] : [])
  return table(
    ['Code', ...withStatus('Status'), 'Meaning', 'What to do'],
    Object.entries(codes).map(([name, { status = '', meaning, fix }]) => [
      code(name),
      ...withStatus(status),
      meaning,
      fix,
    ]),
  )
}

/** Each page's tables, by the name in their markers. */
export const PAGES: Record<string, Record<string, string>> = {
  'docs/options.md': {
    options: table(['Option', 'Flag', 'Values', 'Default', 'Meaning'], Object.entries(OPTIONS).map(optionRow)),
  },
  'docs/limits.md': {
    limits: table(
      ['Limit', 'On Node', 'In a Worker', 'What it counts', 'Past it'],
      (Object.keys(LIMITS) as (keyof Limits)[]).map(limitRow),
    ),
  },
  'docs/diagnostics.md': {
    errors: codeTable(ERRORS),
    'input-problems': codeTable(INPUT_PROBLEMS),
    warnings: codeTable(WARNINGS),
    'answer-errors': codeTable(ANSWER_ERRORS),
  },
}

/** The page's text, with each of its tables written between its markers. */
export function withTables(page: string, text: string): string {
  return Object.entries(PAGES[page] ?? {}).reduce((written, [name, rows]) => {
    const [start, end] = [`<!-- ${name}: written by npm run docs -->`, `<!-- end of ${name} -->`]
    const [from, to] = [written.indexOf(start), written.indexOf(end)]
    if (from < 0 || to < from) throw new Error(`${page} has no place for a table. Add ${start} and then ${end}.`)
    return `${written.slice(0, from)}${start}\n\n${rows}\n\n${written.slice(to)}`
  }, text)
}
