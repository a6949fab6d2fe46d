import type { Catalog } from '../../src/define/catalog.ts'
import type { Schema } from '../../src/define/schema.ts'
import type { Job } from '../../src/render/job.ts'
import { segment } from '../../src/shared/json.ts'
import { findCatalog } from '../../src/surface/batch-context.ts'
import { flatten } from '../../src/surface/node.ts'
import type { Part } from '../diff/parts.ts'
import { EACH, type Variant, variantsOf } from './variants.ts'

/** What the inputs never draw of one catalog. */
export interface Gaps {
  catalog: string
  components: string[]
  /** For each prop, such as `Text.variant` or `Timeline.items[].status`, its values that were never drawn. */
  variants: Record<string, unknown[]>
}

/** A prop with several values. A switch is not counted, since most have a state that nobody would want a case for. */
interface Choice extends Pick<Variant, 'path' | 'fallback'> {
  name: string
  values: Set<unknown>
}

function choicesOf(schema: Schema): Choice[] {
  const choices = new Map<string, Choice>()
  for (const { path, fallback, value } of variantsOf(schema)) {
    const name = path.join('.').replaceAll(`.${EACH}`, EACH)
    const choice = choices.get(name) ?? { name, path, fallback, values: new Set() }
    if (typeof value !== 'boolean') choice.values.add(value)
    choices.set(name, choice)
  }
  return [...choices.values()].filter(({ values }) => values.size > 1)
}

/** A choice's value in each place that has it, such as each item of a list. */
function valuesIn(props: Part['props'], { path, fallback }: Choice): unknown[] {
  if (path.length === 1) return [props[path[0] as string] ?? fallback]
  const steps = path.map(segment)
  return Object.keys(props).flatMap((pointer) => {
    // Any prop beside the choice shows that its object is there, and so that its default was drawn.
    const found = pointer.split('/')
    const wanted = steps.map((step, depth) => (step === EACH ? found[depth] : step))
    const isBeside = found.length >= wanted.length && wanted.slice(0, -1).every((step, depth) => step === found[depth])
    return isBeside ? [props[wanted.join('/')] ?? fallback] : []
  })
}

const mark = (...path: unknown[]): string => JSON.stringify(path)

/** Marks for the catalogs, components and variants in a picture. What is behind a tab is not in it. */
export function drawnIn({ config, surfaces }: Job, parts: Part[]): string[] {
  const marks = parts.flatMap(({ surface: surfaceId = '', id = '', type, props }) => {
    const surface = surfaces.get(surfaceId)
    const wire = surface?.components.get(id)?.wire
    const named = wire && findCatalog(config, wire.catalogId ?? surface?.catalogId)
    const catalog = wire && [named, ...config.catalogs].find((one) => one?.components.has(type))
    if (!catalog) return []
    const choices = choicesOf(catalog.components.get(type)?.schema ?? {})
    return [
      mark(catalog.name),
      mark(catalog.name, type),
      ...choices.flatMap((choice) =>
        valuesIn(props, choice).map((value) => mark(catalog.name, type, choice.name, value)),
      ),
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
          choicesOf(schema).map(({ name: prop, values }): [string, unknown[]] => [
            `${type}.${prop}`,
            [...values].filter((value) => !drawn.has(mark(name, type, prop, value))),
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
