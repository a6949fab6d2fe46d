// Reads the values of a chart that came as text, such as "$950", and names those that could mean two numbers.
import { readNumber } from '../../src/view/index.ts'

type Given = number | string | null

interface GivenChart {
  series: { values?: Given[] }[]
  yLabel?: string
}

type Read<Chart extends GivenChart> = Omit<Chart, 'series'> & {
  series: (Omit<Chart['series'][number], 'values'> & { values: (number | null)[] })[]
}

const SIGN = /\p{Sc}|%$/u
const DECIMAL_COMMA = /,(\d\d?|\d{4,})$|\.\d{3}[.,]|^-?0,/
/** Prices that begin with one of these signs have no three decimals after a comma. */
const DECIMAL_POINT = /\.(\d\d?|\d{4,})\D*$|,\d{3}[.,]|^-?[$£¥₹]/
const MAX_LENGTH = 60
const MAX_NAMED = 8

const textOf = (value: Given): string => (typeof value === 'string' && value.length <= MAX_LENGTH ? value.trim() : '')
const bareOf = (value: Given): string =>
  textOf(value)
    .replace(/^([-+−]? ?)\p{Sc} ?|[\p{Sc}%]$/u, '$1')
    .trim()
const isBlank = (value: Given): boolean => value === null || (typeof value === 'string' && !value.trim())

/** The other values of a series may show what the mark in "1,200" or "1.200" is. */
function numbersOf(values: Given[]): (number | null)[] {
  const hasComma = values.some((value) => DECIMAL_COMMA.test(bareOf(value)))
  const hasPoint = values.some((value) => DECIMAL_POINT.test(textOf(value)))
  return values.map((value) => {
    if (typeof value !== 'string') return value
    const bare = bareOf(value)
    if (!/^[-+−]?[1-9]\d{0,2}[.,]\d{3}$/.test(bare)) return readNumber(bare) ?? null
    // "1.200 €" is written where a point separates thousands.
    if (hasComma || (!hasPoint && value.includes('€'))) return null
    return readNumber(hasPoint ? bare.replace(',', '') : bare) ?? null
  })
}

/** The chart with numbers for values. A sign that all of them have goes in the name of their axis. */
export function readValues<Chart extends GivenChart>(given: Chart): { chart: Read<Chart>; problems: string[] } {
  const lost: string[] = []
  const signs = new Set<string | undefined>()
  const series = given.series.map(({ values = [], ...one }, at) => {
    const numbers = numbersOf(values)
    for (const [index, value] of values.entries()) {
      if (numbers[index] !== null) signs.add(SIGN.exec(textOf(value))?.[0])
      else if (!isBlank(value)) lost.push(`series.${at}.values.${index}`)
    }
    return { ...one, values: numbers }
  })
  const [sign] = signs.size === 1 ? signs : []
  const name = given.yLabel
  const yLabel = !sign || name?.includes(sign) ? name : name ? `${name} (${sign})` : sign
  const named =
    lost.slice(0, MAX_NAMED).join(', ') + (lost.length > MAX_NAMED ? ` and ${lost.length - MAX_NAMED} more` : '')
  const problems = [
    lost.length ? `Text that is not clearly one number is left out, at ${named}. Send numbers.` : [],
    signs.size > 1
      ? 'The values differ in their currency or percent signs, which are not drawn. Send numbers, and name their unit in "yLabel".'
      : [],
  ].flat()
  return { chart: { ...given, series, yLabel } as Read<Chart>, problems }
}
