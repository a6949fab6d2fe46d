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

/** The `values` for one button. The form may hold other inputs, which only other buttons read. */
export function valuesOf(form: FormData, fields: Field[]): JsonObject {
  const entries = entriesOf(form)
  return Object.fromEntries(
    fields.flatMap(({ name, kind, options }) => {
      const given = entries.get(name)
      return given
        ? [[name, kind === 'choice' ? given.filter((one) => one || options?.includes('')) : (given.at(-1) ?? '')]]
        : []
    }),
  )
}
