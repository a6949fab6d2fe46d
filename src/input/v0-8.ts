import { type Change, canonicalCatalogId, type Operation, V0_9 } from '../protocol/versions.ts'
import type { Location } from '../shared/diagnostics.ts'
import { isObject, type JsonObject, mapValues } from '../shared/json.ts'
import { upgradeComponent } from './v0-8-components.ts'
import { toPointer, upgradeData } from './v0-8-data.ts'
import { respelt } from './v0-8-keys.ts'

export interface V0_8Message {
  key: string
  body: JsonObject
  messageIndex: number
  /** Reports what the upgrade drops or guesses. */
  complain(message: string, at: Location): void
}

/** What a `root` that is not the root is renamed to, since v0.9 starts from that id. */
const DISPLACED_ROOT = 'root_'

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

function stringsIn(value: unknown, found: string[] = []): string[] {
  if (typeof value === 'string') found.push(value)
  else if (typeof value === 'object' && value) for (const item of Object.values(value)) stringsIn(item, found)
  return found
}

/** The ids of the components that are drawn inside a template. */
function templated(messages: V0_8Message[]): Set<unknown> {
  const components = new Map<unknown, JsonObject>()
  const ids = new Set<unknown>()
  for (const { id, component } of messages.flatMap(({ body }) => listOf(body.components).filter(isObject))) {
    const props = Object.values(component ?? {})[0]
    if (!isObject(props)) continue
    components.set(id, props)
    const template = isObject(props.children) && props.children.template
    if (isObject(template)) ids.add(template.componentId)
  }
  for (const id of ids) for (const name of stringsIn(components.get(id))) if (components.has(name)) ids.add(name)
  return ids
}

function displaceRoot(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => displaceRoot(item, key))
  if (isObject(value)) return mapValues(value, displaceRoot)
  return value === 'root' && /^(id|child|children|componentId|trigger|content)$/.test(key) ? DISPLACED_ROOT : value
}

/**
 * Upgrades the v0.8 messages of one surface, up to its deletion. v0.8 draws nothing before
 * `beginRendering`, so until then (or unless the surface already `exists`) its changes are held back.
 */
export function upgradeV0_8(
  surfaceId: string,
  messages: V0_8Message[],
  exists: boolean,
): (Operation & { dueAt: number })[] {
  const begins = messages.filter(({ key }) => key === 'beginRendering')
  const [begin] = begins
  if (!begin && !exists) return []
  const dueFrom = exists ? 0 : (begin?.messageIndex ?? 0)
  const displaced = begins.some(({ body }) => (body.root ?? 'root') !== 'root')
  const data = new Map(
    messages
      .filter(({ key }) => key === 'dataModelUpdate')
      .map((message) => [
        message,
        upgradeData(message.body, (text) => message.complain(text, { path: '/dataModelUpdate/contents' })),
      ]),
  )
  const topKeys = new Set([...data.values()].flat().map((change) => 'path' in change && change.path.split('/')[1]))
  const inTemplate = templated(messages)

  function changesOf(message: V0_8Message): Change[] {
    const { key, body } = message
    if (key === 'dataModelUpdate') return data.get(message) ?? []
    if (key === 'beginRendering') {
      const components = [{ id: 'root', component: 'Column', children: [displaceRoot(body.root ?? 'root', 'id')] }]
      return displaced ? [{ kind: 'updateComponents', components, pointer: '/beginRendering/root' }] : []
    }
    const changes: Change[] = []
    const components = listOf(body.components).map((given, index) => {
      const id = isObject(given) ? given.id : undefined
      const at = { path: `/surfaceUpdate/components/${index}`, ...(typeof id === 'string' && { componentId: id }) }
      const upgraded = upgradeComponent(given, {
        pointer(path) {
          const pointer = toPointer(path)
          // Inside a template, v0.8 agents write `/name` for the item's own field.
          const relative = inTemplate.has(id) && !exists && !topKeys.has(pointer.split('/')[1])
          return relative ? pointer.replace(/^\//, '') : pointer
        },
        initialise: (path, value) => changes.push({ kind: 'updateDataModel', path, value }),
        complain: (text) => message.complain(text, at),
      })
      return displaced ? displaceRoot(upgraded) : upgraded
    })
    return [{ kind: 'updateComponents', components, pointer: '/surfaceUpdate/components' }, ...changes]
  }

  const stamp = (change: Change, messageIndex: number): Operation & { dueAt: number } => ({
    ...change,
    surfaceId,
    messageIndex,
    version: 'v0.8',
    dueAt: Math.max(messageIndex, dueFrom),
  })
  const operations = messages.flatMap((message) =>
    changesOf(message).map((change) => stamp(change, message.messageIndex)),
  )
  if (exists || !begin) return operations
  const { catalogId, styles } = begin.body
  const create: Change = {
    kind: 'createSurface',
    catalogId: typeof catalogId === 'string' ? canonicalCatalogId(catalogId, 'v0.8') : V0_9.basicCatalogId,
    theme: isObject(styles)
      ? respelt(styles, ['primaryColor'], 'beginRendering.styles', (text) =>
          begin.complain(text, { path: '/beginRendering/styles' }),
        )
      : undefined,
  }
  return [stamp(create, begin.messageIndex), ...operations]
}
