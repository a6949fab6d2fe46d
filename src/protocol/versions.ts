import { isObject, type JsonObject } from '../shared/json.ts'

/** The version that a surface's agent speaks, and expects its actions in. */
export type Version = 'v0.8' | 'v0.9' | 'v0.9.1' | 'v0.10' | '1.0'

/** The two dialects that every version is upgraded to. They differ in how bindings and calls are spelled. */
export interface Dialect {
  version: 'v0.9' | '1.0'
  path: 'path' | '@path'
  call: 'call' | '@call'
  basicCatalogId: string
}

export const V0_9: Dialect = {
  version: 'v0.9',
  path: 'path',
  call: 'call',
  basicCatalogId: 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json',
}

export const V1_0: Dialect = {
  version: '1.0',
  path: '@path',
  call: '@call',
  basicCatalogId: 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json',
}

export const dialectOf = (version: Version): Dialect => (version === '1.0' ? V1_0 : V0_9)

const BASIC_ID =
  /^(basic|standard)$|^(https?:\/\/)?(a2ui\.(org|dev)|(raw\.)?github(usercontent)?\.com\/(google|a2ui-project)\/a2ui)[/:](\S{0,120}\/)?(basic\/(v[\d_]+\/)?catalog|(basic|standard)_catalog(_definition|_0_8_0)?)(\.json)?$/i

/** The basic catalog has been published under many ids. They all mean the one of the surface's version. */
export const canonicalCatalogId = (id: string, version: Version): string =>
  BASIC_ID.test(id) ? (version === '1.0' ? V1_0 : V0_9).basicCatalogId : id

export const bindingPath = (value: unknown, dialect: Dialect): string | undefined =>
  isObject(value) && typeof value[dialect.path] === 'string' && !('componentId' in value)
    ? (value[dialect.path] as string)
    : undefined

export const callName = (value: unknown, dialect: Dialect): string | undefined =>
  isObject(value) && typeof value[dialect.call] === 'string' ? (value[dialect.call] as string) : undefined

export const isTemplate = (value: unknown): value is { componentId: string; path: string } =>
  isObject(value) && typeof value.componentId === 'string' && typeof value.path === 'string'

export type Change =
  | { kind: 'createSurface'; catalogId?: string; theme?: JsonObject; sendDataModel?: boolean }
  | { kind: 'updateComponents'; components: unknown[]; pointer: string }
  | { kind: 'updateDataModel'; path: string; value: unknown }
  | { kind: 'deleteSurface' }

/** One step of a message of any version, in the dialect of its surface. */
export type Operation = Change & { messageIndex: number; surfaceId: string; version: Version }
