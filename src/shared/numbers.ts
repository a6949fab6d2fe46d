// Numbers that arrive as text.

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i
/** Groups of three, or India's of two and then three, and perhaps decimals after a different mark. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([,.'’\s])(?:(?:\d{3}\2)*|(?:\d\d\2)+)\d{3})(?:(?!\2)[.,](\d+))?$/

/** A number as people write one, as a plain decimal with every digit. "1,200" has none: it is 1.2 in much of the world. */
export function readDecimal(given: string): string | undefined {
  if (given.length > 400) return undefined
  const text = given.trim().replace(/^[−-]\s?/, '-')
  if (PLAIN.test(text)) return text
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) return undefined
  const [, whole, , fraction] = GROUPED.exec(text) ?? /^([+-]?\d+)(,)(\d+)$/.exec(text) ?? []
  return whole && whole.replace(/[^\d-]/g, '') + (fraction ? `.${fraction}` : '')
}

/** A finite number, from itself or from text that can mean only one. */
export function readNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' ? Number(readDecimal(value)) : value
  return Number.isFinite(number) ? (number as number) : undefined
}

/** Whether this is the text of a number so long, as an id often is, that a double would change its digits. */
export const isLongNumber = (value: unknown): boolean =>
  typeof value === 'string' && /^-?[1-9]\d{15,}(\.\d+)?$/.test(value) && String(Number(value)) !== value
