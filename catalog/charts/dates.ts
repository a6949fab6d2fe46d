// Reads a chart's labels as dates. `Date.parse` would guess at them, and in the machine's time zone.
import { intl } from '../basic/intl.ts'

export interface Moment {
  /** What the label's calendar and clock show, in milliseconds since 1970. */
  wall: number
  /** The same, less the label's offset from UTC. */
  time: number
  /** The span that the label names. A time of day counts as a day. */
  unit: 'year' | 'half' | 'quarter' | 'month' | 'week' | 'day'
}

type Day = Omit<Moment, 'time'>
type Fields = Partial<Record<string, string>>

export const DAY = 86_400_000
const LONGEST_LABEL = 64
const LANGUAGES = ['en', 'en-GB', 'de', 'es', 'fr', 'it', 'nl', 'pl', 'pt', 'ru', 'sv', 'tr']

const CLOCK =
  /(?:t|,? (?:at )?)(\d\d?)(?=:| ?[ap]m)(?::([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?)? ?([ap]m)? ?(?:z|utc|gmt)?(?:([+-])(\d\d):?(\d\d)?)?$/
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /
const SHAPES = [
  // Outside these centuries, four digits alone are more likely a size or a code.
  /^(?<year>(?:1[7-9]|2[01])\d\d)$/,
  /^(?<year>\d{4})[-/](?<month>\d\d?)$/,
  /^(?<year>\d{4})[-/.] ?(?<month>\d\d?)[-/.] ?(?<day>\d\d?)\.?$/,
  /^(?<year>\d{4}) ?[年년](?: ?(?<month>\d\d?) ?[月월](?: ?(?<day>\d\d?) ?[日일])?)?$/,
  /^(?<month>\d\d?)[-/](?<year>\d{4})$/,
  /^(?<first>\d\d?)[-/.] ?(?<second>\d\d?)[-/.] ?(?<year>\d{4})$/,
  /^(?<year>\d{4})[- ]?(?<part>[hqw])(?<nth>\d\d?)$/,
  /^(?<part>[hqw])(?<nth>\d\d?)[-/ ](?<year>\d{4})$/,
  /^(?:(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?[- ](?:de |of )?)?(?<name>\p{L}+)\.?,?[- ](?:de )?(?<year>\d{4})$/u,
  /^(?<name>\p{L}+)\.?[- ](?<day>\d\d?)(?:st|nd|rd|th)?,?[- ](?<year>\d{4})$/u,
  /^(?<year>\d{4})[- ](?<name>\p{L}+)\.?(?:[- ](?<day>\d\d?))?$/u,
]

const monthNames = new Map<string, string[][]>()

/** Each month's names, long and short, alone and beside a day. */
function monthsIn(language: string): string[][] {
  const known = monthNames.get(language)
  if (known) return known
  const formats = (['long', 'short'] as const).flatMap((month) =>
    ([undefined, 'numeric'] as const).map((day) =>
      intl(Intl.DateTimeFormat, language, { month, day, timeZone: 'UTC' }),
    ),
  )
  const months = Array.from({ length: 12 }, (_, month) =>
    formats.flatMap((format) =>
      format
        .formatToParts(Date.UTC(2000, month))
        .flatMap(({ type, value }) => (type === 'month' ? value.toLowerCase().replace('.', '') : [])),
    ),
  )
  monthNames.set(language, months)
  return months
}

/** From 1 to 12, or 0 for another word. */
function monthNamed(name: string): number {
  for (const language of LANGUAGES) {
    const index = monthsIn(language).findIndex((names) => names.includes(name))
    if (index >= 0) return index + 1
  }
  return 0
}

/** Undefined for a day that the calendar lacks. */
function dayAt(unit: Day['unit'], year: number, month: number, day = 1): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, day))
  return date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 ? { unit, wall: +date } : undefined
}

/** An ISO week starts on Monday, and the year's first one holds 4 January. */
function weekAt(year: number, week: number): Day | undefined {
  const fourth = new Date(Date.UTC(year, 0, 4))
  const wall = +fourth + (7 * (week - 1) - ((fourth.getUTCDay() + 6) % 7)) * DAY
  return new Date(wall + 3 * DAY).getUTCFullYear() === year ? { unit: 'week', wall } : undefined
}

function dayOf({ name, month, day, first, second, part, ...rest }: Fields, dayFirst: boolean): Day | undefined {
  const [year, nth] = [Number(rest.year), Number(rest.nth)]
  if (part === 'w') return weekAt(year, nth)
  if (part) return part === 'q' ? dayAt('quarter', year, 3 * nth - 2) : dayAt('half', year, 6 * nth - 5)
  if (first) return dayAt('day', year, Number(dayFirst ? second : first), Number(dayFirst ? first : second))
  if (!name && !month) return dayAt('year', year, 1)
  return dayAt(day ? 'day' : 'month', year, name ? monthNamed(name) : Number(month), Number(day ?? 1))
}

function momentOf(label: string, dayFirst: boolean): Moment | undefined {
  if (label.length > LONGEST_LABEL) return undefined
  const text = label.trim().toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '')
  const clock = CLOCK.exec(text)
  const date = text.slice(0, clock?.index)
  const fields = SHAPES.find((shape) => shape.test(date))?.exec(date)?.groups
  const day = fields && dayOf(fields, dayFirst)
  if (!day || !clock) return day && { ...day, time: day.wall }
  const [, hour, minute = 0, second = 0, half, sign, zoneHours = 0, zoneMinutes = 0] = clock
  if (day.unit !== 'day' || Number(hour) > (half ? 12 : 24)) return undefined
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour)
  const wall = day.wall + Math.round(((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000)
  const offset = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes)) * 60_000
  return { unit: 'day', wall, time: wall - offset }
}

function reading(labels: string[], dayFirst: boolean): Moment[] | undefined {
  const moments: Moment[] = []
  for (const label of labels) {
    const moment = momentOf(label, dayFirst)
    // A year among months is their total, and no point in time.
    if (!moment || moment.unit !== (moments[0] ?? moment).unit) return undefined
    moments.push(moment)
  }
  return moments
}

/** Undefined unless every label is a date with a year, and they can be read in only one way. */
export function momentsOf(labels: string[]): Moment[] | undefined {
  const [dayFirst, monthFirst] = [reading(labels, true), reading(labels, false)]
  if (!dayFirst || !monthFirst) return dayFirst ?? monthFirst
  return dayFirst.every(({ time }, index) => time === monthFirst[index]?.time) ? dayFirst : undefined
}
