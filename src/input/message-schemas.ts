import { distance } from 'fastest-levenshtein'
import { METADATA, type Schema } from '../define/schema.ts'
import type { Version } from '../protocol/versions.ts'
import { isObject, type JsonObject } from '../shared/json.ts'

const STRING: Schema = { type: 'string' }
const OBJECT: Schema = { type: 'object' }
const LIST: Schema = { type: 'array' }
const COMPONENTS: Schema = { type: 'array', minItems: 1 }

const body = (properties: Record<string, Schema>, ...required: string[]): Schema => ({
  type: 'object',
  properties: { surfaceId: STRING, ...properties },
  required: ['surfaceId', ...required],
})

const THEME: Schema = {
  type: 'object',
  properties: {
    primaryColor: { type: 'string', pattern: '^#[0-9a-fA-F]{6}$' },
    agentDisplayName: STRING,
    iconUrl: STRING,
  },
  additionalProperties: {},
}
const CREATE = { catalogId: STRING, sendDataModel: { type: 'boolean' } }
const INLINE = { components: COMPONENTS, dataModel: OBJECT }

const V0_9_BODIES = {
  createSurface: body({ ...CREATE, theme: THEME }, 'catalogId'),
  updateComponents: body({ components: COMPONENTS }, 'components'),
  updateDataModel: body({ path: STRING, value: {} }),
  deleteSurface: body({}),
}

const record = (properties: Record<string, Schema>, ...required: string[]): Schema => ({
  type: 'object',
  properties,
  required,
})

const CALL: Schema = {
  ...record({ '@call': STRING, call: STRING, catalogId: STRING, args: OBJECT }, 'catalogId'),
  requiredOneOf: [['@call'], ['call']],
}
const FAILURE = record({ code: STRING, message: STRING }, 'code', 'message')

const V0_10_CALL = record(
  {
    call: STRING,
    args: OBJECT,
    returnType: { enum: ['string', 'number', 'boolean', 'array', 'object', 'any', 'void'] },
    callableFrom: { enum: ['remoteOnly', 'clientOrRemote'] },
  },
  'call',
  'callableFrom',
)

/** Calls between agent and renderer. They are valid, but change no surface. */
const CALLS = {
  callRendererFunction: record(
    { surfaceId: STRING, functionCallId: STRING, callFunction: CALL },
    'functionCallId',
    'callFunction',
  ),
  agentFunctionResponse: {
    ...record({ functionCallId: STRING, value: {}, error: FAILURE }, 'functionCallId'),
    requiredOneOf: [['value'], ['error']],
  },
}

/** What each version allows under each operation's key. */
export const BODIES: Record<Version, Record<string, Schema>> = {
  'v0.8': {
    beginRendering: body({ root: STRING, catalogId: STRING, styles: THEME }, 'root'),
    surfaceUpdate: body({ components: COMPONENTS }, 'components'),
    dataModelUpdate: body({ path: STRING, contents: LIST }, 'contents'),
    deleteSurface: body({}),
  },
  'v0.9': V0_9_BODIES,
  'v0.9.1': V0_9_BODIES,
  'v0.10': {
    ...V0_9_BODIES,
    createSurface: body({ ...CREATE, ...INLINE, theme: THEME, surfaceProperties: THEME }, 'catalogId'),
    callFunction: V0_10_CALL,
    actionResponse: OBJECT,
  },
  '1.0': {
    ...V0_9_BODIES,
    ...CALLS,
    createSurface: body({ ...CREATE, ...INLINE, metadata: METADATA }),
    updateDataModel: body({ path: STRING, value: {} }, 'value'),
  },
}

export const V0_8_KEYS = ['beginRendering', 'surfaceUpdate', 'dataModelUpdate']
export const OPERATION_KEYS = [...Object.keys(V0_9_BODIES), ...V0_8_KEYS]

const isNearOperation = (key: string): boolean =>
  key.length < 24 && OPERATION_KEYS.some((operation) => distance(key.toLowerCase(), operation.toLowerCase()) <= 2)

/** The keys that hold operations. A misspelt one beside a version counts, or its components would pass for a bare list. */
export function operationKeys(message: JsonObject): string[] {
  const exact = OPERATION_KEYS.filter((key) => isObject(message[key]))
  if (exact.length || !readVersion(message.version)) return exact
  const keys = Object.keys(message)
  return keys.length > 3 ? [] : keys.filter((key) => isObject(message[key]) && isNearOperation(key))
}

const SPELLINGS: [RegExp, Version][] = [
  [/^v?0[._]8([._]\d+)?$/i, 'v0.8'],
  [/^v?0[._]9([._]0)?$/i, 'v0.9'],
  [/^v?0[._]9[._]\d+$/i, 'v0.9.1'],
  [/^v?0[._]10([._]\d+)?$/i, 'v0.10'],
  [/^v?1([._]0([._]\d+)?)?$/i, '1.0'],
]

export const readVersion = (given: unknown): Version | undefined =>
  typeof given === 'string' || typeof given === 'number'
    ? SPELLINGS.find(([pattern]) => pattern.test(String(given)))?.[1]
    : undefined
