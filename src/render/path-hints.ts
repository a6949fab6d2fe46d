// A binding with no data is no fault, since the data may still arrive. So these are hints, given after any verdict.
import { distance } from 'fastest-levenshtein'
import { bindingPath, callName, type Dialect, isTemplate } from '../protocol/versions.ts'
import { plainName, quote, type Report } from '../shared/diagnostics.ts'
import { isObject, type JsonObject, keyOf, own, segment } from '../shared/json.ts'
import { isRecord } from '../surface/infer.ts'
import { flatten, type Node } from '../surface/node.ts'
import { absolutePath, readData, type Surface } from '../surface/surface.ts'

/** Bindings read and keys compared in one request. Past this, no more hints are given. */
const MAX_STEPS = 20_000
const MAX_PATH = 200
/** Only a key that reads as a name is suggested: an id or a token may be a secret. */
const NAME = /^[\p{L}_ -]{1,40}\d{0,2}$/u
const INTERPOLATED = /(?<!\\)\$\{([\p{L}\d_/-]{1,200})\}/gu

/** `hasRecords` is for a component with no view, where a `path` beside other keys is data. */
function pathsIn(value: unknown, dialect: Dialect, hasRecords: boolean): string[] {
  if (typeof value !== 'object' || !value) return []
  const path = isTemplate(value) ? value.path : bindingPath(value, dialect)
  if (path !== undefined && !(hasRecords && isRecord(value as JsonObject, dialect) && !isTemplate(value)))
    return path.length > MAX_PATH ? [] : [path]
  const args = callName(value, dialect) === 'formatString' && isObject(value) && value.args
  if (isObject(args) && typeof args.value === 'string')
    return Array.from(args.value.matchAll(INTERPOLATED), ([, inner]) => inner as string)
  return Object.values(value).flatMap((item) => pathsIn(item, dialect, hasRecords))
}

/** One slip of the hand, or another letter style. `line1` and `line2`, or `minPrice` and `maxPrice`, are two names. */
function isSlip(written: string, key: string): boolean {
  if (!NAME.test(key)) return false
  const [a, b] = [plainName(written), plainName(key)]
  if (a === b) return true
  if (Math.max(a.length, b.length) < 4 || a.replace(/\d/g, '') === b.replace(/\d/g, '')) return false
  const edits = distance(a, b)
  return edits === 1 || (edits === 2 && [...a].sort().join() === [...b].sort().join())
}

/** The path with each misspelt key corrected, if that leads to data. */
function corrected(path: string, start: unknown, work: { steps: number }): string | undefined {
  let data = start
  const parts: string[] = []
  for (const part of path.split('/')) {
    if (part === '' || part === '.') {
      parts.push(part)
      continue
    }
    if (typeof data !== 'object' || !data || work.steps > MAX_STEPS) return undefined
    const holder = data as Record<string, unknown>
    const written = keyOf(part)
    const keys = own(holder, written) === undefined && isObject(data) ? Object.keys(data) : []
    work.steps += keys.length
    if (work.steps > MAX_STEPS) return undefined
    const key = keys.find((one) => isSlip(written, one)) ?? written
    data = own(holder, key)
    parts.push(segment(key))
  }
  return data === undefined ? undefined : parts.join('/')
}

function hintSurface(surface: Surface, root: Node, work: { steps: number }, report: Report): void {
  const { components, dialect } = surface
  const paths = new Map<string, string[]>()
  /** For each component's path: where it first found no data, or undefined once any instance has found some. */
  const misses = new Map<string, { node: Node; path: string } | undefined>()
  const entered = new Set<string>()
  for (const node of flatten(root)) {
    const { id, scope, component } = node
    const wire = components.get(id)?.wire
    const written = paths.get(id) ?? [
      ...new Set(pathsIn(Object.values(wire ?? {}), dialect, !components.get(id)?.component)),
    ]
    paths.set(id, written)
    const input = component?.props.properties?.checks?.role && bindingPath(wire?.value, dialect)
    if (input) entered.add(absolutePath(input, scope.path))
    for (const path of written) {
      if (++work.steps > MAX_STEPS) return
      const key = `${path}\n${id}`
      if (readData(surface, absolutePath(path, scope.path)) !== undefined) misses.set(key, undefined)
      else if (!misses.has(key)) misses.set(key, { node, path })
    }
  }
  for (const miss of misses.values()) {
    if (!miss) continue
    const { id, scope } = miss.node
    const meant = corrected(miss.path, readData(surface, (!miss.path.startsWith('/') && scope.path) || '/'), work)
    // Two inputs with like names are two fields, of which one is still empty.
    if (!meant || [miss.path, meant].every((path) => entered.has(absolutePath(path, scope.path)))) continue
    report('misspelt_path', `There is no data at ${quote(miss.path)}. Did you mean ${quote(meant)}?`, {
      messageIndex: components.get(id)?.messageIndex,
      surfaceId: surface.id,
      componentId: id,
    })
  }
}

/** Reports each binding that finds no data where a path of nearly the same spelling would. */
export function hintPaths(cards: { surface: Surface; root: Node; superseded?: boolean }[], report: Report): void {
  const work = { steps: 0 }
  for (const { surface, root, superseded } of cards) if (!superseded) hintSurface(surface, root, work, report)
}
