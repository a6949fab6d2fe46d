// Which of our fonts stands for a generic family, or for a font that comes with a system. A page and a picture both ask here.
import { MONO, SANS, SERIF } from '../assets/font-faces.ts'

const STAND_INS = {
  [SANS]:
    'sans-serif,system-ui,ui-sans-serif,ui-rounded,-apple-system,BlinkMacSystemFont,Segoe UI,Helvetica Neue,Helvetica,Arial,Liberation Sans,Verdana,Tahoma',
  [SERIF]: 'serif,ui-serif,Georgia,Cambria,Times New Roman,Times',
  [MONO]: 'monospace,ui-monospace,SFMono-Regular,SF Mono,Menlo,Monaco,Consolas,Liberation Mono,Courier New,Courier',
}

const OURS = new Map(
  Object.entries(STAND_INS).flatMap(([ours, names]) => names.split(',').map((name) => [name.toLowerCase(), ours])),
)

/** The fonts that ours are. A browser may well have them by these names. */
const OWN_NAMES = new Map([
  ...[SANS, 'inter', 'inter variable'].map((name) => [name, SANS] as const),
  ...[SERIF, 'source serif 4'].map((name) => [name, SERIF] as const),
  ...[MONO, 'jetbrains mono'].map((name) => [name, MONO] as const),
])

/** A whole name in a list of families, or at the end of the `font` shorthand. */
const SYSTEM_NAME = new RegExp(
  `(?<=^|,\\s*|(?:\\d[a-z%]*|\\)|/normal)\\s+)(["']?)(${[...OURS.keys()].join('|')})\\1(?=\\s*(?:[,)!]|$))`,
  'gi',
)

export const familiesIn = (list: string): string[] =>
  list.match(/"[^"]*"|'[^']*'|[^,\s][^,]*/g)?.map((name) => name.trim().replace(/^["']|["']$/g, '')) ?? []

/** The family of an @font-face rule. */
export const declaredFamilies = (rule: string): string[] => familiesIn(/font-family\s*:([^;}]*)/.exec(rule)?.[1] ?? '')

export const isSameFamily = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase()

export const ourFamilyFor = (name: string): string | undefined =>
  OWN_NAMES.get(name.toLowerCase()) ?? OURS.get(name.toLowerCase())

/** Puts our font before the system's in a CSS value. `declared` are the families that the team has files for. */
export function withOurFonts(value: string, declared: string[] = []): string {
  const added = new Set<string>()
  return value.replace(SYSTEM_NAME, (written, _quote, name: string) => {
    const ours = OURS.get(name.toLowerCase()) as string
    if (added.has(ours) || value.includes(ours) || declared.some((family) => isSameFamily(family, name))) return written
    added.add(ours)
    return `${ours},${written}`
  })
}

/**
 * Gives a value to each variable that a stylesheet takes a family from and never sets, as when next/font sets it on <html>.
 * The value is the variable's own name, which a picture then reports as a font that it lacks.
 */
export function withUnsetFonts(css: string): string {
  const uses = css.matchAll(/(?:font-family|--font-(?:sans|serif|mono|heading|display|body)):\s*var\((--[\w-]+)\)/g)
  const rules = [...new Set(Array.from(uses, ([, name = '']) => name))]
    .filter((name) => !name.startsWith('--a2ui-') && !new RegExp(`${name}\\s*:(?!\\s*var\\(${name}\\))`).test(css))
    .map(
      (name) =>
        `:root{${name}:${name},${/mono/.test(name) ? 'monospace' : /serif/.test(name) ? 'serif' : 'sans-serif'}}`,
    )
  return css + rules.join('')
}
