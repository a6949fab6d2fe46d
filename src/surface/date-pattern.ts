// Date patterns are Unicode TR35, but models also write those of Moment, Day.js, date-fns and strftime.

/** Text to copy, or a TR35 field. `o` is the day of the month as an ordinal, and `Y` the year of the ISO week. */
export type Piece = string | { letter: string; width: number }

const STRFTIME: Record<string, string> = {
  Y: 'yyyy',
  y: 'yy',
  m: 'MM',
  B: 'MMMM',
  b: 'MMM',
  d: 'dd',
  e: 'd',
  A: 'EEEE',
  a: 'EEE',
  j: 'DDD',
  H: 'HH',
  I: 'hh',
  M: 'mm',
  S: 'ss',
  p: 'a',
  z: 'xx',
  Z: 'z',
  F: 'yyyy-MM-dd',
  T: 'HH:mm:ss',
  R: 'HH:mm',
}

const TOKEN = /''|'(?:[^']|'')*'?|\[[^[\]]*\]|[Dd]o|([A-Za-z])\1*|./gs
/** Moment quotes with brackets. To TR35 they are punctuation, as in `[HH:mm]`. */
const BRACKETED_FIELDS = /^\[(?=.*([yYMdDHhms])\1)[yYMdDEHhmsSaAz\W]+\]$/

const tokensOf = (pattern: string): string[] =>
  (pattern.match(TOKEN) ?? []).flatMap((token) =>
    BRACKETED_FIELDS.test(token) ? ['[', ...tokensOf(token.slice(1, -1)), ']'] : token,
  )

function textOf(token: string): string {
  if (token === "''") return "'"
  if (token[0] === "'") return token.replace(/^'((?:[^']|'')*)'?$/, '$1').replaceAll("''", "'")
  return token.length > 1 ? token.slice(1, -1) : token
}

const fieldOf = (token: string): Piece =>
  /^[a-z]/i.test(token) ? { letter: token.charAt(0), width: token.length } : textOf(token)

function fromStrftime(pattern: string): Piece[] {
  return [...pattern.matchAll(/%(-?)(.)|./gs)].flatMap(([text, unpadded, letter = '']) => {
    const fields = STRFTIME[letter]
    return fields ? tokensOf(unpadded ? fields.charAt(0) : fields).map(fieldOf) : text.replace('%%', '%')
  })
}

/** Reads a pattern. A letter leaves its TR35 meaning only where the fields around it show that another was meant. */
export function readPattern(pattern: string): Piece[] {
  if (/^[^']*%-?[A-Za-z]/.test(pattern)) return fromStrftime(pattern)
  const tokens = tokensOf(pattern)
  const has = (field: RegExp): boolean => tokens.some((token) => field.test(token))
  const isMoment = has(/^(Y+|DD?|Do|A)$/)
  const hasWeek = has(/^[wW]/) && !has(/^[MLD]/)
  const opensWithWeekday = /^dd,? /.test(pattern) && has(/^(DD?|Do)$/)
  const hasDay = has(/^d[do]?$/) && !opensWithWeekday
  const lacksMonth = has(/^[yYdD]/) && !has(/^[MHhKks]/)
  /** In `dd/mm/yyyy HH:mm`, the first `mm` is tied to a part of the date, and the second is not. */
  const isMonth = (token: string, index: number): boolean =>
    token[0] === 'm' &&
    (lacksMonth ||
      (!has(/^M/) &&
        !/^[Hh:]/.test(tokens[index - 1] ?? '') &&
        !/^[HhKk]/.test(tokens[index - 2] ?? '') &&
        [-2, -1, 1, 2].some((step) => /^[yYdD]/.test(tokens[index + step] ?? ''))))
  const isDayOfMonth = !hasDay && (has(/^([MLE]|ddd)/) || tokens.some(isMonth) || opensWithWeekday || pattern === 'DD')

  function meant(token: string, index: number): string {
    const as = (letter: string): string => letter.repeat(token.length)
    const follows = (field: RegExp): boolean => tokens[index - 1] === ':' && field.test(tokens[index - 2] ?? '')
    if (/^[Dd]o$/.test(token)) return 'o'
    if (/^DD?$/.test(token) && isDayOfMonth) return as('d')
    if (/^dddd?$/.test(token) || (/^DDDD?$/.test(token) && has(/^DD?$/))) return as('E')
    if (!index && opensWithWeekday) return 'EEEEEE'
    if (token[0] === 'Y' && !hasWeek) return as('y')
    if (/^(GG|gg)+$/.test(token) && hasWeek) return as('Y')
    if (token[0] === 'W' && hasWeek && !has(/^w/)) return as('w')
    if (/^(A|tt)$/.test(token)) return 'a'
    if (token === 'Z' && isMoment) return 'xxx'
    if (isMonth(token, index)) return as('M')
    if (token === 'MM' && follows(/^[Hh]/)) return 'mm'
    return token === 'SS' && follows(/^[Mm]/) ? 'ss' : token
  }

  return tokens.map((token, index) => fieldOf(meant(token, index)))
}

/** Whole patterns that name one of the locale's own forms. */
const PRESETS: [RegExp, Intl.DateTimeFormatOptions][] = [
  [/^([LlP]|short)$/, { year: 'numeric', month: 'numeric', day: 'numeric' }],
  [/^(ll|PP|medium|date)$/, { dateStyle: 'medium' }],
  [/^(LL|PPP|long)$/, { dateStyle: 'long' }],
  [/^(PPPP|full)$/, { dateStyle: 'full' }],
  [/^(LT|p|time)$/, { timeStyle: 'short' }],
  [/^(LTS|pp)$/, { timeStyle: 'medium' }],
  [/^(lll|PPp|datetime)$/, { dateStyle: 'medium', timeStyle: 'short' }],
]

export const presetOf = (pattern: string): Intl.DateTimeFormatOptions | undefined =>
  PRESETS.find(([names]) => names.test(pattern))?.[1]
