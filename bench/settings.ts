import { parseArgs } from 'node:util'

const { values, positionals } = parseArgs({
  options: {
    rounds: { type: 'string' },
    node: { type: 'boolean' },
    short: { type: 'boolean' },
    against: { type: 'string' },
  },
  allowPositionals: true,
  // The soak has flags of its own.
  strict: false,
})

export const sections = positionals
/** `speed` times only PNGs over HTTP on Node, and `regression` has one round. */
export const short = Boolean(values.short)
/** Leaves workerd out of `speed` and `growth`. */
export const nodeOnly = short || Boolean(values.node)
/** The most rounds of any race, and the most to warm up. */
export const mostRounds = Number(values.rounds ?? (short ? 4 : Infinity))
if (!(mostRounds >= 1)) throw new Error('--rounds takes a number from 1 up.')
/** An earlier commit, which `speed` and `regression` run beside the working tree. */
export const against = values.against
if (against === true) throw new Error('--against takes a commit.')
