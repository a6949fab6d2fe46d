// The files, images and sources in a message's parts, in any protocol's spelling.
import { isObject, type JsonObject } from '../../shared/json.ts'
import type { FileNote, SourceNote } from '../notes.ts'
import { nameOf, objectOf, objectsIn } from './reader.ts'

const FILE =
  /^(?:(?:in|out)put_)?(file|image|audio|video|document|binary|container_upload|resource_link|text-plain)(?:[-_](?:url|data))?$/
const SOURCE = /^(source(-url|-document)?|search_result)$/
/** The keys under which a part may keep its file. A part with no `type` is a file by having one of them. */
const HOLDERS = 'file inlineData inline_data fileData file_data image_url input_audio image document video'.split(' ')
const NAMES = 'filename fileName name displayName display_name title'.split(' ')
const MEDIA_TYPES = 'mediaType mimeType media_type mime_type contentType'.split(' ')
const CONTENTS =
  'url uri fileUri file_uri fileWithUri file_url image_url image file_data data base64 base64Data bytes fileWithBytes raw value'.split(
    ' ',
  )

function firstText(holders: JsonObject[], keys: string[]): string | undefined {
  for (const holder of holders) {
    for (const key of keys) if (holder[key] && typeof holder[key] === 'string') return holder[key]
  }
  return undefined
}

/** Describes a file. `kind` is the word for it in its protocol, which may be all that tells an image. */
export function fileNote(part: JsonObject, kind = ''): FileNote {
  const inner = [...objectsIn([...HOLDERS, 'data', 'content'].map((key) => part[key])), part]
  const holders = [...inner, ...objectsIn(inner.map(({ source }) => source))]
  const content = holders.some(({ type }) => type === 'text') ? undefined : firstText(holders, CONTENTS)
  const format = firstText(holders, ['format', 'output_format'])
  const mediaType =
    firstText(holders, MEDIA_TYPES) ??
    /^data:([\w.+-]+\/[\w.+-]+)/.exec(content ?? '')?.[1] ??
    (/^(image|audio|video)$/.test(kind) ? `${kind}/${format ?? '*'}` : undefined)
  // Base64 has no colon, and every address has one.
  const isAddress = !content || content.includes(':')
  const url = isAddress ? content : `data:${mediaType ?? 'application/octet-stream'};base64,${content}`
  return { type: 'file', name: firstText([...holders, objectOf(part.metadata)], NAMES), mediaType, url }
}

function sourceNote(cited: JsonObject): SourceNote | undefined {
  const holders = [objectOf(cited.url_citation ?? cited.file_citation ?? cited.source), cited]
  const title = firstText(holders, ['title', 'document_title', 'filename', 'file_name'])
  const url = firstText(holders, ['url', 'uri', 'source'])
  return title || url ? { type: 'source', title, url } : undefined
}

function kindOfFile(part: JsonObject): string | undefined {
  const type = nameOf(part.type ?? part.kind)
  if (type) return FILE.exec(type)?.[1]
  // A2A 1.0 has no word for a file: a part is one by having an address or bytes.
  const isA2a = typeof (part.url ?? part.raw) === 'string' || /^(url|raw)$/.test(nameOf(objectOf(part.content).$case))
  return isA2a ? 'file' : HOLDERS.find((key) => isObject(part[key]))
}

/** The note for a part that is a file or a source. A file of A2UI is drawn instead. */
export function attachmentOf(part: JsonObject): FileNote | SourceNote | undefined {
  if (SOURCE.test(nameOf(part.type))) return sourceNote(part)
  const kind = kindOfFile(part)
  const note = kind ? fileNote(part, kind) : undefined
  return /a2ui/i.test(note?.mediaType ?? '') ? undefined : note
}

/** The sources that a text part or a message cites. */
export function citationsOf({ citations, annotations }: JsonObject): SourceNote[] {
  // Applications keep data of their own among the annotations.
  const citing = objectsIn(annotations).filter((one) => nameOf(one.type).endsWith('citation') || 'end_index' in one)
  return [...objectsIn(citations), ...citing].flatMap((cited) => sourceNote(cited) ?? [])
}
