// A chat that carries only text sends an action as the user's message: its JSON, alone or after a label.
import type { ActionNote } from '../input/notes.ts'
import { actionOf } from '../input/readers/speakers.ts'
import { repair } from '../input/scan/repair.ts'
import { valuesIn } from '../input/scan.ts'
import { isObject } from '../shared/json.ts'
import type { Budget } from '../shared/limits.ts'

const OPENING = /(?:```\w*\s*)?(?:\[\s*)?\{/
const CLOSING = /[}\]]\s*(?:```\s*)?(?:<\/[\w-]+>|\[\/[\w -]+\])?$/
/** What a host puts first: nothing, a tag, or a few words about an action. */
const LABEL = /^$|^[<[][\w -]{1,40}[>\]]$|^(?=.{0,60}$).*(action|a2ui|event|click|press|submit|interact)/i
/** A question or a remark about an action is the user's own words. */
const REMARK = /\?|\b(not|never|don't|why|what|how|is|does|my|I|please|fails?|wrong|example)\b/i
/** A Python host may write an action with `str()`. */
const PYTHON_DICT = /^\{'.{0,400}(?<=')(?:userAction|sourceComponentId)':.*\}$/s
const LONGEST_OPENING = 200
/** Enough for a list of messages, each in a host's own wrapper. */
const MAX_DEPTH = 3

function actionsIn(value: unknown, depth = 0): ActionNote[] {
  if (depth > MAX_DEPTH) return []
  if (Array.isArray(value)) return value.flatMap((item) => actionsIn(item, depth + 1))
  if (!isObject(value)) return []
  // Hosts often leave out the component's id, or all but the name and the context.
  const body = isObject(value.action) ? value.action : value
  const isAction = 'surfaceId' in body ? body !== value || 'context' in body : body !== value && 'context' in body
  const action = actionOf(value) ?? (isAction ? actionOf({ userAction: body }) : undefined)
  return action ? [action] : Object.values(value).flatMap((item) => actionsIn(item, depth + 1))
}

/** The actions that a user's message consists of. None, if it says anything else. */
export function actionsTypedIn(message: string, budget: Budget): ActionNote[] {
  const text = message.trim()
  const start = text.slice(0, LONGEST_OPENING).search(OPENING)
  const label = text.slice(0, start).trim()
  if (start < 0 || !LABEL.test(label) || REMARK.test(label) || !CLOSING.test(text.slice(-LONGEST_OPENING))) return []
  const json = text.slice(start)
  const values = PYTHON_DICT.test(json) ? repair(json, budget) : valuesIn(json, budget, () => {})
  const found = values.map((value) => actionsIn(value))
  return found.every(({ length }) => length) ? found.flat() : []
}
