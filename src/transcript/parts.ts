// What a turn shows. Names, addresses and messages are untrusted, so here they are made short and safe.
import type { ActionNote, ErrorNote, FileNote, SourceNote } from '../input/notes.ts'
import { MENTIONS_A2UI } from '../input/scan.ts'
import { clip } from '../shared/diagnostics.ts'
import { safeLink } from '../shared/safe-urls.ts'
import type { Say } from '../words/say.ts'

export interface ActionPart {
  type: 'action'
  /** The line to show, such as "Chose Approve". */
  text: string
  name: string
  /** What was chosen, which is a part of `text`. Absent if `text` is the action's `userMessage`. */
  label?: string
  surfaceId?: string
}

export interface FilePart {
  type: 'file'
  name: string
  mediaType?: string
  /** A web address or, for an image only, a data URI. */
  url?: string
}

export interface SourcePart {
  type: 'source'
  title: string
  /** A web address. */
  url?: string
}

export interface ErrorPart {
  type: 'error'
  /** What happened, in our words. */
  text: string
  cause: 'stream' | 'denied' | 'failed'
  /** Why, in the words of the stream or the tool. */
  message?: string
  toolName?: string
}

export type TurnPart =
  | { type: 'text'; text: string }
  | { type: 'surface'; surfaceId: string }
  | ActionPart
  | FilePart
  | SourcePart
  | ErrorPart

const LONGEST_NAME = 160
const LONGEST_MESSAGE = 500
/** Few web servers would take a longer address. */
const LONGEST_ADDRESS = 8_000
const IMAGE_NAME = /\.(png|jpe?g|gif|webp|avif|svg)$/i
/** Controls, and the marks that would make `gpj.exe` read as `exe.jpg`. */
const UNSHOWN = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu

const PLAIN_REASONS = [
  'The answer was stopped.',
  'The task failed.',
  'The task was rejected.',
  'Its arguments were not valid.',
] as const

/** A text on one short line. A data URI is never words. */
function line(text = '', length = LONGEST_NAME): string | undefined {
  const words = text.replace(/\s+/g, ' ').replace(UNSHOWN, '')
  return clip(words.replace(/\bdata:[\w/+.-]{3,80}[;,]\S*/gi, '').trim(), length) || undefined
}

export const percentDecoded = (text: string): string =>
  text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  )

function webAddress(url = ''): string | undefined {
  const href = url.length <= LONGEST_ADDRESS ? safeLink(url) : undefined
  return href?.startsWith('http') ? href : undefined
}

/** The last segment of an address such as `gs://bucket/plan.pdf`, which names a file even where no link can lead there. */
const fileNameIn = (url = ''): string =>
  /^[\w+-]+:\/\//.test(url) && URL.canParse(url) ? percentDecoded(new URL(url).pathname.split('/').pop() ?? '') : ''

const inWords = (name: string): string => name.replace(/(\p{Ll})(\p{Lu})|[-_.]+/gu, '$1 $2').toLowerCase()

/** `pressed` is the label of the button, if that is known. */
export function actionPart(
  { name, surfaceId, userMessage }: ActionNote,
  pressed: string | undefined,
  say: Say,
): ActionPart {
  const told = line(pressed) ? undefined : line(userMessage, LONGEST_MESSAGE)
  const label = told ? undefined : (line(pressed) ?? line(inWords(name)) ?? say('an action'))
  return {
    type: 'action',
    text: told ?? say('Chose {label}', { label }),
    name: clip(name, LONGEST_NAME),
    label,
    surfaceId,
  }
}

export const isImage = ({ mediaType, name, url }: Omit<FileNote, 'type'>): boolean =>
  mediaType ? /^image\b/i.test(mediaType) : [name, fileNameIn(url)].some((one) => IMAGE_NAME.test(one ?? ''))

export function filePart({ name, mediaType: given, url = '' }: FileNote, say: Say): FilePart {
  const inlineType = /^data:([\w.+-]{1,40}\/[\w.+-]{1,100})[;,]/i.exec(url)?.[1]
  const mediaType = line(inlineType?.startsWith('image/') ? inlineType : (given ?? inlineType))
  return {
    type: 'file',
    name: line(name) ?? line(fileNameIn(url)) ?? say(isImage({ mediaType }) ? 'Image' : 'File'),
    mediaType,
    url: inlineType?.startsWith('image/') ? url : webAddress(url),
  }
}

export function sourcePart(note: SourceNote, say: Say): SourcePart {
  const url = webAddress(note.url)
  const title = line(note.title) ?? line(url ? url.replace(/^.*?\/\/|[?#].*|\/$/g, '') : fileNameIn(note.url))
  return { type: 'source', title: title ?? say('Source'), url }
}

/** An SDK quotes the arguments that it refused. Those were never shown, and nobody has looked for their secrets. */
const withoutA2ui = (message = ''): string =>
  MENTIONS_A2UI.test(message) ? message.replace(/[[{]\s*\\*["'{].*/s, '…') : message

/** Where a stream gives no reason, its reader does. That is in English, since it is also a developer's warning. */
function reasonIn(message: string, say: Say): string {
  const plain = PLAIN_REASONS.find((reason) => reason === message)
  if (plain) return say(plain)
  return message
    .replace(/^The answer was stopped \((\w+)\)/, (_, reason) => say('The answer was stopped ({reason})', { reason }))
    .replace(/^The prompt was blocked \((\w+)\)/, (_, reason) => say('The prompt was blocked ({reason})', { reason }))
    .replace(/^The interaction ended as (\w+)\.$/, (_, status) => say('The interaction ended as {status}.', { status }))
}

function mishapOf(cause: ErrorNote['cause'], tool: string | undefined, say: Say): string {
  if (cause === 'stream') return say('The answer stopped with an error')
  const fate = cause === 'denied' ? 'was denied' : 'failed'
  return tool ? say(`The call to {tool} ${fate} and did not run`, { tool }) : say(`A tool call ${fate} and did not run`)
}

export function errorPart({ cause, ...note }: ErrorNote, say: Say): ErrorPart {
  const toolName = line(note.toolName)
  const message = line(reasonIn(withoutA2ui(note.message), say), LONGEST_MESSAGE)
  return { type: 'error', text: mishapOf(cause, toolName, say), cause, message, toolName }
}
