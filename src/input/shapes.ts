import { V0_9, V1_0 } from '../protocol/versions.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import { flatOperationOf } from './flat-operations.ts'
import { OPERATION_KEYS, operationKeys, readVersion } from './message-schemas.ts'
import { MENTIONS_A2UI } from './scan.ts'

const BASE64 = /^(?:data:[\w/+.-]{1,80};base64,)?([A-Za-z0-9+/_-]{40,}={0,2})$/

export const isComponent = (value: unknown): value is JsonObject =>
  isObject(value) && typeof value.id === 'string' && (typeof value.component === 'string' || isObject(value.component))

export const isComponentList = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.filter(isComponent).length * 2 > value.length

/** The example in our own prompt, which a log may hold with no role to tell it by. */
export const isPromptExample = (list: unknown[]): boolean =>
  list.length === 3 &&
  list.some((message) => {
    const components = isObject(message) && isObject(message.updateComponents) && message.updateComponents.components
    return Array.isArray(components) && components[0]?.component === '<name>'
  })

const isCall = ({ callRendererFunction, agentFunctionResponse }: JsonObject): boolean =>
  [callRendererFunction, agentFunctionResponse].some(
    (body) => isObject(body) && typeof body.functionCallId === 'string',
  )

/** A schema or a tool's description names the operations too, but has no surface id or content of their kind. */
export const isMessage = (value: JsonObject): boolean =>
  isCall(value) ||
  flatOperationOf(value) !== undefined ||
  operationKeys(value).some((key) => {
    const { surfaceId, components, contents, root, catalogId } = value[key] as JsonObject
    return (
      typeof value.version === 'string' ||
      [surfaceId, root, catalogId].some((id) => typeof id === 'string') ||
      Array.isArray(components ?? contents)
    )
  })

/** It claims to be a message, so its being none is worth telling. */
export const posesAsMessage = (value: unknown): boolean =>
  isObject(value) &&
  ((typeof value.version === 'string' && readVersion(value.version) !== undefined && Object.keys(value).length <= 2) ||
    OPERATION_KEYS.some((key) => typeof value[key] === 'string'))

/** Messages for components that came without any: a bare list, or a tool's `{surfaceId, components, data}`. */
export function messagesAround(
  components: unknown[],
  { surfaceId: id, catalogId }: JsonObject,
  value: JsonObject | undefined,
): JsonObject[] {
  const surfaceId = typeof id === 'string' ? id : 'default'
  if (components.some((component) => isComponent(component) && isObject(component.component))) {
    return [{ surfaceUpdate: { surfaceId, components } }, { beginRendering: { surfaceId, root: 'root' } }]
  }
  const { version, basicCatalogId } =
    /"@(path|call)":/.test(JSON.stringify(components)) || /v1_0/.test(JSON.stringify(catalogId)) ? V1_0 : V0_9
  return [
    { version, createSurface: { surfaceId, catalogId: catalogId ?? basicCatalogId } },
    { version, updateComponents: { surfaceId, components } },
    ...(value ? [{ version, updateDataModel: { surfaceId, path: '/', value } }] : []),
  ]
}

export function decodeBase64(text: string): string | undefined {
  const encoded = BASE64.exec(text)?.[1]
  if (!encoded || encoded.replace(/=+$/, '').length % 4 === 1 || (encoded.endsWith('=') && encoded.length % 4))
    return undefined
  const binary = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'))
  return MENTIONS_A2UI.test(binary)
    ? new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)))
    : undefined
}
