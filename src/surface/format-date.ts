import { Cache } from '../shared/cache.ts'
import type { Say } from '../words/say.ts'
import { presetOf, readPattern } from './date-pattern.ts'

export interface Regional {
  locale: string
  /** Undefined means the offset written in each value. */
  timeZone: string | undefined
  /** Our own words, in the reader's language. */
  say: Say
}

/** A moment as a wall clock shows it: `wall` read in UTC gives the local fields. */
interface Moment {
  wall: Date
  offsetMinutes: number
  zone?: string
}

const MINUTE = 60_000
const DAY = 86_400_000
const ISO = /^(\d{4}-\d\d(?:-\d\d)?)?[T ]?(?:(\d\d?):(\d\d(?::\d\d(?:\.\d+)?)?))? ?(Z|[+-]\d\d:?(?:\d\d)?)?$/i

const formats = new Cache<Intl.DateTimeFormat>(200)

const formatFor = (locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  formats.ensure(
    locale + JSON.stringify(options),
    () => new Intl.DateTimeFormat(locale, { timeZone: 'UTC', calendar: 'gregory', ...options }),
  )

const part = (date: Date, locale: string, options: Intl.DateTimeFormatOptions, type: string): string =>
  formatFor(locale, options)
    .formatToParts(date)
    .find((candidate) => candidate.type === type)?.value ?? ''

function parseOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(text) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
}

function atInstant(time: number, writtenOffset: number, zone: string | undefined): Moment | undefined {
  if (!(Math.abs(time) < 8e15)) return undefined
  const offsetMinutes = zone
    ? parseOffset(part(new Date(time), 'en', { timeZone: zone, timeZoneName: 'longOffset' }, 'timeZoneName'))
    : writtenOffset
  return { wall: new Date(time + offsetMinutes * MINUTE), offsetMinutes, zone }
}

/** `Date` rolls 30 February over into March. */
const isOnCalendar = (date: string): boolean => new Date(`${date}T00:00Z`).toJSON()?.startsWith(date) ?? false

/** ISO 8601, or seconds or milliseconds since 1970. `Date.parse` alone would read a bare time in the host's zone. */
function parse(value: unknown, zone: string | undefined): Moment | undefined {
  if (typeof value === 'number' || (typeof value === 'string' && /^\d{9,14}$/.test(value))) {
    return atInstant(Math.abs(Number(value)) < 1e11 ? Number(value) * 1000 : Number(value), 0, zone)
  }
  const [, date, hour, rest, offset] = (typeof value === 'string' && ISO.exec(value.trim())) || []
  if (!date && !hour) return undefined
  if ((date && !isOnCalendar(date)) || Math.abs(parseOffset(offset ?? '')) >= 24 * 60) return undefined
  const wall = Date.parse(`${date ?? '1970-01-01'}T${hour?.padStart(2, '0') ?? '00'}:${rest ?? '00'}Z`)
  // A value without an offset, or without a date, is a wall time: it reads the same in every zone.
  return offset && date
    ? atInstant(wall - parseOffset(offset) * MINUTE, parseOffset(offset), zone)
    : atInstant(wall, 0, undefined)
}

/** Whether a value is written as a date or a time, but names one that does not exist. */
export const isImpossibleDate = (value: unknown): boolean =>
  typeof value === 'string' && Boolean(ISO.exec(value.trim())?.slice(1, 3).some(Boolean)) && !parse(value, undefined)

const pad = (value: number, width: number): string => String(value).padStart(width, '0')

const style = (width: number): 'short' | 'long' | 'narrow' => (width === 4 ? 'long' : width === 5 ? 'narrow' : 'short')

function offsetText(minutes: number, separator: string, short = false): string {
  const size = Math.abs(minutes)
  return `${minutes < 0 ? '-' : '+'}${pad(Math.floor(size / 60), 2)}${short && size % 60 === 0 ? '' : separator + pad(size % 60, 2)}`
}

const dayOfYear = (date: Date): number => Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear(), 0, 1)) / DAY) + 1

/** English has suffixes, and some languages a point. The rest write the day of a date as a bare number. */
function ordinal(day: number, locale: string): string {
  if (!/^en\b/i.test(locale)) return /^(de|da|nb|no|fi|cs|sk|hu)\b/i.test(locale) ? `${day}.` : String(day)
  return day + (((day < 11 || day > 13) && ['', 'st', 'nd', 'rd'][day % 10]) || 'th')
}

function field(letter: string, width: number, { wall, offsetMinutes, zone }: Moment, locale: string): string {
  const hours = wall.getUTCHours()
  const month = wall.getUTCMonth() + 1
  const weekday = wall.getUTCDay() || 7
  const thursday = new Date(wall.getTime() + (4 - weekday) * DAY)
  switch (letter) {
    case 'y':
    case 'Y':
    case 'u': {
      const year = (letter === 'Y' ? thursday : wall).getUTCFullYear()
      return pad(width === 2 ? year % 100 : year, width)
    }
    case 'M':
    case 'L': {
      if (width < 3) return pad(month, width)
      // Beside a day, many languages decline the month's name. Where that form is a bare number, use the name.
      const declined = letter === 'M' ? part(wall, locale, { month: style(width), day: 'numeric' }, 'month') : ''
      return /\p{L}/u.test(declined) ? declined : formatFor(locale, { month: style(width) }).format(wall)
    }
    case 'Q':
    case 'q':
      return width < 3 ? pad(Math.ceil(month / 3), width) : `Q${Math.ceil(month / 3)}`
    case 'w':
      return pad(Math.ceil(dayOfYear(thursday) / 7), width)
    case 'd':
      return pad(wall.getUTCDate(), width)
    case 'o':
      return ordinal(wall.getUTCDate(), locale)
    case 'D':
      return pad(dayOfYear(wall), width)
    case 'E':
    case 'e':
    case 'c':
      return letter !== 'E' && width < 3
        ? pad(weekday, width)
        : part(wall, locale, { weekday: style(width) }, 'weekday').slice(0, width === 6 ? 2 : undefined)
    case 'G':
      return part(wall, locale, { era: style(width), year: 'numeric' }, 'era')
    case 'a':
    case 'b':
    case 'B':
      return part(wall, locale, { hour: 'numeric', hourCycle: 'h12' }, 'dayPeriod')
    case 'h':
      return pad(hours % 12 || 12, width)
    case 'H':
      return pad(hours, width)
    case 'K':
      return pad(hours % 12, width)
    case 'k':
      return pad(hours || 24, width)
    case 'm':
      return pad(wall.getUTCMinutes(), width)
    case 's':
      return pad(wall.getUTCSeconds(), width)
    case 'S':
      return pad(wall.getUTCMilliseconds(), 3).padEnd(width, '0').slice(0, width)
    case 'X':
    case 'x':
      return letter === 'X' && !offsetMinutes
        ? 'Z'
        : offsetText(offsetMinutes, width === 3 || width === 5 ? ':' : '', width === 1)
    case 'Z':
      return width === 5 && !offsetMinutes
        ? 'Z'
        : (width === 4 ? 'GMT' : '') + offsetText(offsetMinutes, width > 3 ? ':' : '')
    case 'z':
    case 'v':
    case 'V':
    case 'O':
      if (!zone || letter === 'O') return offsetMinutes ? `GMT${offsetText(offsetMinutes, ':')}` : 'UTC'
      if (letter === 'V') return zone
      return part(
        new Date(wall.getTime() - offsetMinutes * MINUTE),
        locale,
        { timeZone: zone, timeZoneName: width === 4 ? 'long' : 'short' },
        'timeZoneName',
      )
    default:
      return letter.repeat(width)
  }
}

/** Formats a moment with a pattern. Text that is no date comes back as it is. */
export function formatDate(value: unknown, pattern: string, { locale, timeZone }: Regional): string {
  const moment = parse(value, timeZone)
  if (!moment) return typeof value === 'string' ? value : ''
  if (pattern === 'ISO') return new Date(moment.wall.getTime() - moment.offsetMinutes * MINUTE).toISOString()
  const preset = presetOf(pattern)
  if (preset) return formatFor(locale, preset).format(moment.wall)
  return readPattern(pattern.slice(0, 200))
    .map((piece) => (typeof piece === 'string' ? piece : field(piece.letter, piece.width, moment, locale)))
    .join('')
}
