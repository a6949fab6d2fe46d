export const clip = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text

/** Shows a name or a word in a message: short, and with no control characters. What a list or an object holds may be secret. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'a list' : 'an object'
  return `\`${clip(String(value === undefined ? 'nothing' : value), 80).replace(/\p{Cc}/gu, ' ')}\``
}

/** A name with its letter style removed: `space-between` and `spaceBetween` are the same. */
export const plainName = (name: string): string => name.replace(/[-_\s]/g, '').toLowerCase()
