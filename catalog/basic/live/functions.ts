import { type Say, safeLink } from '../../../src/view/live.ts'
import type { BasicFunctions } from '../functions.ts'
import type { Matcher } from '../pattern.ts'
import type { liveFormats } from './formats.ts'

const within = (value: number, min = -Infinity, max = Infinity): boolean => value >= min && value <= max

const lengthOf = (value: unknown): number =>
  Array.isArray(value) ? value.length : String(typeof value === 'object' ? '' : (value ?? '')).length

const brokenBound = (say: Say, what: 'length' | 'value', value: number, min?: number, max?: number): string =>
  within(value, min) ? say(`Maximum ${what} is {max}.`, { max }) : say(`Minimum ${what} is {min}.`, { min })

/** What passes a check goes to the agent as it was typed, so it may have no separators. */
const isPlainNumber = (value: string): boolean => value.trim() !== '' && Number.isFinite(Number(value))

const check = { returnType: 'boolean' } as const

/** The checks' default messages are those that the protocol's conformance suite expects. */
export const liveFunctions = (matches: Matcher): Omit<BasicFunctions, keyof typeof liveFormats> => ({
  required: {
    ...check,
    run: ({ value }) => (value ?? '') !== '' && !(Array.isArray(value) && value.length === 0),
    message: (_, { say }) => say('This field is required.'),
  },
  regex: {
    ...check,
    run: ({ value, pattern }, { spend }) => matches(pattern, value, spend),
    message: (_, { say }) => say('Value does not match required pattern.'),
  },
  length: {
    ...check,
    run: ({ value, min, max }) => within(lengthOf(value), min, max),
    message: ({ value, min, max }, { say }) => brokenBound(say, 'length', lengthOf(value), min, max),
  },
  numeric: {
    ...check,
    run: ({ value, min, max }) => isPlainNumber(value) && within(Number(value), min, max),
    message: ({ value, min, max }, { say }) =>
      isPlainNumber(value) ? brokenBound(say, 'value', Number(value), min, max) : say('Value must be a valid number.'),
  },
  email: {
    ...check,
    run: ({ value }) => value.length <= 320 && /^[^\s@]+@([^\s@.]+\.)+(\p{L}[\p{L}\p{M}]+|xn--[\w-]+)$/u.test(value),
    message: (_, { say }) => say('Please enter a valid email address (e.g. user@example.com).'),
  },
  openUrl: {
    returnType: 'void',
    requiresUserActivation: true,
    run({ url }) {
      const address = safeLink(url)
      if (!address) throw new Error('it opens only https:, http:, mailto: and tel: addresses.')
      globalThis.open(address, '_blank', 'noopener,noreferrer')
    },
  },
  and: {
    ...check,
    run: ({ values }) => values.every(Boolean),
  },
  or: {
    ...check,
    run: ({ values }) => values.some(Boolean),
  },
  not: { ...check, run: ({ value }) => !value },
})
