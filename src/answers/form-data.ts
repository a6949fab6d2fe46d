// What the answer page's form sends.
import type { Field } from '../actions/fields.ts'
import type { JsonObject } from '../shared/json.ts'

/** A browser sends nothing for a box that is not ticked, so the form also lists the inputs that it offered. */
export const OFFERED = 'a2ui:offered'

/** What was entered in each input, by its name. */
export type Entries = Map<string, string[]>

export function entriesOf(form: FormData): Entries {
  const entries: Entries = new Map(form.getAll(OFFERED).map((name) => [String(name), []]))
  form.forEach((value, name) => {
    if (name !== OFFERED) entries.get(name)?.push(String(value)) ?? entries.set(name, [String(value)])
  })
  return entries
}

function entryFor({ kind, options }: Field, given: string[]): string | string[] {
  if (kind === 'choice') return given.filter((one) => one || options?.includes(''))
  const text = given.at(-1) ?? ''
  // Before three digits a comma may mark thousands, so that is left to be refused.
  return kind === 'number' || kind === 'numeral' ? text.trim().replace(/^(-?\d+),(\d\d?)$/, '$1.$2') : text
}

/** The `values` for one button. The form may hold other inputs, which only other buttons read. */
export function valuesOf(form: FormData, fields: Field[]): JsonObject {
  const entries = entriesOf(form)
  return Object.fromEntries(
    fields.flatMap((field) => {
      const given = entries.get(field.name)
      return given ? [[field.name, entryFor(field, given)]] : []
    }),
  )
}
