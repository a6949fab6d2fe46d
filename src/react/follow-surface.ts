import { noteTouch, TOUCH_EVENTS, type Touch } from '../client/early-touch.ts'
import type { SurfaceStore } from '../client/hydrate.tsx'
import { replay, reportLost } from '../client/replay.ts'
import type { hydrate as Hydrate } from '../client/whole.ts'
import type { Catalog } from '../define/catalog.ts'
import type { RenderedSurface } from '../targets/html/json.ts'
import { sayWith } from '../words/say.ts'
import { componentUpdate, dataUpdate, mergedData, needsRestart } from './changes.ts'
import { type A2uiSurfaceProps, type Follower, isLocked, loadRuntime, runtimeOptions } from './props.ts'
import { SentData } from './sent-data.ts'
import { type Recorded, wasTouched } from './touch.ts'

/** Returns a function that gives the focus and the caret to the same control in new markup. */
function noteFocus(element: HTMLElement): () => void {
  const controls = (): HTMLInputElement[] => [
    ...element.querySelectorAll<HTMLInputElement>('input, textarea, select, button, a, [tabindex]'),
  ]
  const focused = element.querySelector<HTMLInputElement>(':focus')
  if (!focused) return () => {}
  const index = controls().indexOf(focused)
  const { selectionStart, selectionEnd } = focused
  return () => {
    const control = controls()[index]
    control?.focus({ preventScroll: true })
    if (typeof control?.selectionStart === 'number') control.setSelectionRange(selectionStart, selectionEnd)
  }
}

/** Until a surface is touched, each render replaces the last one's markup. After that, only what differs is pushed. */
export function followSurface(first: A2uiSurfaceProps, fail: (error: Error) => void): Follower {
  let props = first
  let shown = first.surface
  let element: HTMLElement
  let connection: AbortSignal
  let loaded: { hydrate: typeof Hydrate; catalogs: Catalog[] }
  let live: { store: SurfaceStore; readOnly: boolean; atLastAction?: unknown } | undefined
  /** While the runtime loads and replays, the markup stays, since it holds what is being typed and was clicked. */
  let isWaking = false
  const touches: Touch[] = []
  const sent = new SentData()
  /** What the person had entered when the surface was locked. It comes back if the lock is lifted. */
  let draft: unknown

  function start(surface: RenderedSurface, readOnly: boolean): SurfaceStore {
    // Hydration keeps the attributes that it finds, and these were drawn for a surface that can be used.
    if (readOnly && !surface.settings.readOnly) element.firstElementChild?.replaceChildren()
    const state = { ...surface, settings: { ...surface.settings, readOnly } }
    const options = runtimeOptions(() => props, loaded.catalogs)
    const onAction: typeof options.onAction = (message, metadata) =>
      sent.watch(message, () => options.onAction?.(message, metadata), showRecord)
    live = { store: loaded.hydrate(element, state, { ...options, onAction }), readOnly }
    return live.store
  }

  /** An action may fail after the surface was locked for it. */
  function showRecord(): void {
    if (!live?.readOnly || !shown) return
    for (const message of dataUpdate(shown, live.store.dataModel, sent.over(shown))) live.store.push(message)
  }

  function follow(): void {
    const { surface } = props
    if (!surface || !shown || isWaking) return
    const before = shown
    const readOnly = isLocked(props)
    if (!live) {
      const differs = surface.html !== before.html
      // The runtime failed to load at the touch, and only it can carry an entry over.
      const holdsEntry = differs && !surface.settings.readOnly && wasTouched(element)
      if (!holdsEntry) shown = surface
      if (!holdsEntry && differs) element.innerHTML = surface.html
      if (holdsEntry || (readOnly && !surface.settings.readOnly)) wake()
      return
    }
    shown = surface
    const sameMode = live.readOnly === readOnly
    if (surface === before && sameMode) return
    const now = live.store.dataModel
    draft = mergedData(before, surface, { now: live.readOnly ? draft : now, sent: live.atLastAction })
    // A locked surface reads as a record, so it shows nothing that the agent was not given.
    const data = readOnly ? sent.over(surface) : draft
    if (sameMode && !needsRestart(before, surface)) {
      const messages = [...componentUpdate(before, surface), ...dataUpdate(surface, now, data)]
      if (!messages.length || live.store.push(messages).applied) return
    }
    const restoreFocus = noteFocus(element)
    live.store.dispose()
    element.innerHTML = surface.html
    const store = start(surface, readOnly)
    for (const message of dataUpdate(surface, surface.dataModel, data)) store.push(message)
    restoreFocus()
  }

  function wake(): void {
    if (!isWaking) load().catch(fail)
  }

  async function load(): Promise<void> {
    const signal = connection
    isWaking = true
    const runtime = await loadRuntime(() => import('../client/whole.ts'), props).catch((error) =>
      console.warn('The runtime or a catalog could not be loaded. The next touch tries again.', error),
    )
    if (signal.aborted || !shown) return
    const root = element.firstElementChild as Element
    const say = sayWith(shown.settings.words)
    if (!runtime) {
      isWaking = false
      return reportLost(root, touches.splice(0), say)
    }
    loaded = runtime
    // What was typed and clicked belongs to the markup on screen, whatever the props have become since.
    draft = start(shown, Boolean(shown.settings.readOnly)).dataModel
    const missed = touches.splice(0)
    if (missed.length && !isLocked(props)) await replay(root, missed, say)
    if (signal.aborted) return
    isWaking = false
    follow()
  }

  function hear(event: Event): void {
    if (live) return
    noteTouch(event, element, touches)
    wake()
  }

  function noteAction(event: Event): void {
    if (!live || !shown || isLocked(props)) return
    const { detail, paths, dataModel } = event as CustomEvent & { paths: string[]; dataModel: unknown }
    live.atLastAction = dataModel
    sent.add(detail, { surface: shown, data: dataModel, paths })
  }

  return {
    connect(target: Recorded) {
      const controller = new AbortController()
      element = target
      connection = controller.signal
      touches.push(...(target.a2uiTakeTouches?.() ?? []))
      for (const type of TOUCH_EVENTS) element.addEventListener(type, hear, { capture: true, signal: connection })
      element.addEventListener('a2ui-action', noteAction, { signal: connection })
      if (touches.length || wasTouched(element)) wake()
      return () => {
        controller.abort()
        isWaking = false
        if (!live) return
        live.store.dispose()
        live = undefined
        element.innerHTML = shown?.html ?? ''
      }
    },
    update(next) {
      props = next
      follow()
    },
  }
}
