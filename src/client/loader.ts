// The only script that a page runs at first. It fetches the runtime when a surface is first touched,
// hydrates that one surface from the state element after it, and then replays what would have been lost.
import type { SurfaceState } from '../protocol/stored-state.ts'
import { importAfresh } from '../shared/import-afresh.ts'
import { sayWith } from '../words/say.ts'
import { noteTouch, TOUCH_EVENTS, type Touch } from './early-touch.ts'
import { replay, reportLost } from './replay.ts'

const script = document.currentScript as HTMLScriptElement
const waiting = new WeakMap<Element, Touch[]>()

async function hydrate(root: Element, state: SurfaceState): Promise<unknown> {
  const { lean, runtime } = script.dataset
  const hydrateWith = async (url: string): Promise<unknown> =>
    (await importAfresh(() => import(url))).hydrate(root, state)
  const withWhole = (): Promise<unknown> => hydrateWith(runtime ?? new URL('client.js', script.src).href)
  if (!lean) return withWhole()
  const file = (name: string): string => new URL(`${lean}${name}.js`, document.baseURI).href
  // The runtime asks for these too, and reports those that fail.
  Promise.allSettled((state.settings.parts ?? []).map((name) => import(file(name))))
  // A browser may never ask again for a shared chunk that has failed once. The whole runtime has none.
  return hydrateWith(file('main')).catch(withWhole)
}

async function wake(root: Element, state: SurfaceState, touches: Touch[]): Promise<void> {
  const say = sayWith(state.settings.words)
  try {
    await hydrate(root, state)
    replay(root, touches, say)
  } catch (error) {
    console.warn('The surface could not be hydrated. The next touch tries again.', error)
    reportLost(root, touches, say)
  }
  waiting.delete(root)
}

function hear(event: Event): void {
  if (!(event.target instanceof Element)) return
  const root = event.target.closest('[data-a2ui-surface]:not([data-a2ui-hydrated])')
  const state = root?.nextElementSibling
  if (!root || !state?.matches('[data-a2ui-state]')) return
  const touches = waiting.get(root) ?? []
  noteTouch(event, root, touches)
  if (waiting.has(root)) return
  wake(root, JSON.parse(state.textContent ?? ''), touches)
  waiting.set(root, touches)
}

for (const type of TOUCH_EVENTS) document.addEventListener(type, hear, true)
