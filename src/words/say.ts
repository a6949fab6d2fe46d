// All that a browser needs to use our words. The English is its own key, so a page in English loads no table.
import type { Wording } from './english.ts'

/** One language's text for each of our words. What it lacks stays English. */
export type Words = Partial<Record<Wording, string>>

type Placeholder<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholder<Rest> : never

/** Gives some of our own words in the reader's language, with each `{name}` filled in. The result is plain text. */
export type Say = <Text extends Wording>(
  text: Text,
  ...values: [Placeholder<Text>] extends [never] ? [values?: object] : [values: Record<Placeholder<Text>, unknown>]
) => string

export const sayWith = (words?: Words): Say =>
  ((text: Wording, values: Record<string, string>) =>
    (words?.[text] ?? text).replace(/{(\w+)}/g, (_, name) => values[name] as string)) as Say
