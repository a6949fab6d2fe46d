import official from '../../../../generated/official-entries.json' with { type: 'json' }
import type { Catalog, ComponentEntry, FunctionEntry } from '../../../define/catalog.ts'
import { partsCalled } from '../../../protocol/runtime-parts.ts'
import { type Apply, Inbox } from '../../inbox.ts'
import type { Model } from '../../model.ts'
import { readmit, Updates } from '../../updates.ts'
import { formComponents, formFunctions } from '../basic.ts'
import { drawingCatalogs } from '../catalogs.ts'
import { pushQueue } from '../queue.ts'
import { insisting, need } from '../registry.ts'
import { entries as formats } from './formats.ts'
import { entries as widgets } from './widgets.ts'

interface Entries {
  components: [string, ComponentEntry][]
  functions: [string, FunctionEntry][]
}

/** What the specification's catalogs let an agent send, by their ids. */
const allowed = official as unknown as Record<string, Entries>

const views = new Map([...formComponents, ...widgets])
const code = new Map([...formFunctions, ...formats])

const catalogs = drawingCatalogs.map((catalog): Catalog => {
  const { components, functions } = allowed[catalog.id] ?? {}
  if (!components || !functions) return catalog
  return {
    ...catalog,
    components: new Map(components.map(([name, entry]) => [name, { ...entry, component: views.get(name)?.component }])),
    functions: new Map(
      functions.map(([name, entry]) => [name, { ...entry, implementation: code.get(name)?.implementation }]),
    ),
  }
})

export const restore: typeof readmit = (state, batch) => readmit(state, { ...batch, catalogs })

export function inboxOf(model: Model, isClosed: () => boolean): Inbox {
  const { limits } = model.config
  const updates = new Updates(model, catalogs)
  const inTurn = pushQueue(isClosed)
  const apply: Apply = (given, stream) => {
    // A reader goes on writing to its messages while they wait.
    const messages = stream ? structuredClone(given) : given
    return inTurn(() => {
      for (const name of partsCalled(messages)) need(name)
      const { finish, refused, diagnostics } = insisting(() => updates.plan(messages, stream))
      return { applied: finish(!refused), diagnostics }
    })
  }
  return new Inbox(apply, limits, () => new (need('readers').ChunkReader)(limits))
}

export { validate } from '../../../define/validate.ts'
export { hint } from '../../../shared/diagnostics.ts'
export { describeLimit } from '../../../shared/limits.ts'
export { inferSchema } from '../../../surface/infer.ts'
export { becomeStandIn } from '../../../surface/stand-in.ts'
export { keepFigures } from '../../../view/primitives/figures.tsx'
export { UnknownBox } from '../../../view/unknown-box.tsx'
export { hydrate } from '../main.ts'
