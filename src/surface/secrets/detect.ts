// Which props of a component are secret. Agents ask for a hidden value in many ways that no catalog lists.
import type { Component } from '../../define/component.ts'
import { isObject, type JsonObject, toText } from '../../shared/json.ts'
import type { Admitted } from '../surface.ts'

const KIND_PROPS = ['variant', 'type', 'textFieldType', 'inputType', 'usageHint', 'keyboardType', 'autocomplete']
const SWITCHES = ['obscured', 'obscure', 'obscureText', 'password', 'isPassword', 'secure', 'secureTextEntry', 'masked']
const VALUE_PROPS = ['value', 'text', 'defaultValue', 'initialValue']
const SECRET_KIND = /password|passcode|obscure|secret|^(masked|secure|pin)$/i

/** The props that may say that a component's value is secret. */
export const MARKER_PROPS = [...KIND_PROPS, ...SWITCHES]

const namesSecret = (word: unknown): boolean => typeof word === 'string' && word.length < 100 && SECRET_KIND.test(word)

const asksForSecrecy = (props: JsonObject): boolean =>
  KIND_PROPS.some((prop) => namesSecret(props[prop])) || SWITCHES.some((prop) => props[prop] === true)

/** The keys that hold the value of a field which is described inside props. There, `text` is a label. */
export const FIELD_VALUE_KEYS = ['value', 'defaultValue', 'initialValue', 'currentValue', 'default']
const FIELD_KIND_KEYS = [...KIND_PROPS, 'component', 'kind', 'fieldType', 'input_type', 'format', 'widget', 'ui:widget']
/** Where a field may keep its kind, as in `{name, inputProps: {type: "password"}}`. */
const SETTING_KEYS = ['props', 'inputProps', 'fieldProps', 'attributes', 'attrs', 'config', 'options', 'ui']
const PASSWORD_NAME = /^(\w{1,20}[-_ ]?)?pass(word|code|phrase)$/i
const PASSWORD_KIND = /^((new|current)-)?(password|passcode|obscured)[-_ ]?(input|field)?$/i

/**
 * Whether an object inside props is a secret field. Outside a list of fields the test is narrower, since `{type: "pin"}`
 * may be a place on a map, and `{type: "password", value: 60}` a slice of a pie.
 */
export function describesSecretField(field: JsonObject, amongFields: boolean): boolean {
  const records = [field, ...SETTING_KEYS.map((key) => field[key]).filter(isObject)]
  const says = (keys: string[], test: (value: unknown) => boolean): boolean =>
    records.some((record) => keys.some((key) => test(record[key])))
  const isOn = (value: unknown): boolean => value === true
  const matches = (words: RegExp) => (value: unknown) => typeof value === 'string' && words.test(value)
  if (amongFields) {
    return (
      says(FIELD_KIND_KEYS, namesSecret) ||
      says([...SWITCHES, 'secret', 'sensitive'], isOn) ||
      (says(['name', 'key', 'id', 'label'], matches(PASSWORD_NAME)) && typeof field.value !== 'boolean')
    )
  }
  const isPassword = says(FIELD_KIND_KEYS, matches(PASSWORD_KIND)) || says(['obscured', 'isPassword'], isOn)
  return isPassword && typeof field.value !== 'number'
}

/** A React view cannot state its secrets, so it is judged as a component with no view is. */
const isForeign = (component: Component | undefined): boolean => !component || component.mayName !== undefined

/** Whether a component could have a secret, before any of its props is evaluated. */
export const mayHaveSecrets = ({ component, wire }: Admitted): boolean =>
  component?.secrets !== undefined ||
  (VALUE_PROPS.some((prop) => prop in wire) &&
    (asksForSecrecy(wire) ||
      (isForeign(component) && (namesSecret(wire.component) || MARKER_PROPS.some((prop) => prop in wire)))))

/** The props whose values may be secret, by their usual names or by what their markers say. */
export function guessSecrets({ component, wire }: Admitted, markers: JsonObject): string[] {
  return asksForSecrecy(markers) || (isForeign(component) && namesSecret(wire.component)) ? VALUE_PROPS : []
}

const canObscure = (component: Component | undefined): boolean =>
  component?.props.properties?.variant?.enum?.includes('obscured') ?? false

/** A field that asks for secrecy in other words, such as `variant: "password"`, also hides what is typed into it. */
export const obscuredIfAsked = (admitted: Admitted): Admitted =>
  canObscure(admitted.component) && asksForSecrecy(admitted.wire)
    ? { ...admitted, wire: { ...admitted.wire, variant: 'obscured' } }
    : admitted

/** A component with no id or no type is never drawn, yet it may mark data as secret. */
export const undrawn = (given: JsonObject, messageIndex: number): Admitted => ({
  wire: { ...given, id: toText(given.id), component: toText(given.component) },
  component: undefined,
  references: [],
  faultyProps: new Set(),
  messageIndex,
})
