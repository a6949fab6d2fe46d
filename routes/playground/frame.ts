// Runs inside the preview's frame, so that the runtime has a document of its own and no style of the playground's.
import type { SurfaceStore } from '../../src/client/hydrate.tsx'
import type { hydrate } from '../../src/client/whole.ts'
import type { ActionMessage } from '../../src/protocol/actions.ts'

export interface Listeners {
  onAction(message: ActionMessage): void
  onData(dataModels: Record<string, unknown>): void
  onPick(place: { surfaceId?: string; componentId?: string }): void
}

export interface FrameWindow {
  show?(page: Document, runtime: string, listeners: Listeners): Promise<void>
}

let stores: SurfaceStore[] = []
let loading: Promise<{ hydrate: typeof hydrate }> | undefined

async function show(page: Document, runtime: string, { onAction, onData, onPick }: Listeners): Promise<void> {
  // Separate imports of one file may settle in any order, and an older page would replace a newer one.
  loading ??= import(runtime)
  const client = await loading
  for (const store of stores) store.dispose()
  // The page was parsed with scripts off, so what it has for that case became real elements.
  for (const fallback of page.querySelectorAll('noscript')) fallback.remove()
  const styles = [...page.head.querySelectorAll('style, link[rel=stylesheet]')]
  const shown = [...document.head.querySelectorAll('style, link')]
  // Replacing a sheet loads its fonts again, and the text would flash.
  if (styles.length !== shown.length || styles.some((style, index) => !style.isEqualNode(shown[index] ?? null)))
    document.head.replaceChildren(...styles)
  document.body.replaceChildren(...(page.querySelector('main')?.parentNode?.childNodes ?? []))
  stores = [...document.querySelectorAll('[data-a2ui-state]')].map((state) =>
    client.hydrate(state.previousElementSibling as Element, JSON.parse(state.textContent ?? ''), { onAction }),
  )
  const publish = (): void =>
    onData(Object.fromEntries(stores.map(({ surfaceId, dataModel }) => [surfaceId, dataModel])))
  for (const store of stores) store.subscribe(publish)
  publish()

  function pick({ target }: Event): void {
    if (!(target instanceof Element)) return
    onPick({
      surfaceId: target.closest<HTMLElement>('[data-a2ui-surface]')?.dataset.a2uiSurface,
      componentId: target.closest<HTMLElement>('[data-a2ui-id]')?.dataset.a2uiId,
    })
  }
  document.onpointerup = pick
  document.onkeyup = pick
}

Object.assign(window, { show } satisfies FrameWindow)
