// Turns what a form sent into the value that the live control would have written.
import { toIso } from '../../catalog/basic/live/date-time-input.tsx'
import { breaksPattern } from '../../catalog/basic/live/text-field.tsx'
import { matches } from '../../catalog/basic/pattern.ts'
import { momentRange, NUMBER, withinRange } from '../../catalog/basic/ranges.ts'
import { fromOutput, toOutput } from '../../catalog/lynx/variations.tsx'
import { own, toText } from '../shared/json.ts'
import { formatDate, isImpossibleDate, type Regional } from '../surface/format-date.ts'
import type { Say } from '../words/say.ts'
import type { Field } from './fields.ts'
import type { Answer } from './payload.ts'

/** With neither key, the field was left as it was. */
export interface Entry {
  value?: unknown
  refusal?: string
}

const MOMENTS = {
  date: { pattern: 'yyyy-MM-dd', shape: /^\d{4}-\d\d-\d\d$/, words: 'date' },
  time: { pattern: 'HH:mm', shape: /^\d\d:\d\d(:\d\d)?$/, words: 'time' },
  moment: {
    pattern: "yyyy-MM-dd'T'HH:mm",
    shape: /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?$/,
    words: 'date and time',
  },
} as const

function enterText({ kind, shown, pattern, max }: Field, given: unknown, say: Say): Entry {
  if (typeof given === 'object') return { refusal: say('Enter text') }
  // A browser's form sends each line break as CRLF.
  const value = toText(given).replaceAll('\r\n', '\n')
  if (value === toText(shown)) return {}
  if (kind === 'text' && value.length > Number(max)) return { refusal: say('Enter at most {max} characters', { max }) }
  if (value && kind === 'numeral' && !NUMBER.test(value)) return { refusal: say('Enter a number') }
  return value && pattern && breaksPattern(pattern, value, matches) ? { refusal: say('Check the format') } : { value }
}

function enterNumber({ shown, min, max, native }: Field, given: unknown, say: Say): Entry {
  const text = toText([given].flat()[0]).trim()
  // A slider's box can be emptied, and then the old number must not pass for the person's answer.
  if (!text) return native && shown === undefined ? {} : { value: null }
  const value = Number(text)
  if (!NUMBER.test(text) || !Number.isFinite(value)) return { refusal: say('Enter a number') }
  if (value < Number(min)) return { refusal: say('Enter {min} or more', { min }) }
  if (value > Number(max)) return { refusal: say('Enter {max} or less', { max }) }
  return value === shown ? {} : { value }
}

/** With no data, or data out of its range, a slider shows one of its ends, and sends that. */
function keptNumber({ shown, min, max }: Field): Entry {
  if (shown === undefined) return { value: min }
  const value = withinRange(Number(shown), Number(min ?? -Infinity), Number(max ?? Infinity))
  return value === shown || Number.isNaN(value) ? {} : { value }
}

function enterBoolean({ shown }: Field, given: unknown, say: Say): Entry {
  const word = Array.isArray(given) ? String(given.length > 0) : toText(given)
  if (!/^(true|on|false|)$/.test(word)) return { refusal: say('Give true or false') }
  const value = word === 'true' || word === 'on'
  return value === Boolean(shown) ? {} : { value }
}

function enterChoice(
  { options = [], stored, several, bare, shown }: Field,
  given: unknown,
  from: Answer['from'],
  say: Say,
): Entry {
  const listed = from === 'teams' && typeof given === 'string' ? given.split(',') : [given].flat()
  const indexOf = (word: string): number =>
    from !== 'host' && /^#\d+$/.test(word) ? Number(word.slice(1)) : options.indexOf(word)
  const indexes = given === '' ? [] : [...new Set(listed.map(toText))].map(indexOf)
  if (indexes.some((index) => options[index] === undefined)) return { refusal: say('Choose from the options') }
  const before = new Set([shown].flat())
  const wasChosen = options.filter((option) => before.has(option))
  if (new Set(wasChosen).size === indexes.length && indexes.every((index) => before.has(options[index]))) return {}
  if (!several && indexes.length > 1) return { refusal: say('Choose only one') }
  const chosen = indexes.map((index) => (stored ?? options)[index])
  if (bare) return { value: chosen[0] ?? null }
  if (!several || stored) return { value: chosen }
  // The live control keeps what stays chosen in its place, and adds the rest after it.
  const kept = [...before].filter(
    (one) => one !== undefined && (chosen.includes(one) || !options.includes(one as string)),
  )
  return { value: [...new Set([...kept, ...chosen])] }
}

function enterMoment(field: Field, given: unknown, time: unknown, regional: Regional): Entry {
  const { say } = regional
  const { pattern, shape, words } = MOMENTS[field.kind as keyof typeof MOMENTS]
  const format = (value: unknown, form: string = pattern): string => formatDate(value, form, regional)
  const shown = field.format ? fromOutput(toText(field.shown), field.format) : toText(field.shown)
  const wallOf = (value: unknown): string => /^[\d:T-]+$/.exec(format(value))?.[0] ?? ''
  const text = given instanceof Date ? toText(given.toJSON() ?? '?') : toText(given) + (time ? `T${toText(time)}` : '')
  if (!text) return wallOf(shown) ? { value: '' } : {}
  if (!shape.test(text) || isImpossibleDate(text)) return { refusal: say(`Enter a complete ${words}`) }
  // With no zone of the render's, a value is shown in its own offset, so an instant is moved to that.
  const offset = !regional.timeZone && given instanceof Date && /T.*([+-])(\d\d):?(\d\d)$/.exec(shown)
  const shift = offset ? Number(`${offset[1]}1`) * (Number(offset[2]) * 60 + Number(offset[3])) * 60_000 : 0
  const picked = wallOf(shift ? new Date(Date.parse(text) + shift).toJSON() : text)
  if (!picked) return { refusal: say(`Enter a complete ${words}`) }
  if (picked === wallOf(shown)) return {}
  const [min, max] = momentRange(field, pattern, format)
  if (min && picked < min) return { refusal: say('Enter {limit} or later', { limit: min.replace('T', ' ') }) }
  if (max && picked > max) return { refusal: say('Enter {limit} or earlier', { limit: max.replace('T', ' ') }) }
  if (field.native) return { value: picked }
  return {
    value: toOutput(toIso(picked, shown, { formatDate: format, timeZone: regional.timeZone }), field.format, format),
  }
}

export function entryOf(field: Field, { from, values, absent }: Answer, regional: Regional): Entry {
  const { name, id, kind, keys = [id] } = field
  const key = (from === 'host' && [name, ...keys].find((one) => Object.hasOwn(values, one))) || name
  const sent = own(values, key)
  // Teams leaves out an input that is empty. A check box is never that.
  const isEmptied = from === 'teams' && kind !== 'boolean' && !field.formless && !absent?.includes(name)
  if (sent === undefined && !isEmptied) return kind === 'number' && !field.native ? keptNumber(field) : {}
  const given = sent ?? ''
  if (kind === 'number') return enterNumber(field, given, regional.say)
  if (kind === 'boolean') return enterBoolean(field, given, regional.say)
  if (kind === 'choice') return enterChoice(field, given, from, regional.say)
  if (kind === 'text' || kind === 'numeral') return enterText(field, given, regional.say)
  return enterMoment(field, given, own(values, `${key}.time`), regional)
}
