// Agents written for CopilotKit often name an operation in `type`, beside its fields: {type: 'create_surface', surfaceId}.
import { V0_9 } from '../protocol/versions.ts'
import { isObject, type JsonObject } from '../shared/json.ts'

const OPERATIONS = new Map([
  ['create_surface', 'createSurface'],
  ['update_components', 'updateComponents'],
  ['update_data_model', 'updateDataModel'],
  ['delete_surface', 'deleteSurface'],
])
const KEYS = new Set(OPERATIONS.values())

export const FLAT_TYPES = [...OPERATIONS.keys()]

/** The protocol's key for a flat operation, if the object is one. */
export function flatOperationOf(value: JsonObject): string | undefined {
  const { type } = value
  if (typeof type !== 'string' || typeof (value.surfaceId ?? value.surface_id) !== 'string') return undefined
  const key = OPERATIONS.get(type) ?? type
  return KEYS.has(key) && !(key in value) ? key : undefined
}

/** Gives a flat operation the protocol's form. Any other message is returned as it is. */
export function nested(message: unknown): unknown {
  const key = isObject(message) && flatOperationOf(message)
  if (!key) return message
  const { type: _, version = V0_9.version, surface_id, catalog_id, ...fields } = message
  const body: JsonObject = { surfaceId: surface_id, ...fields }
  if (key === 'createSurface') body.catalogId ??= catalog_id ?? V0_9.basicCatalogId
  if (key !== 'updateDataModel' || !('data' in body) || 'value' in body) return { version, [key]: body }
  const { data, ...rest } = body
  return { version, [key]: { path: '/', ...rest, value: data } }
}
