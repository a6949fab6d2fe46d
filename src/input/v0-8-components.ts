import { quote } from '../shared/diagnostics.ts'
import { isObject, type JsonObject, mapValues, own } from '../shared/json.ts'
import { type Complain, complainOfLost, keysSet, respelt } from './v0-8-keys.ts'

export const RENAMED: Record<string, Record<string, string>> = {
  Text: { usageHint: 'variant' },
  Image: { usageHint: 'variant', altText: 'description' },
  Row: { distribution: 'justify', alignment: 'align' },
  Column: { distribution: 'justify', alignment: 'align' },
  List: { alignment: 'align' },
  Tabs: { tabItems: 'tabs' },
  Modal: { entryPointChild: 'trigger', contentChild: 'content' },
  TextField: { text: 'value', textFieldType: 'variant', type: 'variant' },
  MultipleChoice: { selections: 'value', variant: 'displayStyle', type: 'displayStyle', description: 'label' },
  Slider: { minValue: 'min', maxValue: 'max' },
}

const LITERALS = ['literalString', 'literalNumber', 'literalBoolean', 'literalArray', 'literal']

const BOUND = ['path', ...LITERALS]
const CHILDREN = ['explicitList', 'template']
const TEMPLATE = ['componentId', 'dataBinding']
const ACTION = ['name', 'context']
const CONTEXT_ENTRY = ['key', 'value']
/** The keys that no other word is likely to resemble, so that a misspelling can be told in any object. */
const UNMISTAKABLE = [...LITERALS.slice(0, -1), 'explicitList']

export interface Upgrade {
  /** A v0.8 path as a JSON Pointer. */
  pointer(path: string): string
  /** A binding that also has a literal sets the data's first value. */
  initialise(path: string, value: unknown): void
  complain: Complain
}

function contextEntries(context: unknown[], subject: string, { complain }: Upgrade): JsonObject {
  const entries = context.flatMap((entry) => {
    if (isObject(entry)) complainOfLost(entry, CONTEXT_ENTRY, CONTEXT_ENTRY, `An entry of ${subject}`, complain)
    if (!isObject(entry) || typeof entry.key !== 'string') {
      complain(`An entry of ${subject} lacks \`key\`. Write it as {"key": …, "value": …}.`)
      return []
    }
    // A context may hold any data once it is upgraded, so admission would take a misspelt binding for data.
    if (isObject(entry.value) && !Object.keys(entry.value).some((key) => /^(path$|lit)/i.test(key)))
      complain(
        `${subject}.${entry.key} has ${keysSet(entry.value).slice(0, 3).map(quote).join(', ') || 'no key'}. Use one of: ${BOUND.join(', ')}.`,
      )
    return [[entry.key, entry.value]]
  })
  return Object.fromEntries(entries)
}

function upgradeAction(action: JsonObject, subject: string, upgrade: Upgrade): JsonObject {
  const { name, context } = action
  complainOfLost(action, ACTION, ACTION, subject, upgrade.complain)
  const entries = Array.isArray(context) ? contextEntries(context, `${subject}.context`, upgrade) : context
  if (!isObject(entries)) {
    if (entries) upgrade.complain(`${subject}.context is not a list. Make it a list of {"key": …, "value": …}.`)
    return { event: { name } }
  }
  const upgraded = mapValues(entries, (value, key) => upgradeValue(value, `${subject}.context.${key}`, upgrade, ''))
  return { event: { name, context: upgraded } }
}

/** `subject` names the value in a complaint, and `key` is the one that it stands under. */
function upgradeValue(given: unknown, subject: string, upgrade: Upgrade, key: string): unknown {
  if (Array.isArray(given)) return given.map((item) => upgradeValue(item, subject, upgrade, ''))
  if (!isObject(given)) return given
  if (/action$/i.test(key) && typeof given.name === 'string') return upgradeAction(given, subject, upgrade)
  const { complain } = upgrade
  const value = respelt(given, UNMISTAKABLE, subject, complain)
  const { explicitList, template } = value
  if (isObject(template) && typeof template.dataBinding === 'string') {
    const unused = Array.isArray(explicitList) && !explicitList.length ? 'explicitList' : undefined
    complainOfLost(value, [unused, 'template'], CHILDREN, subject, complain)
    complainOfLost(template, TEMPLATE, TEMPLATE, `${subject}.template`, complain)
    return { componentId: template.componentId, path: upgrade.pointer(template.dataBinding) }
  }
  if (explicitList) {
    complainOfLost(value, ['explicitList'], CHILDREN, subject, complain)
    return explicitList
  }
  const set = keysSet(value)
  const literal = LITERALS.find((name) => set.includes(name))
  if (!literal && !(typeof value.path === 'string' && set.length === 1)) {
    if (!set.length && LITERALS.some((name) => name in value)) return null
    return mapValues(value, (item, name) => upgradeValue(item, subject, upgrade, name))
  }
  const path = typeof value.path === 'string' ? upgrade.pointer(value.path) : undefined
  complainOfLost(value, [path === undefined ? undefined : 'path', literal], BOUND, subject, complain)
  if (literal && path === undefined) return value[literal]
  if (literal && path?.startsWith('/')) upgrade.initialise(path, value[literal])
  return { path }
}

/** The changes that are more than a new name. A prop that they do not use is left for admission to judge. */
function restate(component: string, props: JsonObject): JsonObject {
  switch (component) {
    case 'Button': {
      const { primary, variant, ...plain } = props
      return primary || variant ? { ...plain, variant: variant ?? 'primary' } : plain
    }
    case 'MultipleChoice': {
      const { maxAllowedSelections, ...plain } = props
      const variant = maxAllowedSelections === 1 ? 'mutuallyExclusive' : 'multipleSelection'
      return { ...plain, component: 'ChoicePicker', variant }
    }
    case 'TextField': {
      // A date picker gives only dates, so it needs no pattern.
      const { variant, validationRegexp: _, ...plain } = props
      return variant === 'date' ? { value: '', ...plain, component: 'DateTimeInput', enableDate: true } : props
    }
    case 'Slider':
      return { max: 100, ...props }
    case 'Image':
      return props.fit === 'scale-down' ? { ...props, fit: 'scaleDown' } : props
    case 'Icon':
      return typeof props.name === 'string'
        ? { ...props, name: props.name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()) }
        : props
    default:
      return props
  }
}

/** `{id, component: {Text: {…}}}` as the flat component of v0.9. Anything else is left for admission to judge. */
export function upgradeComponent(given: unknown, upgrade: Upgrade): unknown {
  if (!isObject(given) || !isObject(given.component)) return given
  const types = Object.entries(given.component)
  const [component, props] = types.find(([, inner]) => isObject(inner)) ?? []
  if (!component || !isObject(props)) return given
  for (const key of keysSet(given.component))
    if (key !== component)
      upgrade.complain(`\`component\` holds ${quote(key)} beside ${quote(component)}. Move it, or remove it.`)
  const upgraded = new Map<string, unknown>()
  for (const [key, value] of Object.entries(props)) {
    const name = own(own(RENAMED, component), key) ?? key
    if (name === 'id' || name === 'component') {
      if (value !== (name === 'id' ? given.id : component))
        upgrade.complain(`${component} has no ${quote(key)}. Remove it.`)
      continue
    }
    if (upgraded.has(name)) upgrade.complain(`${component} has ${quote(key)} and another name for it. Keep one.`)
    upgraded.set(name, upgradeValue(value, `${component}.${key}`, upgrade, key))
  }
  return { ...given, component, ...restate(component, Object.fromEntries(upgraded)) }
}
