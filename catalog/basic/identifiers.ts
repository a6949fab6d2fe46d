// Some whole numbers count nothing, and a separator of thousands would spoil them.

const NAMES_A_CODE =
  /(\b(id|zip|postcode|(?<!of )code|no\.?|number|ref|reference|sku|pin|phone|port|serial)|#|^(order|invoice|ticket|booking|account|flight|room))\W*$/i
const NAMES_A_YEAR = /\b(year|founded|built|since|established|born)\b/i

/** Whether these are years or codes, by their name or their size. A count taken for a year loses only its comma. */
export function areIdentifiers(values: (number | null)[], name = ''): boolean {
  const words = name.slice(0, 80).replace(/([a-z])([A-Z])|_/g, '$1 $2')
  const [least, most] = NAMES_A_CODE.test(words) ? [0, Infinity] : [NAMES_A_YEAR.test(words) ? 1000 : 1800, 2200]
  return values.every((value) => value === null || (Number.isInteger(value) && value >= least && value <= most))
}
