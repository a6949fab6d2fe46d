import { standInViews } from '../../catalog/stand-ins/index.ts'
import type { StandInMapping, SurfaceSettings } from '../protocol/stored-state.ts'
import { A2uiError, hint, quote } from '../shared/diagnostics.ts'
import { Budget, enforce } from '../shared/limits.ts'
import { evalContextOf } from '../surface/resolve.ts'
import { resolverParts } from '../surface/resolver-parts.ts'
import { emptySurface } from '../surface/surface.ts'
import { surfaceLook } from '../view/auto-theme.ts'
import { READ_ONLY_CLASS } from '../view/read-only.ts'
import { appCss, browserCss, collectRules, fontFaceCss } from '../view/stylesheet.ts'
import { surfaceDirection } from '../view/surface-direction.ts'
import { resolveThemes, type ThemeOptions } from '../view/theme.ts'
import { type Messages, wordsFor } from '../words/languages.ts'
import { LIVE_TRANSLATIONS } from '../words/live-translations.ts'
import { resolveMessages } from '../words/messages.ts'
import { sayWith } from '../words/say.ts'
import { bodiesOf, IGNORED, type PushResult, type StreamBatch } from './batch.ts'
import { type HydrateOptions, hydrateWith, type SurfaceStore } from './hydrate.tsx'
import type { Pushed } from './inbox.ts'
import { type Model, ROOT_SCOPE } from './model.ts'
import { sendSoon } from './outbox.ts'
import { answerCall } from './renderer-calls.ts'
import { Router } from './router.ts'
import { Updates } from './updates.ts'
import { inboxFor, wholeRuntime } from './whole.ts'

export interface MountOptions extends HydrateOptions {
  /** `light`, `dark`, `auto`, or one of `themes`. With none, it is dark in a page that is marked dark. */
  theme?: string
  themes?: Record<string, ThemeOptions>
  /** The width to lay out for. The default is the element's. */
  width?: number
  locale?: string
  timeZone?: string
  /** Changes our own words, as the server's config does. */
  messages?: Messages
  readOnly?: boolean
  /** The props of a catalog's wrapper. */
  context?: Record<string, unknown>
  unknown?: 'guess' | 'box'
  standIns?: Record<string, StandInMapping>
  /** Where the fonts and all of Material Symbols are. */
  assetsUrl?: string
  /** For the style element, under a content security policy. */
  nonce?: string
}

export interface MountedStore {
  /** The store of each surface on screen, by its id. */
  readonly surfaces: ReadonlyMap<string, SurfaceStore>
  /** Takes messages, an event of any protocol, or the next piece of a stream. A batch applies whole or not at all. */
  push(input: Pushed): PushResult
  /** Ends a stream, and applies what it still held. The next push starts another. */
  end(): PushResult
  /** Calls back after each push and each edit. Returns a function that stops it. */
  subscribe(listener: (store: MountedStore) => void): () => void
  /** Removes all that was added to the element. */
  dispose(): void
}

interface Mounted {
  root: HTMLElement
  store: SurfaceStore
  model: Model
  updates: Updates
}

const MOUNT_CSS = '[data-a2ui-mount]{display:flex;flex-direction:column;gap:16px}[data-a2ui-mount]>:empty{display:none}'
const DEFAULT_WIDTH = 448

/**
 * Draws an agent's surfaces in an element, each from its creation to its deletion. It needs no server.
 *
 * @example
 * const store = mount(document.querySelector('#cards'), { onMessage: send })
 * for await (const chunk of response.body) store.push(chunk)
 * store.end()
 */
export function mount(element: Element, options: MountOptions = {}): MountedStore {
  if (!element?.append) throw new TypeError('mount needs an element to draw in.')
  const { theme: themeName = 'light', locale = 'en-US', timeZone, assetsUrl, readOnly } = options
  const themes = resolveThemes(options.themes)
  const theme = themes.get(themeName)
  if (!theme) throw new TypeError(`There is no theme ${quote(themeName)}. ${hint(themeName, [...themes.keys()])}`)
  const pageDark = options.theme ? undefined : themes.get('dark')?.tokens
  const runtime = wholeRuntime(options)
  const { catalogs, limits } = runtime
  const words = wordsFor(locale, LIVE_TRANSLATIONS, resolveMessages(options.messages))
  const regional = { locale, timeZone, say: sayWith(words) }
  const onMessage = readOnly ? undefined : options.onMessage
  const mounted = new Map<string, Mounted>()
  const listeners = new Set<(store: MountedStore) => void>()
  const router = new Router(limits)
  let state: 'idle' | 'applying' | 'disposed' = 'idle'

  const style = Object.assign(document.createElement('style'), { nonce: options.nonce ?? '' })
  style.textContent =
    fontFaceCss((file) => assetsUrl && `"${assetsUrl}/fonts/${file}"`) +
    browserCss(collectRules(catalogs, standInViews), [...themes.values()]) +
    appCss(catalogs) +
    MOUNT_CSS
  const list = document.createElement('div')
  list.setAttribute('data-a2ui-mount', '')
  element.append(style, list)

  const notify = (): void => {
    if (state === 'idle') for (const listener of [...listeners]) listener(store)
  }

  /** What the server puts on a surface's root element. */
  const dress = (root: HTMLElement, { surface, root: node }: Model): void => {
    if (node && state === 'applying') root.dir = surfaceDirection(node, { regional, concealed: [] })
    const styled = catalogs.filter(({ css, id }) => css && id === surface?.catalogId)
    if (styled[0]) root.dataset.a2uiCss = styled[0].name
    const look = surfaceLook(theme, surface?.theme?.primaryColor, pageDark)
    Object.assign(root.dataset, { a2uiTheme: look.theme, a2uiScheme: look.scheme })
    root.style.cssText = look.style
  }

  function add(surfaceId: string): Mounted {
    const root = Object.assign(document.createElement('div'), { className: 'a2ui-surface', lang: locale })
    if (readOnly) root.classList.add(READ_ONLY_CLASS)
    Object.assign(root.dataset, { a2uiSurface: surfaceId, a2uiTheme: themeName })
    const settings: SurfaceSettings = {
      idPrefix: `a2ui-${crypto.getRandomValues(new Uint32Array(1))[0]}`,
      width: options.width ?? (list.clientWidth || DEFAULT_WIDTH),
      locale,
      timeZone,
      words,
      open: [],
      concealed: [],
      context: options.context,
      standIns: options.unknown === 'box' ? undefined : (options.standIns ?? {}),
      strict: false,
      assetsUrl,
      readOnly,
    }
    let model!: Model
    let updates!: Updates
    const inboxOf = (made: Model): ReturnType<typeof inboxFor> => {
      model = made
      updates = new Updates(made)
      return inboxFor(updates, limits)
    }
    const dressing = { ...runtime, inboxOf, beforeDraw: () => dress(root, model) }
    const surfaceStore = hydrateWith(dressing, root, { surfaceId, version: 'v0.9', messages: [], settings }, options)
    surfaceStore.subscribe(notify)
    const entry = { root, store: surfaceStore, model, updates }
    mounted.set(surfaceId, entry)
    return entry
  }

  /** A call that names no surface is answered with no data. */
  function answerCalls(messages: unknown[]): boolean {
    const calls = onMessage ? bodiesOf(messages, 'callRendererFunction') : []
    const answers = calls.flatMap((call) => {
      const batch = { catalogs, parts: resolverParts, actions: undefined, budget: new Budget(limits), report() {} }
      return answerCall(call, evalContextOf(emptySurface('', '1.0'), '', ROOT_SCOPE, batch, regional)) ?? []
    })
    for (const answer of answers) sendSoon(onMessage, answer, {})
    return answers.length > 0
  }

  function applyToEach(messages: unknown[], stream: StreamBatch | undefined): PushResult {
    const { bySurface, rest } = router.route(messages, mounted, stream?.restarted)
    const plans = [...bySurface].map(([id, own], position) => {
      const { updates } = mounted.get(id) ?? add(id)
      const plan = updates.plan(own, stream && position ? { ...stream, diagnostics: [] } : stream)
      for (const diagnostic of plan.diagnostics)
        if (diagnostic.messageIndex !== undefined)
          diagnostic.messageIndex = Math.max(0, messages.indexOf(own[diagnostic.messageIndex]))
      return plan
    })
    const diagnostics = plans.length ? plans.flatMap((plan) => plan.diagnostics) : [...(stream?.diagnostics ?? [])]
    enforce(limits, 'surfaces', mounted.size - plans.filter(({ deletes }) => deletes).length)
    const refused = plans.some((plan) => plan.refused)
    const used = plans.map((plan) => plan.finish(!refused)).includes(true)
    const answered = answerCalls(rest)
    if (rest.length && !answered) diagnostics.push(IGNORED)
    return { applied: !refused && (used || answered), diagnostics }
  }

  function push(messages: unknown[], stream?: StreamBatch): PushResult {
    let result: PushResult
    state = 'applying'
    try {
      result = applyToEach(messages, stream)
    } catch (error) {
      if (!(error instanceof A2uiError)) throw error
      result = { applied: false, diagnostics: error.diagnostics }
    } finally {
      if (state === 'applying') state = 'idle'
      for (const [id, { root, store, model }] of mounted) {
        if (model.surface && !root.parentNode) list.append(root)
        if (model.surface) continue
        store.dispose()
        root.remove()
        mounted.delete(id)
      }
    }
    if (result.applied) notify()
    return result
  }

  const inbox = inboxFor({ push }, limits)

  const store: MountedStore = {
    get surfaces() {
      return new Map([...mounted].map(([id, { store }]) => [id, store]))
    },
    push(input) {
      if (state === 'disposed') throw new TypeError('This store has been disposed of. Mount another.')
      return inbox.push(input)
    },
    end: () => inbox.end(),
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    dispose() {
      state = 'disposed'
      inbox.close()
      for (const { store } of mounted.values()) store.dispose()
      mounted.clear()
      style.remove()
      list.remove()
    },
  }
  return store
}
