import type { Catalog } from '../../src/define/catalog.ts'
import type { Schema } from '../../src/define/schema.ts'
import type { JsonObject } from '../../src/shared/json.ts'
import { sampleProps, type Wording } from './samples.ts'
import { EACH, variantsOf } from './variants.ts'

/** A small input that shows one component in one state. */
export interface Story {
  component: string
  /** Safe as a file's name, and unique for the component even where file names ignore case. */
  name: string
  components: JsonObject[]
  messages: JsonObject[]
}

const hasChildren = ({ role, items, properties = {}, anyOf = [] }: Schema): boolean =>
  role === 'child' ||
  role === 'children' ||
  [...Object.values(properties), ...anyOf, ...(items ? [items] : [])].some(hasChildren)

/** What stands in as a child: the catalog's Text, or else its first component that holds no others. */
function fillerOf({ components }: Catalog): (text: string, wording: Wording) => JsonObject {
  const leaf = [...components].find(([, { schema }]) => !hasChildren(schema))
  if (components.get('Text')?.schema.properties?.text || !leaf) return (text) => ({ component: 'Text', text })
  return (_, wording) => ({ component: leaf[0], ...sampleProps(leaf[1].schema, leaf[0], { wording, child: () => '' }) })
}

/** A column is as tall as its content, so `justify` shows only beside something taller. */
function withSpareHeight([root, ...children]: JsonObject[], { components }: Catalog): JsonObject[] | undefined {
  const stretches = variantsOf(components.get('Row')?.schema.properties?.align ?? {}).some(
    ({ value }) => value === 'stretch',
  )
  if (root?.component !== 'Column' || !stretches || !components.get('Text')?.schema.properties?.text) return undefined
  return [
    { id: 'root', component: 'Row', align: 'stretch', children: ['ruler', 'column'] },
    { id: 'ruler', component: 'Text', text: Array.from({ length: 10 }, (_, line) => line + 1).join('\n') },
    { ...root, id: 'column' },
    ...children,
  ]
}

interface State {
  label: string
  wording: Wording
  schema: Schema
  /** The value that it is there to show. */
  variant?: unknown
}

function statesOf(schema: Schema): State[] {
  const variants = variantsOf(schema).map(({ path, value, narrowed }): State => {
    const label = [...path.filter((step) => step !== EACH), String(value)].join('-')
    return { label, wording: 'plain', schema: narrowed(), variant: value }
  })
  const wordings = (['long', 'empty', 'rtl'] as const).map((wording) => ({ label: wording, wording, schema }))
  return [{ label: 'default', wording: 'plain', schema }, ...variants, ...wordings]
}

/** Each component as it is, in each of its variants, and with long, empty and right-to-left text. */
export function storiesOf(catalog: Catalog): Story[] {
  const version = catalog.protocolVersion === '1.0' ? '1.0' : 'v0.9'
  const filler = fillerOf(catalog)
  return [...catalog.components].flatMap(([component, definition]) => {
    const [contents, names] = [new Set<string>(), new Set<string>()]
    return statesOf(definition.schema).flatMap(({ label, wording, schema, variant }): Story[] => {
      const children: JsonObject[] = []
      function child(text: string): string {
        const id = `child-${children.length + 1}`
        children.push({ id, ...filler(text, wording) })
        return id
      }
      const alone = [
        { id: 'root', component, ...sampleProps(schema, component, { wording, child, variant }) },
        ...children,
      ]
      const components = (/^(justify|distribution)-/.test(label) && withSpareHeight(alone, catalog)) || alone
      // A component with no text has no long or empty state.
      if (wording !== 'plain' && contents.has(JSON.stringify(components))) return []
      contents.add(JSON.stringify(components))
      let name = label.replace(/[^\p{L}\p{N}_-]+/gu, '_').slice(0, 80)
      while (names.has(name.toLowerCase())) name += '_'
      names.add(name.toLowerCase())
      const messages = [
        { version, createSurface: { surfaceId: 'story', catalogId: catalog.id } },
        { version, updateComponents: { surfaceId: 'story', components } },
      ]
      return [{ component, name, components, messages }]
    })
  })
}
