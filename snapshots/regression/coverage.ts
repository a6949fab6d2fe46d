import type { Catalog } from '../../src/define/catalog.ts'
import type { Schema } from '../../src/define/schema.ts'
import type { Job } from '../../src/render/job.ts'
import { findCatalog } from '../../src/surface/batch-context.ts'
import { flatten } from '../../src/surface/node.ts'
import type { Part } from '../diff/parts.ts'

/** What the inputs never draw of one catalog. */
export interface Gaps {
  catalog: string
  components: string[]
  /** For each `Component.prop`, its values that were never drawn. */
  variants: Record<string, unknown[]>
}

export const valuesOf = (schema: Schema): unknown[] => schema.enum ?? schema.anyOf?.flatMap(valuesOf) ?? []

const variantsOf = ({ properties = {} }: Schema): [prop: string, schema: Schema][] =>
  Object.entries(properties).filter(([, schema]) => valuesOf(schema).length > 1)

const mark = (...path: unknown[]): string => JSON.stringify(path)

/** Marks for the catalogs, components and variants in a picture. What is behind a tab is not in it. */
export function drawnIn({ config, surfaces }: Job, parts: Part[]): string[] {
  const marks = parts.flatMap(({ surface: surfaceId = '', id = '', type, props }) => {
    const surface = surfaces.get(surfaceId)
    const wire = surface?.components.get(id)?.wire
    const named = wire && findCatalog(config, wire.catalogId ?? surface?.catalogId)
    const catalog = wire && [named, ...config.catalogs].find((one) => one?.components.has(type))
    if (!catalog) return []
    const variants = variantsOf(catalog.components.get(type)?.schema ?? {})
    return [
      mark(catalog.name),
      mark(catalog.name, type),
      ...variants.map(([prop, schema]) => mark(catalog.name, type, prop, props[prop] ?? schema.default)),
    ]
  })
  return [...new Set(marks)]
}

/** `own` catalogs are reported even if nothing of them was drawn. */
export function findGaps(catalogs: Catalog[], own: Catalog[], drawn: Set<string>): Gaps[] {
  return catalogs
    .filter((catalog) => own.includes(catalog) || drawn.has(mark(catalog.name)))
    .map(({ name, components }) => {
      const variants = [...components]
        .filter(([type]) => drawn.has(mark(name, type)))
        .flatMap(([type, { schema }]) =>
          variantsOf(schema).map(([prop, variant]): [string, unknown[]] => [
            `${type}.${prop}`,
            valuesOf(variant).filter((value) => !drawn.has(mark(name, type, prop, value))),
          ]),
        )
      return {
        catalog: name,
        components: [...components.keys()].filter((type) => !drawn.has(mark(name, type))),
        variants: Object.fromEntries(variants.filter(([, values]) => values.length)),
      }
    })
    .filter(({ components, variants }) => components.length || Object.keys(variants).length)
}

/** The names of the components that were drawn as stand-ins because their views need a browser. */
export const untestedIn = ({ cards }: Job): string[] => [
  ...new Set(
    cards.flatMap(({ root }) => flatten(root)).flatMap(({ needsBrowser, type }) => (needsBrowser ? type : [])),
  ),
]
