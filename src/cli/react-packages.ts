// While a team's module is bundled, React becomes our Preact.
import { readFileSync } from 'node:fs'
import { basename, relative } from 'node:path'
import type { Plugin } from 'esbuild'

const REACT = `export * from 'a2ui-ssr/compat'\nexport { default } from 'a2ui-ssr/compat'`

/** The real `react-is` knows only the elements of its own release of React, and would take ours for components. */
const REACT_IS = `import { Fragment, isFragment, isMemo, isValidElement, StrictMode, Suspense } from 'a2ui-ssr/compat'
export { Fragment, isFragment, isMemo, isValidElement as isElement, StrictMode, Suspense }
export const [Element, ForwardRef, Memo, Lazy, Portal] = ['element', 'forward_ref', 'memo', 'lazy', 'portal'].map((kind) => Symbol.for('react.' + kind))
export const isValidElementType = (type) => typeof type === 'string' || typeof type === 'function'
export const isForwardRef = (value) => isValidElement(value) && value.type?.$$typeof === ForwardRef
export const isPortal = (value) => isValidElement(value) && 'containerInfo' in value
export const isSuspense = (value) => isValidElement(value) && value.type === Suspense
export const typeOf = (value) => (isFragment(value) ? Fragment : isForwardRef(value) ? ForwardRef : isValidElement(value) ? Element : undefined)`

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

export const reactPackages: Plugin = {
  name: 'react-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^react(-dom)?(\/|$)/ }, ({ path, importer, namespace }) => {
      const isOwn = path === 'react' && namespace === 'file' && !importer.includes('node_modules')
      const makesContexts = isOwn && readFileSync(importer, 'utf8').includes('createContext')
      return { path: makesContexts ? relative('.', importer).replaceAll('\\', '/') : 'react', namespace: 'compat' }
    })
    // Recharts keeps elements in its store. Immer would freeze them, and Preact writes to an element when it draws it.
    bundler.onLoad({ filter: /[\\/]immer[\\/]dist[\\/]immer[\w.-]*(\.mjs|esm\.js)$/ }, ({ path }) => ({
      contents: `${readFileSync(path, 'utf8')}\nimport { setAutoFreeze as a2uiFreeze } from './${basename(path)}'\na2uiFreeze(false)`,
    }))
    bundler.onResolve({ filter: /^react-is$/ }, ({ path }) => ({ path, namespace: 'react-is' }))
    bundler.onLoad({ filter: /./, namespace: 'react-is' }, () => ({
      contents: `${REACT_IS}\nimport * as all from 'react-is'\nexport default all`,
    }))
    bundler.onLoad({ filter: /./, namespace: 'compat' }, ({ path }) => ({
      contents: path === 'react' ? REACT : reactFor(path),
    }))
  },
}
