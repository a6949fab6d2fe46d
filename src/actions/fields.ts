// What a token keeps of an input: enough to judge an entry and store it as the live control would.
import { bindingPath } from '../protocol/versions.ts'
import { hash } from '../shared/hash.ts'
import { isObject, toText } from '../shared/json.ts'
import { canonical, checksOf, isInput, pointer } from '../surface/action-inputs.ts'
import type { Node, Scope } from '../surface/node.ts'
import { absolutePath, type Surface } from '../surface/surface.ts'

export interface Field {
  name: string
  id: string
  scope: Scope
  path: string
  kind: 'text' | 'numeral' | 'number' | 'boolean' | 'choice' | 'date' | 'time' | 'moment'
  /** The value that the control showed. An entry that equals it leaves the data as it is. */
  shown?: unknown
  checks?: unknown[]
  min?: number | string
  max?: number | string
  pattern?: string
  /** How a date is written, if not in ISO 8601. */
  format?: string
  /** Teams had no input for it. Only tokens of earlier releases say so: a button's `a2uiAbsent` now does. */
  formless?: boolean
  secret?: boolean
  options?: string[]
  /** What the data holds for each option, where that is not the option's own text. */
  stored?: unknown[]
  several?: boolean
  /** The data holds the one choice itself, and not a list of it. */
  bare?: boolean
  /** The keys of `values` that stand for its id, in a view that may have several inputs. */
  keys?: string[]
  /** It is an HTML control, which stores what was entered as it is, and may be left empty. */
  native?: boolean
  /** The data is a list, which holds this while the box is ticked. */
  item?: unknown
  /** What the data holds once it is emptied, where no data at all would mean its first value. */
  cleared?: ''
}

/** The name of an input in a form. It is the component's id, if that is plain and is drawn once in the first surface. */
export function fieldName(node: Pick<Node, 'key'>, surfaceIndex = 0): string {
  const key = surfaceIndex ? `${node.key}-s${surfaceIndex}` : node.key
  if (/^[A-Za-z][\w-]{0,59}$/.test(key) && !['a2uiToken', 'a2uiAbsent', 'msteams'].includes(key)) return key
  return `${key.replace(/[^\w-]/g, '_').slice(0, 44)}_${hash(key).toString(36)}${hash(`${key.length}${key}`).toString(36)}`
}

/** The keys of `values` that a field takes. The time of a date may come apart, as it does from Slack and Teams. */
export const keysOf = ({ id, name, kind, keys = [id] }: Field): string[] =>
  [...keys, name].flatMap((key) => (kind === 'moment' ? [key, `${key}.time`] : key))

function choiceOf({ props, wiring, component }: Node, given: unknown[]): Partial<Field> {
  const options = given.map((option) => toText(isObject(option) ? option.value : option))
  const convert = wiring?.writes?.value?.convert
  const bare = convert ? !Array.isArray(convert([])) : component?.props.properties?.value?.type !== 'array'
  const several = !bare && props.variant !== 'mutuallyExclusive'
  return { options, several, bare, stored: convert && options.map((option) => [convert([option])].flat()[0]) }
}

function controlOf(node: Node): Pick<Field, 'kind'> & Partial<Field> {
  const { props, component } = node
  const type = component?.props.properties?.value?.type
  const range = { min: props.minValue ?? props.min, max: props.maxValue ?? props.max } as Pick<Field, 'min' | 'max'>
  const options = props.options ?? props.items
  if (Array.isArray(options)) return { kind: 'choice', ...choiceOf(node, options) }
  if (type === 'boolean') return { kind: 'boolean' }
  if (type === 'number' || type === 'integer') return { kind: 'number', ...range }
  if ('enableDate' in props)
    return {
      kind: props.enableDate === props.enableTime ? 'moment' : props.enableDate ? 'date' : 'time',
      format: props.outputFormat as string,
      ...range,
    }
  return { kind: props.variant === 'number' ? 'numeral' : 'text', pattern: props.validationRegexp as string }
}

/** Undefined unless the node is an input that writes to the data. */
export function fieldOf(node: Node, surface: Surface, surfaceIndex = 0): Field | undefined {
  if (!isInput(node)) return undefined
  const { id, scope, props, wiring } = node
  const { binding = surface.components.get(id)?.wire.value, name } = wiring?.writes?.value ?? {}
  const bound = bindingPath(binding, surface.dialect)
  if (bound === undefined) return undefined
  const path = absolutePath(bound, scope.path)
  return {
    name: fieldName(node, surfaceIndex),
    id,
    scope,
    path,
    shown: props.value,
    secret: surface.secrets.paths.has(pointer(canonical(path))) || props.variant === 'obscured' || undefined,
    ...(name !== undefined && { keys: [name], cleared: '' }),
    checks: checksOf(node, surface),
    ...controlOf(node),
  }
}
