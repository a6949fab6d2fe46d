// Chooses what to draw for a component that has no view: by its name, then by the shape of its props, and else as a card.
import {
  type Component,
  type Guess,
  Node,
  own,
  type Part,
  type StandInMapping,
  type StandIns,
  type Unknown,
} from '../../src/view/index.ts'
import { dataCatalog } from '../data/index.ts'
import { Loading } from '../lynx/loading.tsx'
import { compose, framed, loneValue } from './card.ts'
import { applyFormats, type Formatted } from './formats.ts'
import { LockedField } from './locked-field.tsx'
import { checkMappings, mappedProps, withMappedWrites } from './mapping.ts'
import { column, NAMES } from './parts.ts'
import { Reader } from './reader.ts'
import { withPlainRows } from './rows.ts'
import { drawForm } from './rules/form.ts'
import { BY_SHAPE, byName, needsData, writesValues } from './rules/index.ts'
import { isSetting } from './settings.ts'
import { withSpansSpread } from './spans.ts'
import { speaking } from './speech.ts'
import { tidied } from './tidy.ts'
import { asFlag, asNumber, asText } from './values.ts'
import { wordsOf } from './words.ts'

/** Every view that a stand-in may be made of. */
export const standInViews: Component[] = [
  ...[...dataCatalog.components.values()].flatMap(({ component }) => component ?? []),
  Loading,
  LockedField,
]

const WORDS = `${NAMES.title} ${NAMES.body} value`
const CONTROL_VIEW = /^(Button|TextField|ChoicePicker|DateTimeInput|CheckBox|Slider|Divider)$/
const FRAMED = /^(card|tile|panel|paper|accordion|dialog|modal|drawer|sheet|popover)$/
const UNFRAMED =
  /^(section|group|container|stack|column|list|page|screen|layout|form|fieldset|row|item|header|hero|content|body|pane|wrapper|canvas|view|menu|overlay|control)$/

/** Views and names whose colour is paint, since they show no object that could have one. */
const PAINTED_VIEW =
  /^(Progress|Loading|Chart|Button|Badge|Icon|Alert|Rating|Slider|CheckBox|Divider|Timeline|Heading)$/
const PAINTED_NAME = /^(loading|progress|spinner|gauge|meter|stats?|kpi|metric|chart|widget|indicator|banner)$/

function assemble(main: Part | undefined, read: Reader, words: string[]): Guess | undefined {
  const last = words.at(-1) ?? ''
  if (PAINTED_VIEW.test(main?.component.name ?? '')) read.skipLooks()
  else if (!main && (words.some((word) => PAINTED_NAME.test(word)) || (read.find('value') && read.find('label title'))))
    read.omitted.push(...read.skipLooks())
  if (CONTROL_VIEW.test(main?.component.name ?? ''))
    for (const name of ['size', 'mode', 'decorative', 'maxlength', 'minlength']) read.use(read.find(name))
  if (main?.component.name === 'Button') read.take('danger destructive', asFlag)
  if (main?.component.name === 'Table') read.take('height', asNumber)
  const pieces = compose(read, main ?? (FRAMED.test(last) ? undefined : loneValue(read, words)))
  const { omitted } = read
  const [only] = pieces
  if (!only) return undefined
  const isBare = main?.component.name === 'Modal' || (omitted.length > 0 && pieces.length === 1 && only === main)
  // A frame around one word, link or button would only make it look like more.
  const small =
    pieces.length === 1 && !(only instanceof Node) && /^(Text|Link|Button|Badge)$/.exec(only.component.name)?.[0]
  // An item with several lines of its own would run into the next.
  const hasFacts = pieces.some((piece) => piece.component?.name === 'KeyValueList')
  const isRecord =
    /^(item|row)$/.test(last) && pieces.length > (hasFacts ? 1 : 2) && !pieces.some((piece) => piece instanceof Node)
  const hasFrame = FRAMED.test(last) ? !isBare : !main && !small && (isRecord || !UNFRAMED.test(last))
  const as = main?.component.name ?? (hasFrame ? 'Card' : small || 'Column')
  const note = [...read.notes].join(' ') || undefined
  if (hasFrame) return { part: framed(pieces), as: as === 'Column' ? 'Card' : as, omitted, note }
  return { part: pieces.length === 1 && !(only instanceof Node) ? only : column(pieces), as, omitted, note }
}

function guess(unknown: Unknown, mapping: StandInMapping | undefined): Guess | undefined {
  const { type, schema, regional } = unknown
  const { props, omitted: handlers } = tidied(unknown.props)
  const words = wordsOf(mapping?.as ?? type)
  const form = mapping ? undefined : drawForm({ ...unknown, props }, words)
  if (form) {
    const part = framed(compose(form.read, form.main))
    return { part, as: 'Form', omitted: [...handlers, ...form.read.omitted], note: form.note }
  }
  const defaults = Object.entries(schema?.properties ?? {}).filter(
    ([prop, inner]) => 'default' in inner && props[prop] === undefined,
  )
  const all = { ...props, ...Object.fromEntries(defaults.map(([prop, inner]) => [prop, inner.default])) }
  const { props: given, omitted } = withPlainRows(withSpansSpread(mapping ? mappedProps(mapping, all) : all))
  const formatted = applyFormats(given, regional)
  const readerOf = (from: Formatted): Reader => {
    const read = new Reader(from.props, schema)
    read.omitted.push(...handlers, ...omitted, ...from.omitted)
    for (const note of from.notes ?? []) read.notes.add(note)
    return read
  }
  const probe = new Reader(given, schema)
  const shapes = BY_SHAPE.filter(([test]) => test(probe)).map(([, draw]) => draw)
  for (const draw of new Set([...byName(words), ...shapes])) {
    const read = readerOf(writesValues(draw) ? formatted : { props: given, omitted: [] })
    const main = draw(read, words)
    if (main) return assemble(mapping ? withMappedWrites(main, mapping) : main, read, words)
  }
  if (byName(words).some(needsData) && Object.values(props).includes(undefined) && !probe.find(WORDS, asText))
    return { part: column([]), as: 'nothing', omitted: [], note: 'What it is bound to has no data.' }
  return assemble(undefined, readerOf(formatted), words)
}

/** The rules, with a config's corrections. */
export function createStandIns(mappings: Record<string, StandInMapping> = {}): StandIns {
  checkMappings(
    mappings,
    standInViews.filter((view) => view !== LockedField),
  )
  return {
    guess: (unknown) => speaking(unknown.regional.say, () => guess(unknown, own(mappings, unknown.type))),
    isSetting,
    isMapped: (type) => Object.hasOwn(mappings, type),
  }
}
