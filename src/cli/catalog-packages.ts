// While a team's module is bundled, the two catalog packages hand over their views bare, and web_core marks its own functions.
import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Plugin } from 'esbuild'

/** The note is on `render`, so that it goes where a spread takes that, and is gone when a team gives its own. */
const BASIC = `import { Catalog } from '@a2ui/web_core/v0_9'
import { BASIC_COMPONENTS, BASIC_FUNCTIONS } from '@a2ui/web_core/v0_9/basic_catalog'
function implement({ name, description, schema }, view, kind = 'react') {
  const render = ({ context }) => context.a2uiDraw(render.a2uiSsr, context)
  render.a2uiSsr = { kind, name, schema, view }
  return { name, description, schema, render }
}
const basic = Object.fromEntries(BASIC_COMPONENTS.map((api) => [api.name, implement(api, undefined, 'basic')]))
export const basicCatalog = new Catalog('https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json', Object.values(basic), BASIC_FUNCTIONS)`

const A2UI_REACT = `${BASIC}
export const { Text, Image, Icon, Video, AudioPlayer, Row, Column, List, Card, Tabs, Divider, Modal, Button, TextField, CheckBox, ChoicePicker, Slider, DateTimeInput } = basic
export { implement as createComponentImplementation, implement as createBinderlessComponentImplementation, implement as createReactComponent, implement as createBinderlessComponent }`

const COPILOTKIT = `${BASIC}
export { Catalog, implement as createReactComponent }
export function createCatalog(definitions, renderers, options) {
  const own = Object.entries(definitions).map(([name, { description, props }]) => implement({ name, description, schema: props }, renderers[name], 'copilotkit'))
  const withBasic = options?.includeBasicCatalog === true
  return new Catalog(options?.catalogId ?? 'copilotkit://custom-catalog', [...(withBasic ? Object.values(basic) : []), ...own], withBasic ? BASIC_FUNCTIONS : [])
}
export const createA2UICatalog = (components, options) =>
  createCatalog(components, Object.fromEntries(Object.entries(components).map(([name, { render }]) => [name, render])), options)`

const MARK_FUNCTIONS = `
import * as a2uiSsrExports from './basic_functions.js'
for (const one of Object.values(a2uiSsrExports).flat()) if (one?.execute) one.execute.a2uiSsr = one.name`

/** A signal tells only the effects of its own copy of the library, so a view's must be ours. */
const SIGNALS = `import { a2uiSignals } from 'a2ui-ssr/compat'
export const { signal, computed, effect, batch, untracked, action, createModel, Signal, Computed, Effect } = a2uiSignals`

/** Whatever else a package exports is still its own, and is bundled only if it is used. */
export const catalogPackages: Plugin = {
  name: 'catalog-packages',
  setup(bundler) {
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
    bundler.onLoad({ filter: /web_core.*[\\/]basic_functions\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8') + MARK_FUNCTIONS,
    }))
    bundler.onResolve({ filter: /^@preact\/signals-core$/ }, ({ path }) => ({ path, namespace: 'signals' }))
    bundler.onLoad({ filter: /./, namespace: 'signals' }, () => ({ contents: SIGNALS }))
  },
}
