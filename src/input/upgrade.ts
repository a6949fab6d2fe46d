import { BAD_ESCAPE, ESCAPE_ADVICE, validate } from '../define/validate.ts'
import { type Change, canonicalCatalogId, dialectOf, type Operation, type Version } from '../protocol/versions.ts'
import { hint, quote, type Report } from '../shared/diagnostics.ts'
import { isObject, type JsonObject, own } from '../shared/json.ts'
import { enforce, type Limits } from '../shared/limits.ts'
import { checkDepth } from './depth.ts'
import { readDirectives } from './directives.ts'
import { BODIES, OPERATION_KEYS, operationKeys, readVersion, V0_8_KEYS } from './message-schemas.ts'
import { respell } from './respell.ts'
import { upgradeV0_8, type V0_8Message } from './v0-8.ts'

export interface UpgradeOptions {
  limits: Limits
  report: Report
  /** The surfaces that earlier batches created. */
  known?: Iterable<[string, Version]>
  /** Apply only this many messages. */
  until?: number
  /** Hears of each call that the agent makes of the renderer. */
  onCall?(call: JsonObject, messageIndex: number): void
}

type Complain = (message: string, path?: string) => void

function versionOf(message: JsonObject, key: string, current: Version | undefined, complain: Complain): Version {
  if (V0_8_KEYS.includes(key)) return 'v0.8'
  const stated = readVersion(message.version)
  if (stated && stated !== 'v0.8') return stated
  if (key === 'deleteSurface' && (stated || (message.version === undefined && (current ?? 'v0.8') === 'v0.8')))
    return 'v0.8'
  const problem =
    message.version === undefined
      ? 'The message has no `version`.'
      : `The version ${quote(message.version)} is not known for ${key}.`
  complain(`${problem} Set it to "v0.9" or "1.0".`, '/version')
  if (current && current !== 'v0.8') return current
  const { catalogId, components } = message[key] as JsonObject
  return key === 'createSurface' && (components || (typeof catalogId === 'string' && catalogId.includes('v1_0')))
    ? '1.0'
    : 'v0.9'
}

function changesOf(message: JsonObject, key: string, version: Version, complain: Complain): Change[] {
  const body = message[key] as JsonObject
  const dialect = dialectOf(version)
  const changes: Change[] = []
  if (key === 'createSurface') {
    const theme = body.theme ?? body.surfaceProperties
    const catalogId =
      typeof body.catalogId === 'string'
        ? canonicalCatalogId(body.catalogId, version)
        : version === '1.0'
          ? undefined
          : dialect.basicCatalogId
    changes.push({
      kind: key,
      catalogId,
      theme: isObject(theme) ? theme : undefined,
      sendDataModel: body.sendDataModel === true,
    })
    if (isObject(body.dataModel)) changes.push({ kind: 'updateDataModel', path: '/', value: body.dataModel })
  }
  if (key === 'updateDataModel') {
    const path = typeof body.path === 'string' ? body.path : '/'
    if (path && !path.startsWith('/'))
      complain(`The path ${quote(path)} is not a JSON Pointer. Start it with /.`, `/${key}/path`)
    changes.push({ kind: key, path, value: body.value })
  } else if (Array.isArray(body.components)) {
    const pointer = `/${key}/components`
    const json = JSON.stringify(body.components)
    const final = message.version === '1.0' && /"@(path|call|child|action)":/.test(json)
    const marked = /"@(child|action|functionCall|checks|accessibility|catalogId|metadata)":/.exec(json)?.[1]
    const plain = marked
      ? body.components.map((component, index) =>
          readDirectives(component, (text) => complain(text, `${pointer}/${index}`)),
        )
      : body.components
    if (marked && version !== '1.0' && JSON.stringify(plain) !== json)
      complain(`Keys such as \`@${marked}\` belong to 1.0. Set \`version\` to "1.0".`, pointer)
    const components = respell(plain, dialect, final)
    if (components !== plain) {
      complain(
        `In ${dialect.version}, bindings are {"${dialect.path}": …} and calls are {"${dialect.call}": …}. Rename those keys.`,
        pointer,
      )
    }
    const named = components.map((component) =>
      isObject(component) && typeof component.catalogId === 'string'
        ? { ...component, catalogId: canonicalCatalogId(component.catalogId, version) }
        : component,
    )
    changes.push({ kind: 'updateComponents', components: named, pointer })
  }
  return changes
}

const complainOfExtra = (key: string, complain: Complain): void =>
  complain(`A message has no ${quote(key)}, only a version and one operation. Remove it.`)

function complainOfStray(message: unknown, complain: Complain): void {
  const fields = isObject(message) ? message : {}
  const version = readVersion(fields.version)
  const bodies = BODIES[version ?? 'v0.9']
  const keys = Object.keys(fields).filter((key) => key !== 'version' && key !== 'messageId')
  const key = keys.find((key) => own(bodies, key)) ?? keys.find((key) => isObject(fields[key])) ?? keys[0]
  const expected = key === undefined ? undefined : own(bodies, key)
  if (key === undefined || !expected) {
    const problem =
      key === undefined ? 'The message holds no A2UI operation.' : `${quote(key)} is not an A2UI operation.`
    complain(`${problem} ${hint(key, version ? Object.keys(bodies) : OPERATION_KEYS)}`)
    return
  }
  const body = fields[key]
  validate(body, expected, { subject: key, report: (text, path) => complain(text, `/${key}${path}`) })
  if (key === 'agentFunctionResponse' && isObject(body) && 'value' in body && 'error' in body)
    complain(`${key} holds both \`value\` and \`error\`. Keep one.`, `/${key}`)
  // v0.10 keeps a call's id beside the call.
  if (key === 'callFunction' && typeof fields.functionCallId !== 'string')
    complain('The message lacks `functionCallId`. Add it beside callFunction.')
  const extra = version === '1.0' && keys.find((other) => other !== key)
  if (extra) complainOfExtra(extra, complain)
}

/** 1.0 wraps the agent's call in `callRendererFunction`, and v0.10 does not. */
function callIn(message: unknown): JsonObject | undefined {
  const holder = isObject(message) ? (message.callRendererFunction ?? message) : undefined
  return isObject(holder) && isObject(holder.callFunction) ? holder.callFunction : undefined
}

/** The message at which an operation takes effect. In v0.8, that may be a later one than its own. */
export const dueIndex = ({ dueAt, messageIndex }: Operation & { dueAt?: number }): number => dueAt ?? messageIndex

/** Checks each envelope, and turns messages of any version into operations. It changes nothing that it is given. */
export function upgrade(
  messages: unknown[],
  { limits, report, known = [], until = Infinity, onCall }: UpgradeOptions,
): Operation[] {
  enforce(limits, 'messages', messages.length)
  const versions = new Map(known)
  const held = new Map<string, V0_8Message[]>()
  const operations: (Operation & { dueAt?: number })[] = []
  let lastSurfaceId = versions.keys().next().value ?? 'default'

  function release(surfaceId: string): void {
    const upgraded = upgradeV0_8(surfaceId, held.get(surfaceId) ?? [], versions.has(surfaceId))
    for (const operation of upgraded) {
      checkDepth(operation, limits)
      operations.push(operation)
    }
    if (upgraded.length && !versions.has(surfaceId)) versions.set(surfaceId, 'v0.8')
    held.delete(surfaceId)
  }

  for (const [messageIndex, message] of messages.entries()) {
    checkDepth(message, limits)
    const keys = isObject(message) ? operationKeys(message).filter((key) => OPERATION_KEYS.includes(key)) : []
    const complain: Complain = (text, path) =>
      messageIndex < until && report('invalid_message', text, { messageIndex, path })
    if (!isObject(message) || !keys.length) {
      complainOfStray(message, complain)
      const call = callIn(message)
      if (call && messageIndex < until) onCall?.(call, messageIndex)
      continue
    }
    if (keys.length > 1) complain(`The message holds ${keys.join(' and ')}. Send one operation in each message.`)
    const extra = Object.keys(message).find((key) => key !== 'version' && key !== 'messageId' && !keys.includes(key))
    if (extra) complainOfExtra(extra, complain)
    for (const key of keys) {
      const body = message[key] as JsonObject
      const surfaceId = typeof body.surfaceId === 'string' ? body.surfaceId : lastSurfaceId
      lastSurfaceId = surfaceId
      const stated = versionOf(message, key, versions.get(surfaceId), complain)
      if (typeof body.path === 'string' && BAD_ESCAPE.test(body.path))
        complain(`${key}.path ${ESCAPE_ADVICE}`, `/${key}/path`)
      validate(body, BODIES[stated][key] ?? {}, {
        subject: key,
        report: (text, path) => complain(text, `/${key}${path}`),
      })
      if (V0_8_KEYS.includes(key)) {
        if (!held.has(surfaceId)) held.set(surfaceId, [])
        held.get(surfaceId)?.push({
          key,
          body,
          messageIndex,
          complain: (text, at) =>
            messageIndex < until && report('invalid_message', text, { messageIndex, surfaceId, ...at }),
        })
        continue
      }
      if (held.has(surfaceId)) release(surfaceId)
      const version = versions.get(surfaceId) ?? stated
      versions.set(surfaceId, version)
      const changes: Change[] = key === 'deleteSurface' ? [{ kind: key }] : changesOf(message, key, version, complain)
      for (const change of changes) operations.push({ messageIndex, surfaceId, version, ...change })
      if (key === 'deleteSurface') versions.delete(surfaceId)
    }
  }
  for (const surfaceId of held.keys()) release(surfaceId)
  return operations.filter((operation) => dueIndex(operation) < until).sort((a, b) => dueIndex(a) - dueIndex(b))
}
