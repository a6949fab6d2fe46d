// While a team's module is bundled, React becomes our Preact.
import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import type { Plugin } from 'esbuild'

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
  },
}
