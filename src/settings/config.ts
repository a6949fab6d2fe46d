import { builtInCatalogs } from '../../catalog/index.ts'
import { createStandIns, standInViews } from '../../catalog/stand-ins/index.ts'
import { withBuiltIns } from '../../catalog/with-built-ins.ts'
import { resolveTokens, type TokenConfig, type TokenSettings } from '../actions/keys.ts'
import { type AnswerConfig, type AnswerSettings, resolveAnswers } from '../answers/config.ts'
import type { CardRecord } from '../answers/records.ts'
import type { Catalog } from '../define/catalog.ts'
import type { Component } from '../define/component.ts'
import type { Platform } from '../platform/platform.ts'
import type { StandInMapping } from '../protocol/stored-state.ts'
import { hint, quote } from '../shared/diagnostics.ts'
import { type Limits, resolveLimits } from '../shared/limits.ts'
import type { StandIns } from '../surface/stand-in.ts'
import { collectRules, type StyleRule } from '../view/stylesheet.ts'
import { resolveThemes, type Theme, type ThemeOptions } from '../view/theme.ts'
import { transcriptCss } from '../view/transcript/css.ts'
import type { Messages } from '../words/languages.ts'
import { resolveMessages } from '../words/messages.ts'
import { ENGINES, type EngineName } from './options.ts'

/** A picture of what Slack or Teams cannot show. Its size is in its own pixels, two for each CSS pixel. */
export interface ChatPicture {
  /** The render's option: for how many seconds to keep the picture. */
  expiresIn?: number
  png: Uint8Array
  width: number
  height: number
  alt: string
}

export interface RendererConfig extends TokenConfig, AnswerConfig {
  /** Your own catalogs. One with a built-in catalog's id replaces it. */
  catalogs?: Catalog[]
  /** Set to false to allow only `catalogs`. */
  builtInCatalogs?: boolean
  /** Corrects guesses: for each component that has no view, what to draw it as. */
  standIns?: Record<string, StandInMapping>
  /** Named themes. `light` and `dark` may be changed here too. */
  themes?: Record<string, ThemeOptions>
  /** Changes our own words, such as "Select a date": for each language tag, the new text by our English one. */
  messages?: Messages
  /** What draws pictures, unless a request says otherwise. The default is `satori`. */
  engine?: EngineName
  limits?: Partial<Limits>
  /** Makes every render strict. No request can turn it off. */
  strict?: boolean
  /** The action allowlist. Without one, every action name is allowed. */
  actions?: string[]
  /** The hosts that pictures may fetch images from. `*` is any public host. */
  imageHosts?: string[]
  /** Where browsers find the package's `/assets`. Without it, they use the system's fonts. */
  assetsUrl?: string
  /** On Node, the folder that `a2ui-ssr assets` wrote for a bundle. The default is `a2ui-assets` beside the bundle. */
  assetsDir?: string
  /** A module that exports `hydrate` with your catalogs, for `hydrate` pages with custom components. */
  clientUrl?: string
  /** Keeps a picture of what Slack or Teams cannot show, and gives its public address. Without it, they get text. */
  storePicture?(picture: ChatPicture): string | Promise<string>
  /** Replaces the platform's own for remote images and chat services. It must not follow redirects itself. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>
}

/** A config with its defaults filled in. It is made once, and no request changes it. */
export interface ResolvedConfig
  extends Omit<
    RendererConfig,
    'themes' | 'limits' | 'fetch' | 'builtInCatalogs' | 'assetsDir' | keyof TokenConfig | keyof AnswerConfig
  > {
  catalogs: Catalog[]
  engine: EngineName
  standInRules: StandIns
  messages: Messages
  themes: Map<string, Theme>
  limits: Limits
  tokens: TokenSettings
  answers: AnswerSettings
  /** Stores a card that can be answered. There is none without a store. */
  keepCard?(record: CardRecord): unknown
  styleRules: StyleRule[]
  /** The components of `catalogs` that we did not write, and whose CSS a format may be unable to draw. */
  customComponents: Set<Component>
  platform: Platform
  /** Puts the fonts that a page uses into the page, for a file that stands alone. */
  inlineFonts?: boolean
  /** The asset `client.js` has been built with the custom catalogs. */
  ownRuntime?: boolean
}

const componentsOf = (catalogs: Catalog[]): Component[] =>
  catalogs.flatMap(({ components }) => [...components.values()].flatMap(({ component }) => component ?? []))

export function resolveConfig(config: RendererConfig, platform: Platform): ResolvedConfig {
  const { strict, actions, standIns, imageHosts, assetsUrl, clientUrl, fetch } = config
  const catalogs = withBuiltIns(config.catalogs, config.builtInCatalogs)
  const { engine = 'satori' } = config
  if (!ENGINES.includes(engine)) throw new Error(`There is no engine ${quote(engine)}. ${hint(engine, [...ENGINES])}`)
  const builtIn = new Set(componentsOf(builtInCatalogs))
  return {
    engine,
    strict,
    actions,
    imageHosts,
    assetsUrl: assetsUrl?.replace(/\/$/, ''),
    clientUrl,
    storePicture: config.storePicture,
    catalogs,
    standIns,
    standInRules: createStandIns(standIns),
    messages: resolveMessages(config.messages),
    themes: resolveThemes(config.themes),
    limits: resolveLimits(config.limits, platform.limits),
    tokens: resolveTokens(config),
    answers: resolveAnswers(config, Boolean(config.signingKey)),
    styleRules: collectRules(catalogs, [{ css: transcriptCss }, ...standInViews]),
    customComponents: new Set(componentsOf(catalogs).filter((component) => !builtIn.has(component))),
    platform: fetch ? { ...platform, fetch: (url, init) => fetch(url.href, init) } : platform,
  }
}
