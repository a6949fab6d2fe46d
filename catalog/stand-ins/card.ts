// Lays out whatever no rule has read, in the order of a card: picture, title, figure, words, facts, lists and actions.
import { type JsonObject, own, type Part, plainName } from '../../src/view/index.ts'
import { basicComponents } from '../basic/index.ts'
import { Avatar } from '../data/avatar.tsx'
import { Badge } from '../data/badge.tsx'
import { Heading } from '../data/heading.tsx'
import { KeyValueList } from '../data/key-value-list.tsx'
import { Progress } from '../data/progress.tsx'
import { Rating } from '../data/rating.tsx'
import { affixed, asAffix, isFigure } from './affixes.ts'
import { factName, takeLabelled } from './labels.ts'
import { button, column, link, NAMES, type Piece, part, present, row, stack, text } from './parts.ts'
import { Reader, readEach } from './reader.ts'
import { asFacts } from './rules/figures.ts'
import { tableOf } from './rules/tables.ts'
import {
  type As,
  asAction,
  asCell,
  asFigure,
  asFlag,
  asNodes,
  asNumber,
  asRecord,
  asRecords,
  asText,
  asUrl,
  filled,
  listOf,
} from './values.ts'
import { humanise, toneOf, wordsOf } from './words.ts'

const { Card, Divider, Image } = basicComponents

const PICTURES =
  '*image *imageurl *imagesrc *photo *photourl *thumbnail *thumbnailurl *picture *cover *coverurl *poster *artwork albumart img images photos'
const EMBLEMS = '*logo *logourl *avatar *avatarurl *iconurl'
const SUBJECTS = 'subject question trigger product merchant company airline symbol ticker place city location'
const FIGURES = 'price totalprice total amount cost fare balance temperature value'
const MEASURES = /(value|amount|quantity|reading|total|weight|distance|duration|length|speed|temperature)$/i
/** A fact longer than this reads better as a paragraph under its label. */
const LONG_FACT = 80
const MAX_DEPTH = 4

const asUrls: As<string[]> = (value) => filled(listOf(asUrl))([value].flat())

/** Words, and not a colour or a number. */
const asWords: As<string> = (value) => (typeof value === 'string' && /^[^#].*\s/.test(value) ? value : undefined)

const asPlace: As<string> = (value) => /^\d{1,2}(\.\d{1,2})*$/.exec(asText(value) ?? '')?.[0]

/** `airlineLogo` belongs to `airline`, so that is the title when there is no other. */
function titleOf(read: Reader, emblem: string | undefined): string | undefined {
  const stem = emblem && plainName(emblem).replace(/(logo|avatar|icon)(url)?$/, '')
  return (
    read.take(`${NAMES.title} ${stem ? `${stem} ` : ''}*title displayname fullname`, asText) ??
    read.take(`*name ${SUBJECTS}${read.find('children', asNodes) ? ' date' : ''}`, asText)
  )
}

function header(read: Reader, level: number): Piece | undefined {
  const emblem = read.find(EMBLEMS, asUrl)
  const url = read.use(emblem)
  const isPassage = read.find('title heading', asText) && read.find('body text content', asText)
  const isPair = read.find('primary primarytext', asWords) && read.find('secondary secondarytext', asWords)
  const title = titleOf(read, emblem) ?? (isPair && read.take('primary primarytext', asText))
  const eyebrow = title && read.take('eyebrow overline kicker', asText)
  // Below its children, a date would seem to be the last one's.
  const seconds = `${isPair ? ' secondary' : ''}${read.find('children', asNodes) ? ' date' : ''}`
  const subtitle = title && read.take(NAMES.subtitle + seconds, asText)
  // A bare number would lose its meaning with its name.
  const hasUnit = read.peek('currency unit', asText) ?? (read.find('value') && read.peek('suffix', asAffix))
  const asShown: As<string | number> = (value) =>
    hasUnit || /^\P{Ll}*\d/u.test(typeof value === 'string' ? value : '') ? asFigure(value) : undefined
  const figure = title ? read.take(FIGURES, asShown) : undefined
  const unit = figure !== undefined && read.take('currency unit suffix', asText)
  // The number of a clause or a step, unlike a player's or a flight's, goes before its heading.
  const place = title && isPassage ? read.take('number', asPlace) : undefined
  const heading = title
    ? part(Heading, { text: place ? `${place}. ${title}` : title, level, eyebrow, subtitle })
    : undefined
  const pieces = present([
    url !== undefined && part(Avatar, { url }),
    heading && { ...heading, weight: url || figure ? 1 : undefined },
    figure !== undefined && part(Heading, { text: unit ? affixed(figure, '', unit) : figure, level }),
  ])
  return pieces.length > 1 ? row(pieces, { align: 'center' }) : pieces[0]
}

/** A journey, a state and a score, which a reader looks for first. */
function highlights(read: Reader): Piece | undefined {
  const ends = [read.find('origin from', asFigure), read.find('destination to', asFigure)]
  const journey = ends.every(Boolean) ? ends.map((end) => read.use(end)).join(' → ') : undefined
  const status = read.take('status badge', (value) => (typeof value === 'string' ? asFigure(value) : undefined))
  const stars = read.take('rating stars', (value) => ((asNumber(value) ?? 6) <= 5 ? asNumber(value) : undefined))
  // Beside a second score, the reviews may be that one's.
  const count =
    stars === undefined || read.find('rating score') ? undefined : read.take('reviewcount reviews', asNumber)
  const pieces = present([
    journey && part(Heading, { text: journey, level: 4 }),
    stars !== undefined && part(Rating, { value: stars, count }),
    status !== undefined && part(Badge, { label: status, tone: toneOf(status) }),
  ])
  return pieces.length ? row(pieces, { justify: 'spaceBetween', align: 'center' }) : undefined
}

/** Up to 1, a percentage may be a share, so it stays a fact. */
function progress(read: Reader): Part | undefined {
  const value = read.take('percentcomplete percentdone progresspercent completionpercent', (given) =>
    typeof given === 'number' && (given === 0 || (given > 1 && given <= 100)) ? given : undefined,
  )
  return value === undefined ? undefined : part(Progress, { value, max: 100 })
}

const ARROWS: Record<string, string> = { up: '↑ ', down: '↓ ', neutral: '', flat: '' }

/** A direction and its amount are one fact. */
function trend(read: Reader): JsonObject[] {
  const amount = read.find('trendvalue', asText)
  const arrow = amount && read.take('trend', (value) => own(ARROWS, asText(value) ?? ''))
  return arrow === undefined ? [] : [{ label: humanise('trend'), value: `${arrow}${read.use(amount)}` }]
}

function buttons(read: Reader): Part[] {
  const actions = read.rest().filter(([, value]) => asAction(value))
  return actions.flatMap(([prop]) => {
    const action = asAction(read.use(prop))
    const words = wordsOf(prop).filter((word) => !/^(on|action|click|press|tap|event|handler)$/.test(word))
    const stem = words.join('')
    const names = `${stem}label ${stem}text ${stem}actionlabel ${stem}buttonlabel`
    const general =
      actions.length === 1 || !stem
        ? 'buttonlabel buttontext actionlabel actiontext ctalabel ctatext cta submitlabel submittext'
        : ''
    const event = asText(asRecord(action?.wire.event)?.name)
    const label = read.take(stem ? `${names} ${general}`.trim() : general, asText)
    // The click of a part, such as a chart's bar, cannot be sent without knowing which.
    if (!label && !stem && /_(click|hover)(ed)?$/i.test(event ?? '')) {
      read.omit(prop)
      return []
    }
    return button(
      label ??
        humanise(
          words.join('_') ||
            event?.replace(/^(on|handle)([_-]|(?=[A-Z]))/, '').replace(/^./, (letter) => letter.toLowerCase()) ||
            'open',
        ),
      action,
      actions.length === 1 && (label || /submit|confirm/i.test(prop + event)) ? 'primary' : undefined,
    )
  })
}

function buttonOf(record: JsonObject): Part | undefined {
  const read = new Reader(record)
  const [label, action] = [read.take(NAMES.label, asText), read.take(NAMES.action, asAction)]
  return label && action && !read.rest().length ? button(label, action) : undefined
}

/** Draws records as facts or as a table, or else lays each one out like a small card. */
function records(list: JsonObject[], omitted: string[], depth: number): Piece[] {
  const facts = asFacts(list)
  if (facts) return [part(KeyValueList, { items: facts })]
  const pressed = list.map(buttonOf)
  if (pressed.every(Boolean)) return [row(pressed)]
  const tasks = readEach(list, (read) => {
    const [label, done] = [read.take(`${NAMES.label} task`, asText), read.take('done completed checked isdone', asFlag)]
    return label && done !== undefined ? `- [${done ? 'x' : ' '}] ${label}` : undefined
  })
  if (tasks) return present([text(tasks.join('\n'))])
  const isRich = list.some(
    (record) =>
      Object.values(record).some((value) => asUrl(value) || (asText(value)?.length ?? 0) > LONG_FACT) ||
      (new Reader(record).find(NAMES.title, asText) && asText(record.description ?? record.subtitle)),
  )
  const table = list.length > 1 && (!isRich || list.length > 24) && tableOf(list)
  if (table) return [table]
  return list.flatMap((record, index) => present([index > 0 && part(Divider, {}), nested(record, omitted, depth)]))
}

function nested(record: JsonObject, omitted: string[], depth: number): Piece {
  const read = new Reader(record)
  const pieces = compose(read, undefined, depth + 1)
  omitted.push(...read.omitted)
  return stack(pieces)
}

/** Records that are only words need no table. An option's `value` is its code, and a quiz keeps its answer. */
function labelsOf(prop: string, value: unknown, omitted: string[]): string[] | undefined {
  const hidden = new Set<string>()
  const labels = readEach(asRecords(value), (read) => {
    const label = read.take(NAMES.label, asText)
    if (!/^(options|choices|answers)$/.test(prop)) return label
    read.take('value', (code) => (typeof code === 'string' && /^[a-z][\w-]*$/.test(code) ? code : undefined))
    const answer = read.find('iscorrect correct', asFlag)
    if (answer) hidden.add(answer)
    read.use(answer)
    return label
  })
  if (labels) omitted.push(...hidden)
  return labels
}

/** One prop that is no short fact, under its name unless it is all that the card holds. */
function section(read: Reader, prop: string, value: unknown, depth: number, isAlone = false): Piece[] {
  const nodes = asNodes(value)
  if (nodes) return nodes
  const pressed = buttonOf(asRecord(value) ?? {})
  if (pressed) return [pressed]
  const url = asUrl(value)
  if (url && !url.startsWith('data:'))
    return [link(url, /^(url|href|link|src|source)$/.test(prop) ? undefined : humanise(prop))]
  const label =
    isAlone || `${NAMES.items} options choices`.split(' ').includes(prop) ? undefined : text(humanise(prop), 'caption')
  const labels = labelsOf(prop, value, read.omitted)
  const [list, record, lines] = [
    labels ? undefined : asRecords(value),
    labels ? undefined : asRecord(value),
    labels ?? listOf(asText)(value),
  ]
  const grid = listOf(listOf(asCell))(value)?.map((cells) => cells.join(', '))
  const entries = lines ?? grid
  // Before a lone number, a bullet's mark would read as a minus.
  const bullets = entries?.map((line) => (entries.length > 1 ? `- ${line}` : line)).join('\n')
  const pieces =
    url || depth >= MAX_DEPTH
      ? []
      : list
        ? records(list, read.omitted, depth)
        : present([record ? nested(record, read.omitted, depth) : text(bullets ?? asText(value))])
  if (!pieces.length) read.omit(prop)
  return pieces.length ? [column([label, ...pieces])] : []
}

const asShortFact: As<string> = (value) => {
  const cell = asUrl(value) ? undefined : asCell(value)
  return cell && cell.length <= LONG_FACT ? cell : undefined
}

/** A component whose one prop is what its name says, such as a counter's `count`, shows just the value. */
export function loneValue(read: Reader, words: string[]): Part | undefined {
  const [[prop = '', value] = [], ...others] = read.rest()
  const isPlain = /^(value|count|amount|date|time|datetime|timestamp)$/i.test(prop) || words.includes(prop)
  if (others.length || !isPlain || asUrl(value) || asFigure(value) === undefined) return undefined
  read.use(prop)
  return text(String(value), /money|price|amount|balance/.test(words.join()) ? 'h4' : undefined)
}

/** The pieces of a card, with `main` in its middle. Every prop that has content ends up in one, or is named as omitted. */
export function compose(read: Reader, main?: Part, depth = 0): Piece[] {
  const markup = read.find('htmlcontent html srcdoc', asText)
  if (markup) read.omit(markup)
  const [cover, ...morePictures] = read.take(PICTURES, asUrls) ?? []
  const description = cover && read.take('alt imagealt alttext', asText)
  const pressed = buttons(read)
  const { inputs, pairs } = takeLabelled(read)
  const top = [header(read, depth ? 5 : 3), highlights(read), progress(read)]
  pairs.push(...trend(read))
  const paragraphs: (Part | undefined)[] = []
  while (read.find(NAMES.body, asText)) paragraphs.push(text(read.take(NAMES.body, asText)))
  const caption = text(
    read.take('caption helpertext helptext hint footnote footer annotation explanation disclaimer', asText),
    'caption',
  )
  // A unit is joined only where there is one figure that it can belong to.
  const [measured, ...others] = read.rest().filter(([, value]) => isFigure(value))
  const isSole = measured && !others.length && MEASURES.test(measured[0])
  const unit = isSole ? read.take('unit units', asAffix) : undefined
  const rest = read
    .rest()
    .map(([prop, value]): [string, unknown] => [
      prop,
      unit && prop === measured?.[0] ? affixed(String(value), '', unit) : value,
    ])
  const items = rest.flatMap(([prop, value]) =>
    asShortFact(value) ? { label: factName(prop, rest), value: asShortFact(value) } : [],
  )
  const facts = pairs.length + items.length > 0 && part(KeyValueList, { items: [...pairs, ...items] })
  const sumsUp = rest.some(([prop]) => /total/i.test(prop))
  if (!main) read.omitted.push(...read.doubtful())
  return present([
    cover && part(Image, { url: cover, description, variant: depth ? 'smallFeature' : 'header' }),
    morePictures.length > 0 && row(morePictures.map((url) => part(Image, { url, variant: 'smallFeature' }))),
    ...top,
    ...paragraphs,
    main,
    ...inputs,
    ...rest.flatMap(([prop, value]) => (asNodes(value) ? section(read, prop, value, depth) : [])),
    !sumsUp && facts,
    ...rest.flatMap(([prop, value]) =>
      asNodes(value) || asShortFact(value)
        ? []
        : section(read, prop, value, depth, rest.length === 1 && !main && !!asRecords(value)),
    ),
    sumsUp && facts,
    caption,
    pressed.length > 1 ? row(pressed) : pressed[0],
  ])
}

export const framed = (pieces: Piece[]): Part => part(Card, { child: stack(pieces) })
