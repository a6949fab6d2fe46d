import type { Plugin } from 'esbuild'
import type { Schema } from '../src/define/schema.ts'

/** Accepts any use of Zod's API and does nothing. Arguments still get their types and defaults from the JSON Schema. */
const INERT_ZOD = `
const inert = new Proxy(() => {}, {
  get: (_, key) => (key === 'safeParse' ? (data) => ({ success: true, data }) : inert),
  apply: () => inert,
})
module.exports = Object.create(inert)`

/** Zod only turns the built-in schemas into JSON Schema, which the build can do once. That is 28 KB less, gzipped. */
export async function withoutZod(): Promise<Plugin> {
  const { builtInCatalogs } = await import('../catalog/index.ts')
  // Components that share a name are listed in the order that they are defined.
  const schemas: Record<string, Schema[]> = {}
  const add = (name: string, schema: Schema | undefined): void => {
    if (schema && !schemas[name]?.includes(schema)) schemas[name] = [...(schemas[name] ?? []), schema]
  }
  for (const { components, functions } of builtInCatalogs) {
    for (const [name, { component }] of components) add(name, component?.props)
    for (const [name, { implementation }] of functions) add(name, implementation?.parameters)
  }
  return {
    name: 'without-zod',
    setup(bundler) {
      bundler.onResolve({ filter: /^zod$/ }, ({ importer }) =>
        importer.includes('web_core') ? undefined : { path: 'zod', namespace: 'inert' },
      )
      bundler.onLoad({ filter: /./, namespace: 'inert' }, () => ({ contents: INERT_ZOD }))
      bundler.onLoad({ filter: /define.from-zod\.ts$/ }, () => ({
        contents: `const schemas = ${JSON.stringify(schemas)}; export const fromZod = (_, name) => schemas[name].shift()`,
      }))
    },
  }
}
