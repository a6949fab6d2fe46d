import { A2uiError } from '../shared/diagnostics.ts'

export interface TokenConfig {
  /** Seals and opens action tokens. It must have 32 or more characters, which should be random. */
  signingKey?: string
  /** The key before `signingKey`. It opens the tokens that are still about, and seals none. It may be short. */
  previousSigningKey?: string
  /** How many seconds a token works for. The default is seven days. */
  tokenLifetime?: number
}

export interface TokenSettings {
  /** The first seals, and any opens. Without a signing key there are none. */
  keys: string[]
  lifetime: number
}

const WEEK = 604_800
/** Whoever holds a token can try keys against it offline, so a short one would be found. */
const MIN_KEY_LENGTH = 32

export const SET_A_KEY = 'Set A2UI_SIGNING_KEY, or the config key `signingKey`, to 32 or more random characters.'

export function resolveTokens({ signingKey, previousSigningKey, tokenLifetime = WEEK }: TokenConfig): TokenSettings {
  if (!Number.isInteger(tokenLifetime) || tokenLifetime < 1)
    throw new Error('`tokenLifetime` (A2UI_TOKEN_LIFETIME) must be a whole number of seconds, 1 or more.')
  const keys = signingKey ? [signingKey, ...(previousSigningKey ? [previousSigningKey] : [])] : []
  if (keys.some((key) => typeof key !== 'string')) throw new Error(`A signing key must be a string. ${SET_A_KEY}`)
  if (signingKey && signingKey.length < MIN_KEY_LENGTH) {
    throw new Error(
      `The signing key has only ${signingKey.length} characters. ${SET_A_KEY} Give the short one as \`previousSigningKey\` (A2UI_PREVIOUS_SIGNING_KEY), and its tokens still open.`,
    )
  }
  return { keys, lifetime: tokenLifetime }
}

export const noSigningKey = (): A2uiError =>
  new A2uiError(403, 'no_signing_key', `No token can be read without a signing key. ${SET_A_KEY}`)
