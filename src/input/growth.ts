// A message that is still arriving, or a snapshot that is sent again, often says all that it said before, and more.
import { isObject, type JsonObject, sameJson } from '../shared/json.ts'

/** The components that `now` has after those of `before`. Undefined if it does not begin with those. */
function laterComponents({ components: before = [] }: JsonObject, { components: now = [] }: JsonObject) {
  if (!Array.isArray(before) || !Array.isArray(now)) return undefined
  return sameJson(before, now.slice(0, before.length)) ? now.slice(before.length) : undefined
}

const settingsOf = ({ components, dataModel, value, ...settings }: JsonObject): JsonObject => settings

/**
 * The messages that turn the effect of `before` into that of `now`, if there are any that undo nothing.
 * Unless it `isFirst` of those that are applied again, an earlier one may have overwritten it, so all of it is given.
 */
export function growthOf(before: unknown, now: unknown, isFirst: boolean): unknown[] | undefined {
  if (!isObject(before) || !isObject(now) || !sameJson(Object.keys(before), Object.keys(now))) return undefined
  const key = ['createSurface', 'updateComponents', 'updateDataModel'].find((name) => name in now) ?? ''
  const [earlier, body] = [before[key], now[key]]
  if (!isObject(earlier) || !isObject(body) || !sameJson(settingsOf(earlier), settingsOf(body))) return undefined
  const components = laterComponents(earlier, body)
  if (!components || (earlier.dataModel && !body.dataModel)) return undefined
  if (key === 'updateDataModel' || !isFirst) return key === 'createSurface' ? undefined : [now]
  const { version } = now
  const { surfaceId, dataModel: value } = body
  return [
    ...(components.length ? [{ version, updateComponents: { surfaceId, components } }] : []),
    ...(sameJson(value, earlier.dataModel) ? [] : [{ version, updateDataModel: { surfaceId, path: '/', value } }]),
  ]
}
