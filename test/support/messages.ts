import { readdirSync, readFileSync } from 'node:fs'

export const BASIC = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json'
export const BASIC_1 = 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json'

export const create = (more = {}) => ({ version: 'v0.9', createSurface: { surfaceId: 's', catalogId: BASIC, ...more } })
export const update = (components, surfaceId = 's') => ({
  version: 'v0.9',
  updateComponents: { surfaceId, components },
})
export const write = (path, value, surfaceId = 's') => ({
  version: 'v0.9',
  updateDataModel: { surfaceId, path, value },
})

/** A whole v0.9 surface. */
export const surface = (components, data?, more?) => [
  create(more),
  update(components),
  ...(data ? [write('/', data)] : []),
]

export const surface1 = (components, dataModel?, more = {}) => [
  { version: '1.0', createSurface: { surfaceId: 's', catalogId: BASIC_1, components, dataModel, ...more } },
]

export const text = (id, value, more = {}) => ({ id, component: 'Text', text: value, ...more })

export const button = (id, label, name, more = {}) => [
  { id, component: 'Button', child: `${id}_label`, action: { event: { name } }, ...more },
  text(`${id}_label`, label),
]

/** A root column of the given components. In a nested list, only the first is a child of the root. */
export const column = (...items) => [
  { id: 'root', component: 'Column', children: items.map((item) => [item].flat()[0].id) },
  ...items.flat(),
]

export const call = (name, args) => ({ call: name, args })

export const hello = surface([text('root', 'Hello')])

export const codes = (diagnostics) => diagnostics.map(({ code }) => code)

/** The specification's examples, from the package that ships them. */
export function officialExamples(version: 'v0_9' | 'v1_0') {
  const folder = new URL(
    `../../node_modules/@a2ui/web_core/src/${version}/schemas/catalogs/basic/examples/`,
    import.meta.url,
  )
  return readdirSync(folder).map((file) => {
    const body = readFileSync(new URL(file, folder), 'utf8')
    return {
      name: `${version}/${file}`,
      body,
      ...{ messages: JSON.parse(body).messages },
      custom: body.includes('customComponents'),
    }
  })
}

export const allExamples = [...officialExamples('v0_9'), ...officialExamples('v1_0')]
