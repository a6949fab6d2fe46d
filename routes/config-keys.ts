import { hint, quote } from '../src/shared/diagnostics.ts'
import { isObject } from '../src/shared/json.ts'
import type { ThemeFont, ThemeOptions } from '../src/view/theme.ts'
import type { AppConfig } from './app-config.ts'

/** Lists a type's keys. The call fails to compile if it misses a key or adds one. */
const keysOf = <Type>(keys: Record<keyof Type, true>): string[] => Object.keys(keys)

// A renderer accepts the app's keys too, since one config serves the library, the app and the CLI.
const CONFIG_KEYS = keysOf<AppConfig>({
  catalogs: true,
  builtInCatalogs: true,
  standIns: true,
  themes: true,
  messages: true,
  engine: true,
  limits: true,
  strict: true,
  actions: true,
  signingKey: true,
  previousSigningKey: true,
  tokenLifetime: true,
  onAnswer: true,
  answerUrl: true,
  answerSecret: true,
  slackSigningSecret: true,
  teamsAppId: true,
  imageHosts: true,
  assetsUrl: true,
  assetsDir: true,
  clientUrl: true,
  fetch: true,
  storePicture: true,
  apiKey: true,
  public: true,
  publicUrl: true,
  store: true,
  log: true,
  test: true,
})
const THEME_KEYS = keysOf<ThemeOptions>({ base: true, tokens: true, fonts: true, logo: true, footer: true })
const FONT_KEYS = keysOf<ThemeFont>({ family: true, weight: true, style: true, data: true, url: true })
const TEST_KEYS = keysOf<NonNullable<AppConfig['test']>>({
  themes: true,
  widths: true,
  locales: true,
  scale: true,
  timeZone: true,
  threshold: true,
  masks: true,
})

export interface UnknownKey {
  /** Such as `themes.brand.tokns`. */
  path: string
  /** A sentence with the near miss, or with the keys that are allowed there. */
  advice: string
}

const unknownIn = (object: unknown, known: string[], prefix = ''): UnknownKey[] =>
  Object.keys(isObject(object) ? object : {})
    .filter((key) => !known.includes(key))
    .map((key) => ({ path: prefix + key, advice: hint(key, known) }))

export const unknownTopKeys = (config: AppConfig): UnknownKey[] => unknownIn(config, CONFIG_KEYS)

/** Limits and theme tokens are left out here, because resolving a config throws on an unknown one. */
const unknownNestedKeys = ({ themes, test }: AppConfig): UnknownKey[] => [
  ...Object.entries(themes ?? {}).flatMap(([name, theme]) => [
    ...unknownIn(theme, THEME_KEYS, `themes.${name}.`),
    ...(Array.isArray(theme?.fonts) ? theme.fonts : []).flatMap((font, index) =>
      unknownIn(font, FONT_KEYS, `themes.${name}.fonts[${index}].`),
    ),
  ]),
  ...unknownIn(test, TEST_KEYS, 'test.'),
]

const printed = new Set<string>()

/**
 * Warns of each key that `caller` will ignore. A warning is printed only once, because a Worker may make a
 * renderer for every request and the matcher reads its config for every assertion.
 */
export function warnOfUnknownKeys(caller: string, config: AppConfig): void {
  for (const { path, advice } of [...unknownTopKeys(config), ...unknownNestedKeys(config)]) {
    const message = `a2ui-ssr: ${caller} ignores the unknown config key ${quote(path)}. ${advice}`
    if (!printed.has(message)) console.warn(message)
    printed.add(message)
  }
}
