import type { StreamParser } from '@codemirror/streamparser'
import { TooMuch } from './painter.ts'

interface Context {
  prev?: Context | null
}

/** The script modes keep what is open in a list, and the modes for C and its kin in a chain. */
interface Open {
  cc?: unknown[]
  context?: Context | null
}

/** One bracket may open several. */
const MOST_OPEN = 400

function isDeep({ cc, context }: Open): boolean {
  if (cc) return cc.length > MOST_OPEN
  for (let open = 0; context; context = context.prev) if (++open > MOST_OPEN) return true
  return false
}

/** For a mode that goes through all that is open at each word, which would take the square of the depth. */
export const shallow = (mode: StreamParser<unknown>): StreamParser<unknown> => ({
  ...mode,
  token(stream, state) {
    if (isDeep(state as Open)) throw new TooMuch('it nests too deeply')
    return mode.token(stream, state)
  },
})
