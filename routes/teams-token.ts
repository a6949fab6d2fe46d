// Checks the token that the Bot Framework sends with each activity.
import { decode, verify } from 'hono/jwt'
import type { ResolvedConfig } from '../src/settings/config.ts'
import { unverified } from './chat-answers.ts'
import type { AppContext } from './context.ts'

const ISSUER = 'https://api.botframework.com'
const KEYS_URL = 'https://login.botframework.com/v1/.well-known/keys'
const CLOCK_SKEW_SECONDS = 300
const KEYS_LIFETIME_MS = 86_400_000
/** Anyone can name a key that we lack, so that may not cause a download each time. */
const REFRESH_MS = 300_000
const DOWNLOAD_MS = 4000

type Key = JsonWebKey & { kid?: string; endorsements?: string[] }

/** It holds no promises, since a Worker's request may not wait on another's. */
const known = new WeakMap<ResolvedConfig, { keys: Key[]; loadedAt: number; askedAt: number }>()

async function download({ platform }: ResolvedConfig): Promise<Key[]> {
  const init: RequestInit = { redirect: 'manual', signal: AbortSignal.timeout(DOWNLOAD_MS) }
  const response = await platform.fetch(new URL(KEYS_URL), init, true)
  const { keys } = (await response.json()) as { keys?: Key[] }
  if (!response.ok || !Array.isArray(keys)) throw new Error(`${KEYS_URL} answered ${response.status}, with no keys.`)
  return keys
}

async function keyOf(config: ResolvedConfig, id: unknown): Promise<Key | undefined> {
  const now = Date.now()
  const named = ({ kid }: Key): boolean => kid === id
  const held = known.get(config)
  if (held && now - held.loadedAt < KEYS_LIFETIME_MS) {
    if (held.keys.some(named) || now - held.askedAt < REFRESH_MS) return held.keys.find(named)
    held.askedAt = now
  }
  const keys = await download(config).catch((error) => {
    console.error(error)
    throw unverified(`The Bot Framework's keys could not be loaded. Let the server reach ${KEYS_URL}.`)
  })
  known.set(config, { keys, loadedAt: now, askedAt: now })
  return keys.find(named)
}

function decoded(token: string): { id: unknown; claims: Record<string, unknown> } {
  try {
    const { header, payload } = decode(token)
    return { id: header.kid, claims: { ...payload } }
  } catch {
    throw unverified("The request has no token of the Bot Framework. Make this route the bot's messaging endpoint.")
  }
}

/** Gives the `serviceUrl` that the request's token vouches for, or refuses the request. */
export async function verifiedServiceUrl(c: AppContext): Promise<string> {
  const { appConfig, config } = c.var.services
  if (!appConfig.teamsAppId) throw unverified("Teams is not set up. Set A2UI_TEAMS_APP_ID to the bot's app id.")
  const token = /^Bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1] ?? ''
  const { id, claims } = decoded(token)
  const { iss, aud, exp, nbf = 0, serviceurl } = claims
  if (iss !== ISSUER || aud !== appConfig.teamsAppId || typeof serviceurl !== 'string')
    throw unverified("The token is not the Bot Framework's for this bot. Check A2UI_TEAMS_APP_ID.")
  // Hono's own check of these times allows no difference between clocks, and passes a token with no end.
  const now = Date.now() / 1000
  if (!(now < Number(exp) + CLOCK_SKEW_SECONDS && now >= Number(nbf) - CLOCK_SKEW_SECONDS))
    throw unverified("The token has expired, or is not valid yet. Check the server's clock.")
  const key = await keyOf(config, id)
  const isForTeams = key && (!key.endorsements?.length || key.endorsements.includes('msteams'))
  if (
    !isForTeams ||
    !(await verify(token, key, { alg: 'RS256', exp: false, nbf: false, iat: false }).catch(() => false))
  )
    throw unverified("The token is not signed with one of the Bot Framework's keys for Teams.")
  return serviceurl
}
