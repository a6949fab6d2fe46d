import { colord, extend } from 'colord'
import a11y from 'colord/plugins/a11y'
import { hint, quote } from '../shared/diagnostics.ts'
import { safeSource } from '../shared/safe-urls.ts'
import { DARK_CODE, LIGHT_CODE } from './code-palette.ts'

extend([a11y as never])

const LIGHT = {
  background: '#f4f5f7',
  surface: '#ffffff',
  border: '#e1e4ea',
  outline: '#c5cad3',
  placeholder: '#e8ebf0',
  faint: '#98a0ae',
  text: '#181b21',
  muted: '#5d6573',
  primary: '#2b5ce6',
  'on-primary': '#ffffff',
  accent: '#2554d9',
  tint: '#eaeffd',
  danger: '#c4271f',
  success: '#137a43',
  warning: '#8f5a00',
  'danger-tint': '#fbe9e8',
  'success-tint': '#e2f3e9',
  'warning-tint': '#fcf0d6',
  'chart-1': '#1f6fd0',
  'chart-2': '#e08a00',
  'chart-3': '#00997a',
  'chart-4': '#c9669f',
  'chart-5': '#56b4e9',
  'chart-6': '#c4470a',
  'chart-7': '#5b3fa8',
  'chart-8': '#8a919e',
  ...LIGHT_CODE,
  radius: '14px',
  'control-radius': '9px',
  gap: '12px',
  padding: '20px',
  font: 'a2ui-sans,Inter,noto-sans-arabic,noto-sans-hebrew,noto-sans-devanagari,noto-sans-thai,noto-sans-bengali,noto-sans-tamil,noto-sans-telugu,noto-sans-kannada,noto-sans-malayalam,noto-sans-gujarati,noto-sans-gurmukhi,noto-sans-georgian,noto-sans-armenian,noto-sans-ethiopic,noto-sans-sc,noto-sans-jp,noto-sans-kr,system-ui,sans-serif',
  mono: 'a2ui-mono,ui-monospace,Menlo,Consolas,a2ui-sans,monospace',
}

/** Each is a CSS variable: `radius` is `--a2ui-radius`. */
export type Tokens = typeof LIGHT

const DARK: Tokens = {
  ...LIGHT,
  background: '#0f1115',
  surface: '#191c22',
  border: '#2d323c',
  outline: '#484f5c',
  placeholder: '#272c35',
  faint: '#6b7483',
  text: '#eceef2',
  muted: '#a0a8b6',
  primary: '#3d68ea',
  accent: '#8fadff',
  tint: '#212b48',
  danger: '#ff8a80',
  success: '#5fd08f',
  warning: '#f0b955',
  'danger-tint': '#3d2628',
  'success-tint': '#1c352b',
  'warning-tint': '#393020',
  'chart-1': '#5b9cf5',
  'chart-2': '#f2a93b',
  'chart-3': '#2fc4a0',
  'chart-4': '#e08fbf',
  'chart-5': '#a5dcf7',
  'chart-6': '#ee6f3c',
  'chart-7': '#9a80e6',
  ...DARK_CODE,
}

export interface ThemeFont {
  family: string
  /** One weight, or a range such as `'100 900'`. Without it, a variable font has every weight, and another is 400. */
  weight?: number | `${number} ${number}`
  style?: 'normal' | 'italic'
  /** A TTF, OTF, WOFF or WOFF2 file, for pictures. */
  data: Uint8Array | ArrayBuffer
  /** Where browsers load the same font. Without it, they need it from the host page. */
  url?: string
}

export interface ThemeLogo {
  /** An http(s) address or a `data:` URI. */
  url: string
  /** The company's name, which shows while a mail client blocks images. */
  alt: string
  /** In CSS pixels. The default is 32. */
  height?: number
}

/** What stands around the cards of an email. */
interface Letterhead {
  logo?: ThemeLogo
  /** Markdown, such as a postal address and a link to unsubscribe. */
  footer?: string
}

export interface ThemeOptions extends Letterhead {
  /** The theme whose tokens this one changes. The default is `light`. */
  base?: 'light' | 'dark'
  tokens?: Partial<Tokens>
  /** Text uses the first family, unless `tokens.font` says otherwise. */
  fonts?: ThemeFont[]
}

export interface Theme extends Letterhead {
  name: string
  scheme: 'light' | 'dark'
  tokens: Tokens
  fonts: ThemeFont[]
  /** Only `auto` has these: what a browser shows in the dark. Everything else draws it as `light`. */
  darkTokens?: Tokens
}

function blend(color: string, into: string, share: number): string {
  const [a, b] = [colord(color).toRgb(), colord(into).toRgb()]
  const mix = (channel: 'r' | 'g' | 'b'): number => a[channel] * share + b[channel] * (1 - share)
  return colord({ r: mix('r'), g: mix('g'), b: mix('b') }).toHex()
}

/** Only hex, rgb() and hsl() come through, rewritten, so an agent's colour can carry nothing else into a style. */
export const safeColor = (color: unknown): string | undefined =>
  typeof color === 'string' && color.length < 64 && colord(color).isValid() ? colord(color).alpha(1).toHex() : undefined

/** White needs 4.5 for AA. A colour that starts below this is a light one, and would not be itself once darkened. */
const LEAST_CONTRAST_TO_DARKEN = 3

/** A strong colour, darkened just enough for white text. A light one is left for dark text. */
function underWhiteText(color: string): string {
  if (colord(color).contrast('#ffffff') < LEAST_CONTRAST_TO_DARKEN) return color
  let share = 1
  while (colord(blend(color, '#000000', share)).contrast('#ffffff') < 4.5) share -= 0.01
  return blend(color, '#000000', share)
}

/** The tokens that follow from a brand colour, each readable on what it is drawn over. */
export function brandTokens(color: unknown, { surface, background, text }: Tokens): Partial<Tokens> {
  const given = safeColor(color)
  if (!given) return {}
  const towardsText = (grounds: string[], contrast: number): string => {
    let share = 1
    while (share > 0 && grounds.some((ground) => colord(blend(given, text, share)).contrast(ground) < contrast))
      share -= 0.05
    return blend(given, text, Math.max(share, 0))
  }
  // A black brand on a dark card, or a white one on a light card, would make buttons vanish.
  const primary = underWhiteText(towardsText([surface], 1.25) === given ? given : towardsText([surface], 2.5))
  const tint = blend(primary, surface, 0.12)
  const onPrimary = colord(primary).contrast('#ffffff') >= 4.5 ? '#ffffff' : '#000000'
  return { primary, 'on-primary': onPrimary, tint, accent: towardsText([background, tint], 4.6) }
}

/** The colours of code that suit a theme's own ground, each moved towards black or white until it can be read there. */
function codeTokens({ placeholder, surface }: Tokens): Partial<Tokens> {
  if (!colord(placeholder).isValid()) return {}
  const ground = blend(placeholder, surface, colord(placeholder).alpha())
  const isLight = colord(ground).contrast('#000000') >= colord(ground).contrast('#ffffff')
  const [palette, far] = isLight ? [LIGHT_CODE, '#000000'] : [DARK_CODE, '#ffffff']
  const readable = (color: string): string => {
    let steps = 20
    while (steps && colord(blend(color, far, steps / 20)).contrast(ground) < 4.5) steps--
    return blend(color, far, steps / 20)
  }
  return Object.fromEntries(Object.entries(palette).map(([name, color]) => [name, readable(color)]))
}

export const declare = (tokens: Partial<Tokens>): string =>
  Object.entries(tokens)
    .map(([name, value]) => `--a2ui-${name}:${value}`)
    .join(';')

function checkedLetterhead(name: string, { logo, footer }: Letterhead): Letterhead {
  const { url = '', alt, height = 32 } = logo ?? {}
  if (logo && !(safeSource(url) && typeof alt === 'string' && Number.isInteger(height) && height > 0))
    throw new TypeError(
      `The theme "${name}" cannot use its logo. Give {url, alt}, with an http(s) address or a data: URI, and any height in whole pixels.`,
    )
  if (footer && typeof footer !== 'string')
    throw new TypeError(`The theme "${name}" cannot use its footer. Give a text, which may hold Markdown.`)
  return { logo: logo && { ...logo, url: safeSource(url) as string }, footer }
}

export function resolveThemes(given: Record<string, ThemeOptions> = {}): Map<string, Theme> {
  const all: Record<string, ThemeOptions> = { light: {}, dark: {}, ...given }
  const themes = new Map<string, Theme>(
    Object.entries(all).map(
      ([name, { base = name === 'dark' ? 'dark' : 'light', tokens = {}, fonts = [], ...letterhead }]) => {
        if (!/^[\w-]+$/.test(name))
          throw new TypeError(`The theme name ${quote(name)} goes in URLs and CSS. Use letters, digits, - and _.`)
        const unknown = Object.keys(tokens).find((token) => !(token in LIGHT))
        if (unknown)
          throw new TypeError(
            `The theme "${name}" has no token ${quote(unknown)}. ${hint(unknown, Object.keys(LIGHT))}`,
          )
        const plain = { ...(base === 'dark' ? DARK : LIGHT), ...tokens }
        const brand = brandTokens(tokens.primary, plain)
        // Whoever chose the colour of the text too has chosen the pair.
        const primary = tokens['on-primary'] ? plain.primary : (brand.primary ?? plain.primary)
        const font = fonts[0] ? `"${fonts[0].family}",${LIGHT.font}` : LIGHT.font
        return [
          name,
          {
            name,
            scheme: base,
            fonts,
            ...checkedLetterhead(name, letterhead),
            tokens: { ...plain, ...brand, ...codeTokens(plain), font, ...tokens, primary },
          },
        ]
      },
    ),
  )
  const [light, dark] = [themes.get('light'), themes.get('dark')] as [Theme, Theme]
  return themes.has('auto') ? themes : themes.set('auto', { ...light, darkTokens: dark.tokens })
}
