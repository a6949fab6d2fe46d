// While a team's module is bundled, React becomes our Preact, and the two catalog packages hand over their views bare.
import { readFileSync } from 'node:fs'
import { dirname, relative } from 'node:path'
import type { Plugin } from 'esbuild'

const BASIC = `import { Catalog } from '@a2ui/web_core/v0_9'
import { BASIC_COMPONENTS, BASIC_FUNCTIONS } from '@a2ui/web_core/v0_9/basic_catalog'
const basic = Object.fromEntries(BASIC_COMPONENTS.map((api) => [api.name, { ...api, a2uiSsr: 'basic' }]))
const implement = ({ name, description, schema }, render, a2uiSsr = 'react') => ({ name, description, schema, render, a2uiSsr })
export const basicCatalog = new Catalog('https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json', Object.values(basic), BASIC_FUNCTIONS)`

const A2UI_REACT = `${BASIC}
export const { Text, Image, Icon, Video, AudioPlayer, Row, Column, List, Card, Tabs, Divider, Modal, Button, TextField, CheckBox, ChoicePicker, Slider, DateTimeInput } = basic
export { implement as createComponentImplementation, implement as createBinderlessComponentImplementation, implement as createReactComponent, implement as createBinderlessComponent }`

const COPILOTKIT = `${BASIC}
export { Catalog, implement as createReactComponent }
export function createCatalog(definitions, renderers, options) {
  const own = Object.entries(definitions).map(([name, { description, props }]) => implement({ name, description, schema: props }, renderers[name], 'copilotkit'))
  return new Catalog(options?.catalogId ?? 'copilotkit://custom-catalog', [...(options?.includeBasicCatalog === true ? Object.values(basic) : []), ...own])
}
export const createA2UICatalog = (components, options) =>
  createCatalog(components, Object.fromEntries(Object.entries(components).map(([name, { render }]) => [name, render])), options)`

const REACT = `export * from 'a2ui-ssr/compat'\nexport { default } from 'a2ui-ssr/compat'`

/** React for one of the team's own files, whose contexts tell when they are read with no provider. */
function reactFor(file: string): string {
  const calls = readFileSync(file, 'utf8').matchAll(
    /(?:\b(?:const|let|var)\s+([\w$]+)[^=\n]*=\s*(?:\w+\.)?)?\bcreateContext\s*[<(]/g,
  )
  return `import React from 'a2ui-ssr/compat'
import { watchingContexts } from 'a2ui-ssr/catalog'
export * from 'a2ui-ssr/compat'
export const createContext = watchingContexts(React.createContext, ${JSON.stringify(file)}, ${JSON.stringify(Array.from(calls, ([, name]) => name))})
export default { ...React, createContext }`
}

/** Whatever else a package exports is still its own, and is bundled only if it is used. */
export const reactPackages: Plugin = {
  name: 'react-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^react(-dom)?(\/|$)/ }, ({ path, importer, namespace }) => {
      const isOwn = path === 'react' && namespace === 'file' && !importer.includes('node_modules')
      const makesContexts = isOwn && readFileSync(importer, 'utf8').includes('createContext')
      return { path: makesContexts ? relative('.', importer).replaceAll('\\', '/') : 'react', namespace: 'compat' }
    })
    bundler.onLoad({ filter: /./, namespace: 'compat' }, ({ path }) => ({
      contents: path === 'react' ? REACT : reactFor(path),
    }))
    bundler.onResolve(
      { filter: /^(@a2ui\/react\/v0_9|@copilotkit\/a2ui-renderer)$/ },
      async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData) return undefined
        const real = await bundler.resolve(path, { kind, resolveDir, pluginData: true })
        return real.errors.length ? { errors: real.errors } : { path: real.path, namespace: 'package' }
      },
    )
    bundler.onResolve({ filter: /^real:/ }, ({ path }) => ({ path: path.slice('real:'.length), sideEffects: false }))
    bundler.onLoad({ filter: /./, namespace: 'package' }, ({ path }) => ({
      contents: `export * from ${JSON.stringify(`real:${path}`)}\n${path.includes('a2ui-renderer') ? COPILOTKIT : A2UI_REACT}`,
      resolveDir: dirname(path),
    }))
  },
}
