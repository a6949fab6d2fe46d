// What a token holds: one action, the fields and checks that bear on it, and the data that they read.
import type { Version } from '../protocol/versions.ts'
import { hash } from '../shared/hash.ts'
import { type JsonObject, keyOf } from '../shared/json.ts'
import { checksOf, inputsRead, overlaps } from '../surface/action-inputs.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import type { Regional } from '../surface/format-date.ts'
import type { ActionRef, Node, Scope } from '../surface/node.ts'
import { evalContextOf } from '../surface/resolve.ts'
import { readData, type Surface } from '../surface/surface.ts'
import { type Field, keysOf } from './fields.ts'
import { removedPaths } from './secrets.ts'

/** Tokens outlive releases, so a change of meaning here needs a new version byte in cipher.ts. */
export interface Contents {
  id: string
  /** Seconds since 1970. */
  expires: number
  recipient?: string
  surfaceId: string
  version: Version
  catalogId?: string
  regional: Omit<Regional, 'say'>
  source: { id: string; scope: Scope; checks?: unknown[] }
  event: unknown
  fields: Field[]
  /** The keys of the card's inputs that the action does not read. */
  otherInputs?: string[]
  data: unknown
  /** The paths of the secrets that were blanked in `data`. */
  withheld?: string[]
  /** `data` is the whole model, which the surface asked to have sent with each action. */
  sendDataModel?: boolean
}

/** Tells a card's buttons apart, in a token and in the card alike. */
export const buttonKey = ({
  source,
  event,
}: {
  source: Pick<Contents['source'], 'id' | 'scope'>
  event: unknown
}): string => `${source.id} ${source.scope.path} ${hash(JSON.stringify(event ?? null)).toString(36)}`

/** One drawn surface, with all of its inputs. */
export interface Form {
  surface: Surface
  fields: Field[]
  /** The keys that name its inputs, whether they write to the data or not. */
  inputs: string[]
  batch: BatchContext
  regional: Regional
}

/** A copy with only the values at `paths`. A list on the way becomes a map, which is read alike and has no gaps. */
function dataAt(surface: Surface, paths: Set<string>): unknown {
  if (paths.has('/')) return surface.data.get('/')
  const data: JsonObject = Object.create(null)
  let covered: string | undefined
  for (const path of [...paths].sort()) {
    const value = readData(surface, path.slice(0, -1))
    if (value === undefined || (covered && path.startsWith(covered))) continue
    covered = path
    const keys = path.slice(1, -1).split('/').map(keyOf)
    const last = keys.pop() as string
    let parent = data
    for (const key of keys) {
      parent[key] ??= Object.create(null)
      parent = parent[key] as JsonObject
    }
    parent[last] = value
  }
  return data
}

/** Secrets were removed from the surface before it was drawn, so none can be read here. */
export function contentsOf(
  form: Form,
  node: Node,
  action: ActionRef,
  whole: boolean,
): Omit<Contents, 'id' | 'expires'> {
  const { surface, batch, regional } = form
  const event = action.wire.event as JsonObject
  const source = { id: node.id, scope: node.scope, checks: checksOf(node, surface) }
  const { read, paths } = inputsRead(event, source, form.fields, ({ id, scope }) =>
    evalContextOf(surface, id, scope, batch, regional),
  )
  const fields = form.fields.flatMap((field) =>
    read.has(field) ? field : whole ? { ...field, checks: undefined } : [],
  )
  const ownKeys = new Set(fields.flatMap(keysOf))
  const withheld = removedPaths(surface).filter((secret) => whole || [...paths].some((path) => overlaps(path, secret)))
  const { id: surfaceId, version, catalogId, dialect } = surface
  return {
    surfaceId,
    version,
    catalogId: catalogId === dialect.basicCatalogId ? undefined : catalogId,
    regional: { locale: regional.locale, timeZone: regional.timeZone },
    source,
    event,
    fields,
    otherInputs: form.inputs.filter((key) => !ownKeys.has(key)),
    withheld: withheld.length ? withheld : undefined,
    data: whole ? surface.data.get('/') : dataAt(surface, paths),
    sendDataModel: whole || undefined,
  }
}
