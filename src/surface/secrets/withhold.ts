// Before a stream ends, or when an input is cut off, any data may yet turn out to be a secret field's. So a surface keeps only what it must show.
import { DataModel } from '@a2ui/web_core/state'
import { isObject, type JsonObject, mapValues, segment } from '../../shared/json.ts'
import type { BatchContext } from '../batch-context.ts'
import type { Regional } from '../format-date.ts'
import { flatten, type Node } from '../node.ts'
import { resolve } from '../resolve.ts'
import { readData, type Surface, type WireComponent } from '../surface.ts'

interface Read {
  id: string
  path: string
}

const SECRET_WORDS =
  /passw|passcode|passphrase|secret|token|credential|api ?key|card number|\b(pass|pwd?|pin|otp|cv[cv]|ssn)\b/i

const ID = /(\/id|_id|[a-z]Id|ID)s?$/

const soundsSecret = (path: string): boolean =>
  SECRET_WORDS.test(path.replace(/([a-z])([A-Z\d])/g, '$1 $2').replace(/[-_]/g, ' '))

/** One spelling for each path. The whole model's is empty. */
const canonical = (path: string): string => path.replace(/\/+/g, '/').replace(/\/$/, '')

/** A copy with the values at `shown`, and with only the bare containers on the way to those and to the nodes' scopes. */
function pick(data: unknown, shown: Set<string>, nodes: Node[], hides?: (path: string) => boolean): DataModel {
  const ways = new Set([''])
  for (let path of [...shown, ...nodes.map(({ scope }) => canonical(scope.path))]) {
    for (; path.startsWith('/') && !ways.has(path); path = path.slice(0, path.lastIndexOf('/'))) ways.add(path)
  }
  function visit(value: unknown, path: string, inShown: boolean): unknown {
    const isShown = inShown || shown.has(path)
    if (!isShown && !ways.has(path)) return undefined
    if (Array.isArray(value)) return value.map((item, index) => visit(item, `${path}/${index}`, isShown) ?? null)
    if (!isObject(value)) return isShown && !hides?.(path) ? value : undefined
    const fields = Object.entries(value).map(([key, item]) => [key, visit(item, `${path}/${segment(key)}`, isShown)])
    return Object.fromEntries(fields.filter(([, item]) => item !== undefined))
  }
  return new DataModel((visit(data, '', false) ?? {}) as JsonObject)
}

export const awaitsComponents = ({ components }: Surface): boolean =>
  [...components.values()].some(({ references }) => references.some((id) => !components.has(id)))

/** The nodes of a surface, and each path that one of them shows, checks or would send. */
function readsOf(surface: Surface, batch: BatchContext, regional: Regional): { nodes: Node[]; reads: Read[] } {
  const reads: Read[] = []
  const onRead = (id: string, path: string): void => void reads.push({ id, path: canonical(path) })
  return { nodes: flatten(resolve(surface, batch, { regional, onRead })), reads }
}

function withoutLogic(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutLogic)
  if (!isObject(value)) return value
  return mapValues(value, (item, key) => (key === 'checks' || key === 'event' ? undefined : withoutLogic(item)))
}

/**
 * A copy of a surface from an input that was cut off, with only the data that it shows or sends. If it `isUnfinished`, a
 * field may be missing whose value an action reads, so of what is only sent, just the ids stay. The rest counts as a
 * removed secret, so that the action is not sent with a blank in its place.
 */
export function withoutUnshownData(
  surface: Surface,
  isUnfinished: boolean,
  batch: BatchContext,
  regional: Regional,
): Surface {
  const components = new Map(surface.components)
  for (const [id, admitted] of components)
    components.set(id, { ...admitted, wire: withoutLogic(admitted.wire) as WireComponent })
  const { nodes, reads } = readsOf({ ...surface, components }, batch, regional)
  const needed = readsOf(surface, batch, regional).reads.map(({ path }) => path)
  const sent = needed.filter((path) => (!isUnfinished || ID.test(path)) && !soundsSecret(path))
  const data = pick(surface.data.get('/'), new Set([...reads.map(({ path }) => path), ...sent]), nodes)
  const lost = [...new Set(needed)]
    .map((path) => path || '/')
    .filter((path) => readData(surface, path) !== undefined && readData({ ...surface, data }, path) === undefined)
  return { ...surface, data, secrets: { ...surface.secrets, removed: new Set([...surface.secrets.removed, ...lost]) } }
}

/**
 * Removes the data that no drawn component reads. While a component is awaited, which may be a secret field, it also
 * removes what is not in `released`, the paths that were shown before. A component that loses its value is awaited too.
 */
export function withholdData(surface: Surface, released: Set<string>, batch: BatchContext, regional: Regional): void {
  const { nodes, reads } = readsOf(surface, batch, regional)
  const isComplete = !awaitsComponents(surface) && nodes.every(({ kind }) => kind !== 'pending')
  const shown = new Set<string>()
  const filled = reads.filter(({ path }) => (readData(surface, path || '/') ?? '') !== '')
  for (const { path } of filled) if (isComplete) released.add(path)
  for (const { path } of reads) if (released.has(path) || isComplete) shown.add(path)
  surface.data = pick(surface.data.get('/'), shown, nodes, soundsSecret)
  for (const { id, path } of filled) {
    const isLeaf = surface.components.get(id)?.references.length === 0
    if (isLeaf && readData(surface, path || '/') === undefined) surface.components.delete(id)
  }
}
