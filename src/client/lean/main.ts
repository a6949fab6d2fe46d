// The runtime of a `hydrate=true` page. It holds what a plain form needs, and fetches each other part on first use.
import limits from '../../../generated/default-limits.json' with { type: 'json' }
import { partsCalled } from '../../protocol/runtime-parts.ts'
import type { SurfaceState } from '../../protocol/stored-state.ts'
import { Tally } from '../../shared/tally.ts'
import type { BatchContext } from '../../surface/batch-context.ts'
import { reopen } from '../../surface/reopen.ts'
import { resolve } from '../../surface/resolve.ts'
import type { StandIns } from '../../surface/stand-in.ts'
import { sayWith } from '../../words/say.ts'
import { hydrateWith, type Runtime, type SurfaceStore } from '../hydrate.tsx'
import type { Inbox } from '../inbox.ts'
import { drawingCatalogs } from './catalogs.ts'
import { pushQueue } from './queue.ts'
import { insisting, keepFigures, load, loaded, MissingPart, need, part, redraws } from './registry.ts'

const runtime: Runtime = {
  catalogs: drawingCatalogs,
  parts: {
    interpolate: (...args) => need('formats').interpolate(...args),
    shareColumns: (root) => part('columns')?.shareColumns(root),
    // These only word what is wrong, and nobody hears that before a host pushes or connects.
    validate: (...args) => loaded.updates?.validate(...args),
    hint: (...args) => loaded.updates?.hint(...args) ?? '',
    // Only admission leaves a component with no view, so its part is here by then.
    inferSchema: (...args) => need('updates').inferSchema(...args),
    becomeStandIn: (...args) => need('updates').becomeStandIn(...args),
  },
  limits,
  describeLimit: (all, name) => loaded.updates?.describeLimit(all, name) ?? `limits.${name}`,
  iconLoader(...args) {
    let made: ((key: string) => Promise<void>) | undefined
    return async (key) => {
      await Promise.allSettled([load('widgets')])
      made ??= loaded.widgets?.iconLoader(...args)
      await made?.(key)
    }
  },
  unknownBox: (...args) => need('updates').UnknownBox(...args),
  keepFigures,
  onConnect: () => void load('updates'),
  restore: (state, batch) => reopen(state, batch) ?? need('updates').restore(state, batch),
  createStandIns(mappings) {
    let made: StandIns | undefined
    const rules = (): StandIns | undefined => (made ??= part('stand-ins')?.createStandIns(mappings))
    return {
      guess: (unknown) => rules()?.guess(unknown),
      isSetting: (prop, value) => rules()?.isSetting(prop, value) ?? false,
      isMapped: (type) => Object.hasOwn(mappings, type),
    }
  },
  inboxOf(model) {
    const redraw = (): void => model.redraw()
    const isClosed = (): boolean => !redraws.has(redraw)
    const inTurn = pushQueue(isClosed)
    let inbox: Inbox | undefined
    redraws.add(redraw)
    return {
      push(input) {
        // The caller may change its messages while they wait.
        const copy = structuredClone(input)
        return inTurn(() => {
          inbox ??= need('updates').inboxOf(model, isClosed)
          return inbox.push(copy)
        })
      },
      end: () => inTurn(() => inbox?.end() ?? { applied: false, diagnostics: [] }),
      close: () => void redraws.delete(redraw),
    }
  },
}

/** Resolves the surface away from the DOM, to meet each part that it needs. */
function rehearse(state: SurfaceState): void {
  const { actions, standIns, locale, timeZone, parts = [] } = state.settings
  for (const name of [...parts, ...partsCalled(state.messages)]) need(name)
  const batch = (): BatchContext => ({
    catalogs: runtime.catalogs,
    parts: runtime.parts,
    actions,
    standIns: standIns && runtime.createStandIns(standIns),
    budget: new Tally(runtime.limits, runtime.describeLimit),
    report() {},
  })
  const surface = runtime.restore(state, batch())
  if (surface) resolve(surface, batch(), { regional: { locale, timeZone, say: sayWith() } })
}

/** Leaves the server's DOM alone until all that it takes to draw the same is here. */
export async function hydrate(element: Element, state: SurfaceState): Promise<SurfaceStore> {
  try {
    insisting(() => rehearse(state))
  } catch (error) {
    if (!(error instanceof MissingPart)) throw error
    await error.arrival
    return hydrate(element, state)
  }
  return hydrateWith(runtime, element, state)
}
