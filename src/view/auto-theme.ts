import { IN_DARK_PAGE, markOf, type SurfaceScheme } from '../css/schemes.ts'
import { brandTokens, declare, type Theme, type Tokens } from './theme.ts'

/** Each element that is marked light or dark sets this variable, so the nearest one decides. With none, the reader does. */
export const AUTO_SCHEME = 'color-scheme:var(--a2ui-scheme,light dark)'

const NOT_A_COLOR = /radius$|^(gap|padding|font|mono)$/

/** Colours that follow the scheme. CSS can choose only colours in this way, so sizes and fonts stay the light ones. */
export const inEitherScheme = (light: Partial<Tokens>, dark: Partial<Tokens>): Partial<Tokens> =>
  Object.fromEntries(
    Object.entries(light).map(([name, value]) => [
      name,
      NOT_A_COLOR.test(name) ? value : `light-dark(${value},${dark[name as keyof Tokens]})`,
    ]),
  )

const BRAND = ['primary', 'on-primary', 'tint', 'accent']

/** Darkens a surface that follows its page. Its brand's colours are inline, where only `!important` replaces them. */
export function followingCss(dark: Tokens): string {
  const surface = `.a2ui-surface[data-a2ui-scheme=page]${IN_DARK_PAGE}`
  const colors = Object.fromEntries(Object.entries(dark).filter(([name]) => !NOT_A_COLOR.test(name)))
  return [
    `:where(${markOf('light')}){--a2ui-scheme:light}:where(${markOf('dark')}){--a2ui-scheme:dark}`,
    `:where(${surface}){color-scheme:dark;${declare(colors)}}`,
    `${surface}[style*="--a2ui-dark-"]{${BRAND.map((name) => `--a2ui-${name}:var(--a2ui-dark-${name})!important`).join(';')}}`,
  ].join('')
}

export interface SurfaceLook {
  theme: string
  scheme: SurfaceScheme
  style: string
}

/** What a surface's root says of its colours. With `pageDark`, it takes those in a page that is marked dark. */
export function surfaceLook(theme: Theme, brand: unknown, pageDark?: Tokens): SurfaceLook {
  const light = brandTokens(brand, theme.tokens)
  if (theme.darkTokens)
    return {
      theme: 'auto',
      scheme: 'auto',
      style: declare(inEitherScheme(light, brandTokens(brand, theme.darkTokens))),
    }
  if (!pageDark) return { theme: theme.name, scheme: theme.scheme, style: declare(light) }
  const dark = Object.entries(brandTokens(brand, pageDark)).map(([name, value]) => [`dark-${name}`, value])
  return { theme: theme.name, scheme: 'page', style: declare({ ...light, ...Object.fromEntries(dark) }) }
}

/** The themes that have a look of their own, which `auto` has not. */
export const fixedThemes = (themes: Map<string, Theme>): Map<string, Theme> =>
  new Map([...themes].filter(([, { darkTokens }]) => !darkTokens))
