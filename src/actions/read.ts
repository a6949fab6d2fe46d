import { withBuiltIns } from '../../catalog/with-built-ins.ts'
import { type ActionMetadata, metadataOf, perform } from '../client/action.ts'
import { type ActionMessage, isActionAllowed } from '../protocol/actions.ts'
import type { RendererConfig, ResolvedConfig } from '../settings/config.ts'
import { A2uiError, type OwnDiagnostic, quote } from '../shared/diagnostics.ts'
import { type JsonObject, toText } from '../shared/json.ts'
import { Budget, enforce, resolveLimits } from '../shared/limits.ts'
import { canonical, failures, pointer } from '../surface/action-inputs.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import type { Regional } from '../surface/format-date.ts'
import { evalContextOf } from '../surface/resolve.ts'
import { resolverParts } from '../surface/resolver-parts.ts'
import { emptySurface, readData, type Surface } from '../surface/surface.ts'
import { writeData } from '../surface/write-data.ts'
import { sayIn } from '../words/index.ts'
import { resolveMessages } from '../words/messages.ts'
import { decrypt } from './cipher.ts'
import type { Contents } from './contents.ts'
import { entryOf } from './entries.ts'
import type { Field } from './fields.ts'
import { noSigningKey, resolveTokens } from './keys.ts'
import { refuseUnknownKeys } from './names.ts'
import { type Answer, readPayload } from './payload.ts'
import { enterAgain, sentOf, unwritten } from './secrets.ts'
import type { Write } from './view-controls.ts'

/** The protocol's message, as the live card would have sent it. */
export type ReceivedAction = ActionMessage & {
  /** The same for every button of one card, or of one row of a list. Keep it, to refuse a second answer. */
  id: string
  /** When its token stops working, in ISO 8601. No repeat can come after that. */
  expiresAt: string
  /** The option `recipient` of the render. */
  recipient?: string
  /** The data model, if the surface has `sendDataModel`. */
  metadata?: ActionMetadata
}

type ReadNeeds = Pick<ResolvedConfig, 'catalogs' | 'actions' | 'limits' | 'tokens' | 'messages'>

/** A check that failed, with the name of its field. A button's own check has none. */
export type Failure = { diagnostic: OwnDiagnostic; field?: string }

export class ChecksFailed extends A2uiError {
  readonly failures: Failure[]

  constructor(failures: Failure[]) {
    const diagnostics = failures.map(({ diagnostic }) => diagnostic)
    super(422, 'check_failed', [...new Set(diagnostics.map(({ message }) => message))].join('; '), { diagnostics })
    this.failures = failures
  }
}

export async function openToken(token: string, keys: string[]): Promise<Contents> {
  if (!keys.length) throw noSigningKey()
  const text = await decrypt(token, keys)
  if (text === undefined)
    throw new A2uiError(
      403,
      'invalid_token',
      'The token was changed, cut short, or sealed with another key. Send it exactly as it was given.',
    )
  const contents: Contents = JSON.parse(text)
  if (Date.now() >= contents.expires * 1000)
    throw new A2uiError(403, 'expired_token', 'The token has expired. Render the card again, and send that.')
  return contents
}

/** The locale of a token's card, even if it has expired. There is none if the token is not ours. */
export async function localeOfToken(token: string, keys: string[]): Promise<string | undefined> {
  const text = await decrypt(token, keys)
  return text && (JSON.parse(text) as Partial<Contents>).regional?.locale
}

/** What a field's entry makes of the data. A cleared field's null removes its key, in every version. */
function storedValue(surface: Surface, { path, item, cleared }: Field, value: unknown): unknown {
  if (item === undefined) return value ?? cleared
  const others = [readData(surface, path) ?? []].flat().filter((one) => one !== item)
  return value ? [...others, item] : others
}

/** Writes the entries to the data. It lists what is wrong with them, and the fields that were filled. */
function fillIn(
  surface: Surface,
  { fields, source }: Contents,
  answer: Answer,
  batch: BatchContext,
  regional: Regional,
): { failed: Failure[]; typed: Field[]; writes: Write[] } {
  const entries = fields.map((field) => {
    const entry = entryOf(field, answer, regional)
    if (entry.value !== undefined) writeData(surface, field.path, storedValue(surface, field, entry.value), batch, {})
    return entry
  })
  const failed = [...fields, source].flatMap(({ id, scope, checks }, index) => {
    const refusal = entries[index]?.refusal
    const messages = refusal ? [refusal] : failures(checks, evalContextOf(surface, id, scope, batch, regional))
    return messages.map(
      (message): Failure => ({
        diagnostic: { code: 'check_failed', message, surfaceId: surface.id, componentId: id },
        field: fields[index]?.name,
      }),
    )
  })
  const writes = fields.flatMap(({ path, secret }, index) =>
    secret || entries[index]?.value === undefined ? [] : { path, value: readData(surface, path) },
  )
  return { failed, writes, typed: fields.filter((_, index) => toText(entries[index]?.value)) }
}

export async function openPayload(
  { limits, tokens }: ReadNeeds,
  payload: unknown,
): Promise<{ answer: Answer; contents: Contents }> {
  if (!tokens.keys.length) throw noSigningKey()
  if (typeof payload === 'string' || payload instanceof Uint8Array) enforce(limits, 'messageBytes', payload.length)
  const answer = readPayload(payload)
  return { answer, contents: await openToken(answer.token, tokens.keys) }
}

/** Checks the entries, and makes the action's message. `writes` is what was entered, apart from secrets. */
export function judgeAnswer(
  { catalogs, actions, limits, messages }: ReadNeeds,
  contents: Contents,
  answer: Answer,
): { received: ReceivedAction; writes: Write[] } {
  const { id, surfaceId, version, catalogId, source, fields, data, withheld = [], sendDataModel = false } = contents
  const regional = { ...contents.regional, say: sayIn(contents.regional.locale, messages) }
  const event = contents.event as JsonObject
  if (!isActionAllowed(event.name, actions))
    throw new A2uiError(
      403,
      'action_not_allowed',
      `The action ${quote(event.name)} is not on the allowlist. Add it to \`actions\` to accept it.`,
    )
  if (answer.from === 'host') refuseUnknownKeys(answer.values, contents)
  const surface = { ...emptySurface(surfaceId, version), sendDataModel, ...(catalogId && { catalogId }) }
  surface.data.set('/', data)
  const batch = { catalogs, parts: resolverParts, actions, budget: new Budget(limits), report() {} }
  const { failed, typed, writes } = fillIn(surface, contents, answer, batch, regional)
  const context = evalContextOf(surface, source.id, source.scope, batch, regional)
  // Slack has no input for a secret, so an empty one is no answer there even if the card had none stored.
  const unasked = fields.flatMap(({ secret, path }) => (secret && answer.from === 'slack' ? canonical(path) : []))
  const missing = unwritten([...withheld, ...unasked], typed)
  const blanks = sentOf(missing, event, context).map((secret) => ({
    diagnostic: enterAgain(secret, fields, surfaceId, regional.say),
    field: fields.find(({ path }) => canonical(path) === secret)?.name,
  }))
  if (failed.length || blanks.length) throw new ChecksFailed([...failed, ...blanks].slice(0, limits.diagnostics))
  // The data model goes with every action, even a Cancel, so it leaves out a missing secret and does not wait for it.
  const metadata = metadataOf(surface, missing.map(pointer))
  const { expires, recipient } = contents
  const about = {
    id,
    expiresAt: new Date(expires * 1000).toISOString(),
    ...(recipient && { recipient }),
    ...(sendDataModel && { metadata }),
  }
  return { received: { ...(perform({ event }, source.id, context) as ActionMessage), ...about }, writes }
}

export async function readActionWith(config: ReadNeeds, payload: unknown): Promise<ReceivedAction> {
  const { answer, contents } = await openPayload(config, payload)
  return judgeAnswer(config, contents, answer).received
}

/**
 * Turns `{token}`, `{token, values}`, or Slack's or Teams' payload into the action's message. The payload may be
 * parsed already, or the request's body. It rejects with an `A2uiError`: 403 for the token, 422 for a failed check.
 *
 * @example
 * const { id, version, action } = await readAction({ token }, { signingKey })
 */
export async function readAction(payload: unknown, config: RendererConfig = {}): Promise<ReceivedAction> {
  const catalogs = withBuiltIns(config.catalogs, config.builtInCatalogs)
  const limits = resolveLimits(config.limits)
  const messages = resolveMessages(config.messages)
  return readActionWith({ catalogs, limits, messages, actions: config.actions, tokens: resolveTokens(config) }, payload)
}
