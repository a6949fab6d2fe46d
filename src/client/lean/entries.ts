// Joins live code to the JSON Schemas that the build has compiled from its Zod schemas, by name.
import type { ComponentEntry, FunctionEntry } from '../../define/catalog.ts'
import type { Component } from '../../define/component.ts'
import type { LiveComponent, LiveFunction } from '../../define/live.ts'
import type { Schema } from '../../define/schema.ts'

type Schemas = Record<string, object>

export const componentEntries = (views: LiveComponent[], schemas: Schemas): Map<string, ComponentEntry> =>
  new Map(
    views.map((live) => {
      const schema = schemas[live.name] as Schema
      // It has no Zod `schema`, which is read only to extend a component.
      return [live.name, { schema, component: { ...live, props: schema, zod: {} } as Component }]
    }),
  )

export const functionEntries = (
  functions: Record<string, LiveFunction>,
  schemas: Schemas,
): Map<string, FunctionEntry> =>
  new Map(
    Object.entries(functions).map(([name, live]) => {
      const schema = schemas[name] as Schema
      return [name, { ...live, schema, implementation: { ...live, name, parameters: schema } }]
    }),
  )
