// Stand-ins for words, pictures and links.
import type { Part } from '../../../src/view/index.ts'
import { basicComponents } from '../../basic/index.ts'
import { Alert } from '../../data/alert.tsx'
import { Avatar } from '../../data/avatar.tsx'
import { Badge } from '../../data/badge.tsx'
import { Code } from '../../data/code.tsx'
import { Heading } from '../../data/heading.tsx'
import { Loading } from '../../lynx/loading.tsx'
import { type Draw, link, NAMES, part, row, text } from '../parts.ts'
import { type Reader, readEach } from '../reader.ts'
import { say } from '../speech.ts'
import { type As, asFlag, asNodes, asRecord, asRecords, asText, asUrl, filled, listOf, valueAt } from '../values.ts'
import { toneOf } from '../words.ts'
import { isDeterminate } from './figures.ts'

const { AudioPlayer, Icon, Image, List, Video } = basicComponents

const WORDS = 'text content value markdown body label message title'
const SOURCE = 'url src source imageurl image uri href'

const onlyInApp = (): Part | undefined => text(say('Open this in the app to see it.'), 'caption')

const asStyle: As<string> = (value) => {
  if (typeof value !== 'string') return undefined
  return /^(h[1-5]|caption)$/.test(value)
    ? value
    : /^(muted|subtle|small|secondary)$/.test(value)
      ? 'caption'
      : undefined
}

const styleOf = (read: Reader): string | undefined => read.take('variant usagehint as level tone', asStyle)

const asLevel: As<number> = (value) => Number(/^h?([1-5])$/.exec(String(asText(value)))?.[1]) || undefined

const wordsIn = (read: Reader, names = WORDS): string | undefined =>
  read.take(names, asText) ?? (read.awaits(names) ? '' : undefined)

export const drawText: Draw = (read) => text(wordsIn(read), styleOf(read))

export const drawCaption: Draw = (read) => text(wordsIn(read), 'caption')

export const drawQuote: Draw = (read) => text(read.take(`quote ${WORDS}`, asText)?.replace(/^/gm, '> '))

export const drawHeading: Draw = (read) => {
  const words = wordsIn(read, `${NAMES.title} ${WORDS}`)
  if (words === undefined) return undefined
  return part(Heading, {
    text: words,
    level: read.take('level as variant usagehint size', asLevel) ?? 2,
    eyebrow: read.take('eyebrow overline kicker', asText),
    subtitle: read.take(`${NAMES.subtitle} description`, asText),
  })
}

/** The words of a lone Text. */
const asWords: As<string> = (value) => {
  const [only, ...others] = asNodes(value) ?? []
  return only?.component?.name === 'Text' && !others.length ? asText(only.props.text) : undefined
}

export const drawBadge: Draw = (read) => {
  const label = read.take('child children', asWords) ?? read.take(`${NAMES.label} value content status count`, asText)
  if (!label) return undefined
  const chosen = read.take('selected checked active', asFlag)
  const tone = read.take(NAMES.tone, toneOf) ?? toneOf(label) ?? (chosen ? 'info' : undefined)
  // A code beside the words only chooses their colour.
  const code = read.find('status state category', (value) => /^[a-z][\w-]*$/.exec(asText(value) ?? '') ?? undefined)
  if (code) read.omit(code)
  read.take('color colour', asText)
  return part(Badge, { label: chosen ? `✓ ${label}` : label, tone })
}

/** A label that tells a state or a count is a badge, and any other is text. */
export const drawStateLabel: Draw = (read, words) =>
  read.find('status state count') ? drawBadge(read, words) : undefined

export const drawFormula: Draw = (read) => {
  const formula = read.take('formula latex tex expression equation math source content text value', asText)
  return formula ? text(/^\s*(\$\$|\\[[(])/.test(formula) ? formula : `$$\n${formula}\n$$`) : undefined
}

export const drawDiagram: Draw = (read, words) => {
  const asSource: As<string> = (value) =>
    words.includes('mermaid') || /^\s*(graph |flowchart |\w+Diagram)/.test(asText(value) ?? '')
      ? asText(value)
      : undefined
  const source = read.take('code source definition diagram chart mermaid content text value', asSource)
  return source ? text(`~~~~mermaid\n${source}\n~~~~`) : undefined
}

/** A chart's specification is code too, unless it holds its own data. */
export const drawSpec: Draw = (read) => {
  const spec = read.find('spec vegaspec', (value) =>
    asText(valueAt(asRecord(value) ?? {}, 'data.name') ?? valueAt(asRecord(value) ?? {}, 'data.url')),
  )
  if (!spec || read.peek(spec.toLowerCase(), asRecord)?.datasets) return undefined
  read.omit(spec)
  return onlyInApp()
}

/** With no places to list, a map has nothing that can be told. */
export const drawMap: Draw = (read) => (read.rest().length ? undefined : onlyInApp())

export const drawBadges: Draw = (read) => {
  const labels = read.take(`tags chips badges labels ${NAMES.items}`, filled(listOf(asText)))
  return labels && row(labels.map((label) => part(Badge, { label })))
}

export const drawAlert: Draw = (read, words) => {
  // Above a description, the message is the headline.
  const title = read.take(`${NAMES.title}${read.find('description', asText) ? ' message' : ''}`, asText)
  const body = read.take(NAMES.body, asText)
  const tone = read.take(NAMES.tone, toneOf) ?? words.map(toneOf).find(Boolean) ?? 'info'
  return (body ?? title) ? part(Alert, { title: body && title, text: body ?? title, tone }) : undefined
}

export const drawCode: Draw = (read) => {
  const code = read.take('code source content text value', asText)
  return code ? part(Code, { code, language: read.take('language lang syntax', asText) }) : undefined
}

export const drawLink: Draw = (read) => {
  const url = read.take('url href link to src', asUrl)
  return url ? link(url, read.take(NAMES.label, asText)) : undefined
}

/** A page or an app inside the card is code, which is never run here. */
export const drawEmbed: Draw = (read, words) => {
  const markup =
    read.find('htmlcontent html srcdoc') ?? read.find('url src', (value) => (asUrl(value) ? undefined : asText(value)))
  if (markup) read.omit(markup)
  return drawLink(read, words) ?? (markup ? onlyInApp() : undefined)
}

/** An animation's address leads to a file of drawing commands, which no reader can use. */
export const drawAnimation: Draw = (read) => {
  const source = read.find(SOURCE, asText)
  if (source) read.omit(source)
  return source ? onlyInApp() : undefined
}

export const drawAvatar: Draw = (read) => {
  const url = read.take(`${SOURCE} avatar avatarurl photo`, asUrl)
  const name = read.take(`name displayname label title ${url ? '' : 'alt '}initials fallback`, asText)
  // A photo's `alt` is not meant to be seen, and the name is usually beside it already.
  const alt = read.find('alt', asText)
  if (alt) read.omit(alt)
  const subtitle = read.take(`${NAMES.subtitle} role`, asText)
  return (url ?? name) ? part(Avatar, { url, name, subtitle }) : undefined
}

export const drawIcon: Draw = (read) => {
  const name = read.take('name icon iconname glyph symbol', asText)
  return name ? part(Icon, { name }) : undefined
}

export const drawImage: Draw = (read) => {
  const url = wordsIn(read, SOURCE)
  const description = read.take('alt alttext description', asText)
  const variant = read.peek('variant usagehint', asText)
  return url === undefined ? undefined : part(Image, { url, description, variant, fit: read.peek('fit', asText) })
}

export const drawGallery: Draw = (read, words) => {
  const names = `images photos urls slides content ${NAMES.items}`
  const images =
    read.take(names, filled(listOf(asUrl)))?.map((url) => part(Image, { url })) ??
    readEach(read.take(names, asRecords), (image) => drawImage(image, words))
  if (!images) return undefined
  return images.length > 3
    ? part(List, { children: images, direction: 'horizontal' })
    : row(images.map((image) => ({ ...image, weight: 1 })))
}

export const drawMedia: Draw = (read, words) => {
  const url = read.take(`${SOURCE} videourl audiourl`, asUrl)
  if (!url) return undefined
  return words.includes('audio')
    ? part(AudioPlayer, { url, description: read.take(`${NAMES.title} description`, asText) })
    : part(Video, { url, posterUrl: read.take('poster posterurl thumbnail', asUrl) })
}

export const drawLoading: Draw = (read) => (isDeterminate(read) ? undefined : part(Loading, {}))
