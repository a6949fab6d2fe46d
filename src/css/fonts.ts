// The faces that an app's stylesheet or a theme declares, and a browser's rules for choosing among them.
import { fromBase64 } from '../shared/base64.ts'
import type { ThemeFont } from '../view/theme.ts'
import { familiesIn } from './font-families.ts'
import { parseDeclarations } from './parse.ts'

type Range = [least: number, greatest: number]

export interface Face {
  family: string
  /** Without them it is chosen as 400, and a variable font may take any weight. */
  weights?: Range
  italic: boolean
  /** Its `unicode-range`. */
  ranges?: Range[]
  variations?: Record<string, number>
  /** The address of a file that the stylesheet does not carry. */
  absent?: string
  read(): Uint8Array
}

/** All of an element's style that decides which outlines its text has. */
export interface FontStyle {
  families: string
  weight: number
  italic: boolean
  /** As a percentage. */
  stretch: number
  opticalSize?: number
  variations: Record<string, number>
}

export const clamp = (value: number, [least, greatest]: Range): number => Math.min(Math.max(value, least), greatest)

export const inRanges = ({ ranges }: Face, code: number): boolean =>
  ranges?.some(([first, last]) => code >= first && code <= last) ?? true

/** Reads `font-variation-settings`. */
export const variationsIn = (value = ''): Record<string, number> =>
  Object.fromEntries(Array.from(value.matchAll(/["'](\w{4})["']\s*(-?[\d.]+)/g), ([, tag, at]) => [tag, Number(at)]))

function weightsIn(value: string | number = ''): Range | undefined {
  const weights = `${value}`
    .replace('normal', '400')
    .replace('bold', '700')
    .match(/[\d.]+/g)
    ?.map(Number)
  return weights && [Math.min(...weights), Math.max(...weights)]
}

const rangesIn = (value: string): Range[] =>
  Array.from(value.matchAll(/U\+([\da-f?]+)(?:-([\da-f]+))?/gi), ([, first = '', last = first]) => [
    Number.parseInt(first.replaceAll('?', '0'), 16),
    Number.parseInt(last.replaceAll('?', 'f'), 16),
  ])

/** A face that names only `local()` fonts is not one that we could have. */
function readFace(body: string): Face[] {
  // A file is taken out first, since it may be megabytes long.
  const files: string[] = []
  const rest = body.replace(/data:([\w/+.-]*)[^,"')]*;base64,([\w+/=]*)/g, (_, type: string, data: string) => {
    if (!/fontobject|svg/.test(type)) files.push(data)
    return ''
  })
  const given = Object.fromEntries(parseDeclarations(rest))
  const [family] = familiesIn(given['font-family'] ?? '')
  const [file] = files
  const absent = file ? undefined : /url\(\s*["']?([^"')]+)/.exec(given.src ?? '')?.[1]
  if (!family || !(file || absent)) return []
  return [
    {
      family,
      weights: weightsIn(given['font-weight']),
      italic: /^(italic|oblique(?! 0deg))/.test(given['font-style'] ?? ''),
      ranges: given['unicode-range'] ? rangesIn(given['unicode-range']) : undefined,
      variations: variationsIn(given['font-variation-settings']),
      absent,
      read: () => fromBase64(file ?? ''),
    },
  ]
}

export const facesIn = (css: string): Face[] =>
  [...css.matchAll(/@font-face\s*\{([^}]*)\}/g)].flatMap(([, body = '']) => readFace(body))

export const themeFace = ({ family, weight, style, data }: ThemeFont): Face => ({
  family,
  weights: weightsIn(weight),
  italic: style === 'italic',
  read: () => new Uint8Array(data),
})

/** Lower is better. Light text looks to lighter faces first, bold text to bolder, and 400 to 500 to each other. */
function distance(wanted: number, weights: Range = [400, 400]): number {
  const gap = clamp(wanted, weights) - wanted
  if (wanted > 500) return gap >= 0 ? gap : 1000 - gap
  if (wanted >= 400 && gap > 0 && wanted + gap <= 500) return gap
  return gap > 0 ? 2000 + gap : gap && 1000 - gap
}

/** Those of a family's faces that suit a style best, the last declared first. They differ only in their characters. */
export function nearestFaces<One extends Pick<Face, 'weights' | 'italic'>>(faces: One[], style: FontStyle): One[] {
  const costs = faces.map(
    ({ weights, italic }) => (italic === style.italic ? 0 : 10_000) + distance(style.weight, weights),
  )
  const least = Math.min(...costs)
  return faces.filter((_, index) => costs[index] === least).reverse()
}
