// Finds the token and the entries in what a host's form, Slack or Teams sent.
import { A2uiError } from '../shared/diagnostics.ts'
import { isObject, type JsonObject, mapValues } from '../shared/json.ts'

export interface Answer {
  from: 'host' | 'slack' | 'teams'
  token: string
  /** By field name. */
  values: JsonObject
  /** From Teams: the names of the fields that its card had no input for. */
  absent?: unknown[]
}

const unreadable = (message: string): A2uiError => new A2uiError(400, 'invalid_payload', message)

const SHAPES = "Send {token}, {token, values}, Slack's block_actions payload, or Teams' activity."

const SLACK_TYPES: unknown[] = ['block_actions', 'view_submission', 'view_closed']

export function parseBody(text: string): unknown {
  try {
    return JSON.parse(/^\s*\{/.test(text) ? text : (new URLSearchParams(text).get('payload') ?? ''))
  } catch {
    throw unreadable(`The payload is neither JSON nor a form with JSON in \`payload\`. ${SHAPES}`)
  }
}

const optionValue = (option: unknown): unknown => (isObject(option) ? option.value : option)

/** Each of Slack's inputs has its own key for its value, which is null when it is empty. */
function slackValue(input: unknown): unknown {
  if (!isObject(input)) return undefined
  if (Array.isArray(input.selected_options)) return input.selected_options.map(optionValue)
  if (input.selected_option) return [optionValue(input.selected_option)]
  if (typeof input.selected_date_time === 'number') return new Date(input.selected_date_time * 1000)
  return input.selected_date ?? input.selected_time ?? input.value ?? ''
}

const blockStates = (state: unknown): JsonObject[] =>
  isObject(state) && isObject(state.values) ? Object.values(state.values).filter(isObject) : []

/** The token of the button that was pressed, if it is one of ours. */
export function pressedInSlack({ actions }: JsonObject): string | undefined {
  const pressed = (Array.isArray(actions) ? actions : [])
    .filter(isObject)
    .find(({ action_id: id }) => typeof id === 'string' && id.startsWith('a2ui:'))
  return typeof pressed?.value === 'string' ? pressed.value : undefined
}

/** An input is known by its `action_id`, since its `block_id` is new in each render. */
function fromSlack(payload: JsonObject): Answer {
  const { state, view } = payload
  const token = pressedInSlack(payload)
  if (token === undefined)
    throw new A2uiError(
      400,
      'no_action',
      'No button with a token was pressed. Slack also reports links, changed inputs and a modal’s own buttons: acknowledge those, and do nothing.',
    )
  // A modal and the Home tab keep their state in the view.
  const blocks = [...blockStates(state), ...blockStates(isObject(view) && view.state)]
  return {
    from: 'slack',
    token,
    values: mapValues(Object.fromEntries(blocks.flatMap(Object.entries)), slackValue),
  }
}

/** Action.Submit's data is the activity's `value`, and Action.Execute's is in `value.action`. */
export function submittedInTeams(activity: JsonObject): Answer | undefined {
  const value = isObject(activity.value) ? activity.value : activity
  const data = isObject(value.action) ? value.action.data : value
  if (!isObject(data) || typeof data.a2uiToken !== 'string') return undefined
  return { from: 'teams', token: data.a2uiToken, values: data, absent: [data.a2uiAbsent].flat() }
}

export function readPayload(given: unknown): Answer {
  const text = given instanceof Uint8Array ? new TextDecoder().decode(given) : given
  const body = typeof text === 'string' || text instanceof URLSearchParams ? parseBody(String(text)) : text
  // A host's framework may have read Slack's form already.
  const payload = isObject(body) && typeof body.payload === 'string' ? parseBody(body.payload) : body
  if (!isObject(payload)) throw unreadable(`The payload is not an object. ${SHAPES}`)
  // Slack's payload has a `token` too, which is its own.
  if (SLACK_TYPES.includes(payload.type)) return fromSlack(payload)
  const submitted = submittedInTeams(payload)
  if (submitted) return submitted
  const { token, values = {} } = payload
  if (typeof token !== 'string') throw unreadable(`The payload has no token. ${SHAPES}`)
  // The entries of a Map or a FormData are not its keys, and would be passed over.
  if (!isObject(values) || Symbol.iterator in values)
    throw unreadable('`values` is not a plain object. Give each entry under the id of its component.')
  return { from: 'host', token, values }
}
