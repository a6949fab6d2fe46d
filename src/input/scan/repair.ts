import { jsonrepair } from 'jsonrepair'
import { parseJson } from '../../shared/json.ts'
import type { Budget } from '../../shared/limits.ts'

/** The value of some JSON as a list of one, or an empty list if it is not valid. */
export function parse(text: string): unknown[] {
  try {
    return [parseJson(text)]
  } catch {
    return []
  }
}

/** Trailing commas, the commonest fault, are mended at any size. */
export const parseWithTrailingCommas = (text: string): unknown[] =>
  parse(text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])/gs, '$1'))

/** A general repair takes quadratic time, so it has a limit of its own. */
export function repair(text: string, budget: Budget): unknown[] {
  const mended = parseWithTrailingCommas(text)
  if (mended.length) return mended
  budget.spend('repairBytes', text.length)
  try {
    return parse(jsonrepair(text))
  } catch {
    return []
  }
}
