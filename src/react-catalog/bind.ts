// Gives a node's resolved props the shapes that web_core's binder gives them.
import { COMMON_PROPS } from '../define/names.ts'
import type { Schema } from '../define/schema.ts'
import { bindingPath, isTemplate } from '../protocol/versions.ts'
import { isObject, type JsonObject, own } from '../shared/json.ts'
import { ActionRef, Node } from '../surface/node.ts'
import type { Live } from '../view/environment.ts'
import type { ComponentContext } from './context.ts'

const setterName = (prop: string): string => `set${prop.charAt(0).toUpperCase()}${prop.slice(1)}`

export function bindProps(node: Node, schema: Schema, context: ComponentContext, live: Live | undefined): JsonObject {
  const dialect = node.evalContext?.dialect

  function bindFields(value: JsonObject, { properties = {} }: Schema, wire: unknown): JsonObject {
    const sent = isObject(wire) ? wire : {}
    const fields = { ...value }
    for (const [prop, inner] of Object.entries(properties)) {
      const given = own(sent, prop)
      if (inner.role === 'checks') {
        const errors = (value[prop] ?? []) as string[]
        Object.assign(fields, { [prop]: given, isValid: !errors.length, validationErrors: errors })
      } else if (prop in value) fields[prop] = bind(value[prop], inner, given)
      if (!inner.bindable) continue
      const path = dialect && bindingPath(given, dialect)
      fields[setterName(prop)] = (entered: unknown): void => {
        if (live && value === node.parsed) live.set(node, prop, entered)
        else if (path !== undefined) context.dataContext.set(path, entered)
      }
    }
    return fields
  }

  function bind(value: unknown, inner: Schema, wire: unknown): unknown {
    if (value instanceof Node) return isTemplate(wire) ? { id: value.id, basePath: value.scope.path } : value.id
    // Some views call an action, and others hand it to `dispatch` or read its event.
    if (value instanceof ActionRef) {
      const { event, functionCall } = value.wire
      return Object.assign(() => (live ? live.run(node, value) : node.listener?.send(value)), { event, functionCall })
    }
    if (Array.isArray(value))
      return value.map((item, index) => bind(item, inner.items ?? {}, Array.isArray(wire) ? wire[index] : wire))
    return isObject(value) ? bindFields(value, inner, wire) : value
  }

  const { properties } = context.componentModel
  const common = Object.entries(properties).filter(([prop]) => COMMON_PROPS.includes(prop))
  const { '@named': _, ...props } = bindFields(node.parsed, schema, properties)
  return {
    ...Object.fromEntries(common),
    ...(node.accessibility && { accessibility: node.accessibility }),
    ...props,
  }
}
