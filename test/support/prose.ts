import { stretchesOf } from '../../src/input/scan/prose.ts'

/** A model's text without its A2UI. */
export const proseOf = (text) =>
  stretchesOf(text)
    .flatMap(({ words }) => words || [])
    .join('\n\n')
