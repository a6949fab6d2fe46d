import { matchRows } from '../client/match-rows.ts'
import { sameJson } from '../shared/json.ts'
import type { RenderedSurface } from '../targets/html/json.ts'

type Body = { components?: { id: string }[] }
type Message = { version: string; createSurface?: Body; updateComponents?: Body }
type Branch = Record<string, unknown>

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null
export const child = (value: unknown, key: string): unknown =>
  isBranch(value) && Object.hasOwn(value, key) ? value[key] : undefined

const componentsOf = ({ messages }: RenderedSurface): { id: string }[] =>
  (messages as Message[]).flatMap((message) => (message.createSurface ?? message.updateComponents)?.components ?? [])

/** The browser's data now, and as it was at the last action. */
export interface LocalData {
  now: unknown
  sent: unknown
}

/** The server's new value, except where the person has entered something that they have not sent yet. */
function merge(before: unknown, after: unknown, { now, sent }: LocalData): unknown {
  if (sameJson(before, after)) return now
  if (sameJson(now, before)) return after
  if (!isBranch(after) || !isBranch(now) || Array.isArray(after) !== Array.isArray(now))
    return sameJson(now, sent) ? after : now
  const at = (key: string, next = key): unknown =>
    merge(child(before, key), child(after, next), { now: child(now, key), sent: child(sent, key) })
  if (!Array.isArray(after))
    return Object.fromEntries(
      Object.keys({ ...now, ...after })
        .map((key) => [key, at(key)])
        .filter(([, value]) => value !== undefined),
    )
  // A list of choices is one value. A list of records has fields in its rows.
  if (!after.some(isBranch)) return sameJson(now, sent) ? after : now
  const versions = [before, now].filter(isBranch)
  const pairs = matchRows(versions, after, () => now.length === after.length)
  const earlierKeys = new Map([...pairs].map(([from, to]) => [to, from]))
  return after.map((row, index) => {
    const from = earlierKeys.get(String(index))
    return from === undefined ? row : at(from, String(index))
  })
}

export const mergedData = (before: RenderedSurface, after: RenderedSurface, local: LocalData): unknown =>
  merge(before.dataModel, after.dataModel, local)

/** The message that gives a live surface this data, if it has other data now. */
export function dataUpdate({ surfaceId, messages }: RenderedSurface, now: unknown, value: unknown): object[] {
  const { version } = messages[0] as Message
  return sameJson(now, value) ? [] : [{ version, updateDataModel: { surfaceId, path: '/', value } }]
}

/** The message that holds the components which are new or changed, if any are. */
export function componentUpdate(before: RenderedSurface, after: RenderedSurface): object[] {
  const { version } = after.messages[0] as Message
  const known = new Map(componentsOf(before).map((component) => [component.id, component]))
  const components = componentsOf(after).filter((component) => !sameJson(known.get(component.id), component))
  return components.length ? [{ version, updateComponents: { surfaceId: after.surfaceId, components } }] : []
}

/** Whether two renders differ in something that no message can change. */
export function needsRestart(before: RenderedSurface, after: RenderedSurface): boolean {
  const fixed = ({
    html,
    messages,
    settings: { idPrefix, icons, concealed, ...settings },
  }: RenderedSurface): unknown => [
    // The root's own tag holds the theme and the brand's colours.
    html.slice(0, html.indexOf('>')).replace(/ dir="\w+"/, ''),
    { ...(messages[0] as Message).createSurface, components: undefined, dataModel: undefined },
    settings,
  ]
  return !sameJson(fixed(before), fixed(after))
}
