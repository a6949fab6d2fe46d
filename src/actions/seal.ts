import type { Needs } from '../settings/needs.ts'
import type { Code } from '../shared/codes.ts'
import { quote } from '../shared/diagnostics.ts'
import { hash } from '../shared/hash.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import { Budget } from '../shared/limits.ts'
import { isInput } from '../surface/action-inputs.ts'
import { type ActionRef, flatten, type Node } from '../surface/node.ts'
import { evalContextOf } from '../surface/resolve.ts'
import { resolverParts } from '../surface/resolver-parts.ts'
import { type Card, indexOf } from '../view/card.ts'
import { encrypt, randomId } from './cipher.ts'
import { buttonKey, type Contents, contentsOf, type Form } from './contents.ts'
import { type Field, fieldOf, keysOf } from './fields.ts'
import { SET_A_KEY } from './keys.ts'
import { removedPaths, sentOf, unwritten, withoutSecretsOf } from './secrets.ts'
import { preparations, viewControls, withWrites } from './view-controls.ts'

type SealedForm = Form & NonNullable<Card['sent']> & { triggers: Set<Node | undefined> }

/** What a job has sealed so far. */
export interface SealLog {
  cards: Map<Card, SealedForm>
  tokens: Map<string, { id: string; button: string; inputs: string[] }>
}

export type SealNeeds = Needs<
  'cards' | 'regional' | 'diagnostics',
  'recipient',
  'actions' | 'answers' | 'catalogs' | 'limits' | 'tokens'
> & { sealed: SealLog }

const forms = new WeakMap<Card, SealedForm>()

/** Sealing reads again what drawing has read, so a job's tokens share a budget of their own. */
const budgets = new WeakMap<SealNeeds, Budget>()

/** What a key derivation and a compression cost, in characters of text. */
const SEAL_COST = 200

/** A list's rows share their inputs' ids. Each row's own names would fill the token, and no host could guess them. */
const inputKeys = (nodes: Node[], fields: Field[]): string[] => [
  ...new Set([
    ...nodes.filter(isInput).map(({ id }) => id),
    ...fields.flatMap((field) => keysOf(field.scope.path ? { ...field, name: field.keys?.[0] ?? field.id } : field)),
  ]),
]

function formOf(job: SealNeeds, card: Card): SealedForm {
  const known = forms.get(card)
  if (known) return known
  const { config, regional } = job
  const budget = budgets.get(job) ?? new Budget(config.limits)
  budgets.set(job, budget)
  const index = indexOf(job.cards, card)
  const nodes = flatten(card.root)
  const fields = nodes.flatMap((node) => viewControls.get(node)?.fields ?? fieldOf(node, card.surface, index) ?? [])
  const surface = withoutSecretsOf(fields, card.surface)
  const batch = { catalogs: config.catalogs, parts: resolverParts, actions: config.actions, budget, report() {} }
  const sent = card.sent ?? { id: randomId(), expires: Math.ceil(Date.now() / 1000) + config.tokens.lifetime, index }
  const triggers = new Set(nodes.filter(({ type }) => type === 'Modal').map(({ children }) => children[0]))
  const form = { ...sent, surface, regional, fields, inputs: inputKeys(nodes, fields), batch, triggers }
  forms.set(card, form)
  return form
}

/** The name of the event that an action sends. Undefined if it only calls a function. */
export const eventName = ({ wire: { event } }: ActionRef): string | undefined =>
  isObject(event) && typeof event.name === 'string' ? event.name : undefined

/** Whether an action, or a check that it must pass, reads a secret. */
export function readsSecret(job: SealNeeds, card: Card, node: Node, action: ActionRef): boolean {
  const form = formOf(job, card)
  const { paths, removed } = form.surface.secrets
  if (!(paths.size || removed.size) || eventName(action) === undefined) return false
  const { fields, withheld } = contentsOf(form, node, action, false)
  return Boolean(withheld) || fields.some(({ secret }) => secret)
}

/** Opening a Modal is no answer, and must not use up the only one that the card takes. */
export const onlyOpens = (job: SealNeeds, card: Card, node: Node): boolean =>
  job.config.answers.hasReceiver && formOf(job, card).triggers.has(node)

export interface Sealed {
  token: string
  /** The names of the inputs whose entries it takes. */
  inputs: string[]
}

/** An action's token. A read-only card and an action outside the allowlist get none, and any other lack is a warning. */
export async function sealAction(
  job: SealNeeds,
  card: Card,
  node: Node,
  action: ActionRef,
  maxLength: number,
): Promise<Sealed | undefined> {
  if (card.readOnly || action.inert || onlyOpens(job, card, node)) return undefined
  const [key] = job.config.tokens.keys
  const name = eventName(action)
  const warn = (code: Code, message: string): undefined =>
    void job.diagnostics.report(code, message, { surfaceId: card.surface.id, componentId: node.id })
  if (name === undefined)
    return warn(
      'action_not_sealed',
      'This action calls a function, which only a live card can run. Send an event instead.',
    )
  if (!key) return warn('no_signing_key', `The action ${quote(name)} cannot be answered. ${SET_A_KEY}`)
  const writes = preparations.get(action)
  const drawn = formOf(job, card)
  // Such a handler may have copied an entry, so `values` may name only what the action itself reads.
  const form = writes ? { ...drawn, surface: withWrites(drawn.surface, writes), inputs: [] } : drawn
  const context = evalContextOf(form.surface, node.id, node.scope, form.batch, form.regional)
  if (sentOf(unwritten(removedPaths(form.surface), form.fields), action.wire.event as JsonObject, context).length)
    return warn(
      'action_not_sealed',
      `The action ${quote(name)} cannot be answered: it reads data that was removed as a possible secret, and no input asks for it. Send the whole card, with a field for each secret that its actions read.`,
    )
  // Each row of a list is answered on its own.
  const id = node.scope.path ? `${form.id}.${hash(node.scope.path).toString(36)}` : form.id
  function seal(contents: Omit<Contents, 'id' | 'expires'>): Promise<string> {
    const text = JSON.stringify({
      id,
      expires: form.expires,
      recipient: job.options.recipient,
      ...contents,
    } satisfies Contents)
    form.batch.budget.spend('textLength', SEAL_COST + text.length / 8)
    return encrypt(text, key as string)
  }
  for (const whole of card.surface.sendDataModel ? [true, false] : [false]) {
    const contents = contentsOf(form, node, action, whole)
    let token = await seal(contents)
    // Without that list, `values` may name only what the action reads, which is better than a button that cannot be used.
    if (token.length > maxLength && contents.otherInputs?.length) token = await seal({ ...contents, otherInputs: [] })
    if (token.length <= maxLength) {
      job.sealed.cards.set(card, drawn)
      const inputs = contents.fields.map(({ name }) => name)
      job.sealed.tokens.set(token, { id, button: buttonKey(contents), inputs })
      return { token, inputs }
    }
    const excess = `makes a token of ${token.length} characters, and ${maxLength} fit`
    if (whole)
      warn(
        'data_model_not_sealed',
        `The data model is not sent with ${quote(name)}: it ${excess}. Put what the agent needs in the action's context.`,
      )
    else
      warn(
        'action_not_sealed',
        `The action ${quote(name)} cannot be answered: it ${excess}. Put ids in its context, in place of whole records.`,
      )
  }
  return undefined
}
