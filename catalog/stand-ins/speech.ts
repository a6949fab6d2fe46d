// The few words that rules add, such as "Yes". A guess is synchronous, so its language need not pass through every rule.
import type { Say } from '../../src/view/live.ts'

let current: Say

/** Only for a rule, while a guess is being made. */
export const say: Say = (text, ...values) => current(text, ...values)

export function speaking<Result>(language: Say, guess: () => Result): Result {
  current = language
  return guess()
}
