// The runtime with every part, for `a2ui-ssr/client` and `client.js`.
import { createStandIns } from '../../catalog/stand-ins/index.ts'
import { withBuiltIns } from '../../catalog/with-built-ins.ts'
import type { SurfaceState } from '../protocol/stored-state.ts'
import { describeLimit, type Limits, resolveLimits } from '../shared/limits.ts'
import { flatten } from '../surface/node.ts'
import { resolverParts } from '../surface/resolver-parts.ts'
import { keepFigures } from '../view/primitives/figures.tsx'
import { UnknownBox } from '../view/unknown-box.tsx'
import { wrapped } from '../view/wrappers.ts'
import { ChunkReader } from './chunk-reader.ts'
import { type HydrateOptions, hydrateWith, type Runtime, type SurfaceStore } from './hydrate.tsx'
import { iconLoader } from './icons.ts'
import { Inbox } from './inbox.ts'
import { coverLateParts } from './late.ts'
import type { Model } from './model.ts'
import { readmit, Updates } from './updates.ts'

export const inboxFor = (updates: Pick<Updates, 'push'>, limits: Limits): Inbox =>
  new Inbox(
    (messages, stream) => updates.push(messages, stream),
    limits,
    () => new ChunkReader(limits),
  )

/** A host's own view of an unknown component has other markup than the server's stand-in, so it adopts none of it. */
function removeUnknown(root: Element, { root: node }: Model): string[] {
  for (const standIn of root.querySelectorAll('[data-a2ui-as]')) standIn.remove()
  return node ? flatten(node).flatMap(({ kind, key }) => (kind === 'unknown' ? key : [])) : []
}

export function wholeRuntime({ catalogs: given, builtInCatalogs, limits, views }: HydrateOptions): Runtime {
  const catalogs = withBuiltIns(given, builtInCatalogs)
  return {
    catalogs,
    parts: resolverParts,
    limits: resolveLimits(limits),
    describeLimit,
    iconLoader,
    restore: readmit,
    unknownBox: UnknownBox,
    keepFigures,
    createStandIns,
    wrap: (content, card, context) => wrapped(content, catalogs, card, context),
    beforeAttach(root, model) {
      coverLateParts(root)
      return views?.unsupported ? removeUnknown(root, model) : []
    },
    inboxOf: (model) => inboxFor(new Updates(model), model.config.limits),
  }
}

/**
 * Brings a server-rendered surface to life, in place. Called again for the same element, it returns the same store.
 *
 * @example
 * const store = hydrate(document.querySelector('[data-a2ui-surface]'), surfaces[0], { onAction: send })
 * socket.onmessage = ({ data }) => store.push(data)
 */
export function hydrate(element: Element, state: SurfaceState, options: HydrateOptions = {}): SurfaceStore {
  const root = element?.matches('[data-a2ui-surface]') ? element : element?.querySelector('[data-a2ui-surface]')
  if (!root || !state?.settings)
    throw new TypeError("hydrate needs a surface's element, and its entry in the `surfaces` of the json format.")
  return hydrateWith(wholeRuntime(options), root, state, options)
}
