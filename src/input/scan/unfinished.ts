import { isObject } from '../../shared/json.ts'

/** The key that marks an object whose closing bracket has not arrived. */
const OPEN = '\u0000open'

/** Closes an object that is still open, and marks it as such. */
export const MARKED_CLOSER = `,${JSON.stringify(OPEN)}:true}`

/** Keys whose objects mean something only as a whole: half a write may still lack its path. */
const INDIVISIBLE =
  /^(updateDataModel|dataModelUpdate|dataModel|beginRendering|theme|call\w*Function|agentFunctionResponse|patch)$/

/** Removes the marks, and each component or write that is unfinished: its next prop may change what it means. */
export function withoutUnfinished(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) {
    // Only the last item can be open.
    const last = withoutUnfinished(value.at(-1), key)
    return last === undefined ? value.slice(0, -1) : [...value.slice(0, -1), last]
  }
  if (!isObject(value) || !(OPEN in value)) return value
  if (key === 'components' || 'component' in value || INDIVISIBLE.test(key)) return undefined
  const { [OPEN]: _, ...fields } = value
  const kept = Object.entries(fields).map(([name, item]) => {
    const isData = name === 'data' && 'components' in fields
    return [name, withoutUnfinished(item, isData ? 'dataModel' : name)]
  })
  return Object.fromEntries(kept.filter(([, item]) => item !== undefined))
}

const FIELD_VALUE = /^(value|text|defaultValue|initialValue)$/

/** Removes the marks, and the value of each field that is cut off: its next prop might have said that it is secret. */
export function withoutOpenValues(value: unknown, inComponent = false): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutOpenValues(item, inComponent))
  if (!isObject(value) || !(OPEN in value)) return value
  const { [OPEN]: _, ...fields } = value
  const isField = (inComponent || 'component' in fields) && fields.component !== 'Text'
  const kept = Object.entries(fields).filter(([key]) => !(isField && FIELD_VALUE.test(key)))
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutOpenValues(item, isField || key === 'components')]))
}
