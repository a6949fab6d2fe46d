import { enforce, type Limits } from '../shared/limits.ts'
import { OPERATION_KEYS } from './message-schemas.ts'
import { MENTIONS_A2UI } from './scan/signs.ts'

/** A message, a component, a tool's surface, or an event that patches one. */
const carriesA2ui = (value: object): boolean =>
  'surfaceId' in value ||
  'activityType' in value ||
  ('id' in value && 'component' in value) ||
  Array.isArray(Reflect.get(value, 'components')) ||
  OPERATION_KEYS.some((key) => key in value)

/** Refuses JSON that is nested too deeply, so that every later walk may recurse. */
export function checkDepth(value: unknown, limits: Limits, depth = 1): void {
  if (typeof value !== 'object' || value === null) return
  enforce(limits, 'depth', depth)
  for (const item of Array.isArray(value) ? value : Object.values(value)) checkDepth(item, limits, depth + 1)
}

function mentionsA2ui(value: unknown): boolean {
  for (const pending = [value]; pending.length; ) {
    const item = pending.pop()
    if (typeof item === 'string' && MENTIONS_A2UI.test(item)) return true
    if (typeof item !== 'object' || item === null) continue
    if (carriesA2ui(item)) return true
    for (const child of Object.values(item)) pending.push(child)
  }
  return false
}

/** Whether a search may go on at this depth. Past the limit, foreign JSON is passed over and A2UI is refused. */
export function withinDepth(value: unknown, limits: Limits, depth: number): boolean {
  if (depth <= limits.depth) return true
  if (mentionsA2ui(value)) enforce(limits, 'depth', depth)
  return false
}

/** Cuts foreign JSON off at the depth limit, in place, so that it does not cost the A2UI beside it. */
export function pruneDepth(value: unknown, limits: Limits, depth = 1): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (!withinDepth(value, limits, depth)) return null
  if (carriesA2ui(value)) checkDepth(value, limits, depth)
  else {
    for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (pruneDepth(item, limits, depth + 1) !== item) Reflect.set(value, key, null)
    }
  }
  return value
}
