// What a bundled React catalog gets for `react` and `react-dom`. It comes through us, so that it is our own Preact.
import { options } from 'preact'

/** What the bundle gets for `@preact/signals-core`. */
export * as a2uiSignals from '@preact/signals-core'
// @ts-expect-error Its types are written as CommonJS, though it is an ES module.
export * from 'preact/compat'
export { default } from 'preact/compat'
export { createRoot, hydrateRoot } from 'preact/compat/client'
export { jsx, jsxDEV, jsxs } from 'preact/jsx-runtime'
export { renderToStaticMarkup, renderToString } from 'preact-render-to-string'

const URL_PROPS = ['href', 'src', 'action', 'formAction', 'xlinkHref', 'xlink:href', 'data']

// React refuses `javascript:` URLs, so views that were written for it pass an agent's address on unchecked.
const next = options.vnode
options.vnode = (vnode) => {
  const props = vnode.props as Record<string, unknown>
  if (typeof vnode.type === 'string')
    for (const prop of URL_PROPS)
      if (props[prop] && /^javascript:/i.test(String(props[prop]).replace(/[\0- ]/g, ''))) props[prop] = undefined
  next?.(vnode)
}
