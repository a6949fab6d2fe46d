import { DataModel } from '@a2ui/web_core/state'
import type { Component } from '../define/component.ts'
import type { Schema } from '../define/schema.ts'
import type { StoredSurface } from '../protocol/stored-state.ts'
import { type Dialect, dialectOf, type Version } from '../protocol/versions.ts'
import type { JsonObject } from '../shared/json.ts'

export type WireComponent = JsonObject & { id: string; component: string }

export interface Admitted {
  wire: WireComponent
  /** Undefined when it has no view, and is drawn as a stand-in or a labelled box. */
  component: Component | undefined
  /** What its own catalog says of its props. */
  declared?: Schema
  /** The ids that it names as children. */
  references: string[]
  /** The props that admission has already reported. */
  faultyProps: Set<string>
  messageIndex: number
}

export interface Surface {
  id: string
  version: Version
  dialect: Dialect
  catalogId: string | undefined
  theme: JsonObject | undefined
  sendDataModel: boolean
  components: Map<string, Admitted>
  /** Earlier versions of components, which may have marked data as secret. */
  replaced: Admitted[]
  data: DataModel
  secrets: {
    /** Every path that was ever secret. */
    paths: Set<string>
    /** The paths that had a value which was removed, and `#id` for each component that had one in its props. */
    removed: Set<string>
  }
}

export type Surfaces = Map<string, Surface>

export function emptySurface(id: string, version: Version): Surface {
  const dialect = dialectOf(version)
  const catalogId = dialect.basicCatalogId
  return {
    id,
    version,
    dialect,
    catalogId,
    theme: undefined,
    sendDataModel: false,
    components: new Map(),
    replaced: [],
    data: new DataModel(),
    secrets: { paths: new Set(), removed: new Set() },
  }
}

/** A copy that can be changed and thrown away: web_core applies a batch in place, and not atomically. */
export const cloneSurface = (surface: Surface): Surface => ({
  ...surface,
  components: new Map(surface.components),
  replaced: [],
  data: new DataModel(surface.data.get('/')),
})

export const absolutePath = (path: string, scope: string): string =>
  path.startsWith('/') ? path : /^\.?$/.test(path) ? scope || '/' : `${scope}/${path.replace(/^\.\//, '')}`

/** Writes a copy of the value. A null removes its key only in 1.0. */
export function setData({ data, version }: Surface, path: string, value: unknown): void {
  data.set(path, value, version !== '1.0')
}

export function readData({ data }: Surface, path: string): unknown {
  try {
    return data.get(path)
  } catch {
    // web_core throws for `__proto__` and its kind. For a reader there is simply nothing there.
    return undefined
  }
}

/** The shortest batch that rebuilds the surface. v0.8 and v0.10 come out as v0.9. */
export function compact(surface: Surface): JsonObject[] {
  const { id: surfaceId, catalogId, theme, sendDataModel, dialect } = surface
  const version = surface.version === 'v0.9.1' ? surface.version : dialect.version
  const components = [...surface.components.values()].map(({ wire }) => wire)
  const value: unknown = surface.data.get('/')
  const hasData = JSON.stringify(value) !== '{}'
  const create: JsonObject = {
    surfaceId,
    ...(catalogId && { catalogId }),
    ...(theme && { theme }),
    ...(sendDataModel && { sendDataModel }),
  }
  const inline = version === '1.0'
  const inlineData = inline && hasData && typeof value === 'object' && !Array.isArray(value)
  if (inline && components.length) create.components = components
  if (inlineData) create.dataModel = value
  const messages: JsonObject[] = [{ version, createSurface: create }]
  if (!inline && components.length) messages.push({ version, updateComponents: { surfaceId, components } })
  if (hasData && !inlineData) messages.push({ version, updateDataModel: { surfaceId, path: '/', value } })
  return messages
}

/** A surface as it is stored, to be continued later. */
export function toStored(surface: Surface): StoredSurface {
  const { paths, removed } = surface.secrets
  const secrets = paths.size || removed.size ? { paths: [...paths], removed: [...removed] } : undefined
  return { version: surface.version, messages: compact(surface), ...(secrets && { secrets }) }
}

/** A component's entry in `secrets.removed`. */
export const literalKey = (id: string): string => `#${id}`
