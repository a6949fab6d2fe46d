// Chooses each text's fonts as a browser does, and tells the tree. An engine is left nothing to choose but among our own faces.
import { CORE_FACES, type CoreFace, SANS } from '../../assets/font-faces.ts'
import { type Font, type Glyphs, loadGlyphs } from '../../assets/fonts.ts'
import { type TeamFonts, teamFonts } from '../../assets/team-fonts.ts'
import { familiesIn, isSameFamily, ourFamilyFor } from '../../css/font-families.ts'
import { type Face, type FontStyle, facesIn, inRanges, nearestFaces, themeFace } from '../../css/fonts.ts'
import { quote } from '../../shared/diagnostics.ts'
import { enforce } from '../../shared/limits.ts'
import type { PictureNeeds } from '../needs.ts'
import { type TextRun, textRuns } from './text-runs.ts'
import type { Tree } from './tree.ts'

const OUR_FACES = CORE_FACES.filter(({ latin }) => !latin).map((face) => ({
  face,
  weights: [face.weight, face.weight] as [number, number],
  italic: face.style === 'italic',
}))

/** Begins the name of each font of an app or a theme. */
export const TEAM_FONT = 'team-'

const BOLD = 600
const SPACE = 0x20
const LAST_ASCII = 0x7e

const ourNearest = (family: string, style: FontStyle): CoreFace | undefined =>
  nearestFaces(
    OUR_FACES.filter(({ face }) => face.family === family),
    style,
  )[0]?.face

const declared = new WeakMap<object, Face[]>()

function facesOnce(source: object, read: () => Face[]): Face[] {
  if (!declared.has(source)) declared.set(source, read())
  return declared.get(source) as Face[]
}

const teamFaces = ({ theme, config }: PictureNeeds): Face[] => [
  ...config.catalogs.flatMap((catalog) => facesOnce(catalog, () => facesIn(catalog.css ?? ''))),
  ...facesOnce(theme.fonts, () => theme.fonts.map(themeFace)),
]

/** With both cases, for `text-transform`, and a space, since the font that has one sets the height of a line. */
function codePointsOf(text: string): Set<number> {
  const letters = [...new Set(text.replace(/\p{Cc}/gu, ''))].join('')
  return new Set(
    Array.from(` ${letters}${letters.toUpperCase()}${letters.toLowerCase()}`, (one) => one.codePointAt(0) ?? 0),
  )
}

function adviceFor(family: string): string {
  if (family.startsWith('--'))
    return `No CSS of the catalog sets the font variable ${family}. If next/font does, import the module that calls it in the catalog. Or set it in the stylesheet.`
  if (/^(cursive|fantasy|math|emoji|fangsong)$/.test(family))
    return `We have no ${family} font. Name one that the catalog's CSS or a theme has a file for.`
  const id = family
    .toLowerCase()
    .replace(/ variable$/, '')
    .replace(/\W+/g, '-')
  const fontsource = `@fontsource${/ variable$/i.test(family) ? '-variable' : ''}/${id}`
  return `There is no file for the font ${quote(family)}. Give it an @font-face in the catalog's CSS, or add it to a theme. For a Google font, install ${fontsource}, and import it unless next/font does.`
}

const faultOf = ({ family, absent }: Face): string =>
  absent
    ? `The font ${quote(family)} is at ${quote(absent)}, which is not among the app's files. Put the file beside the stylesheet and name it by a relative path, or add it to a theme.`
    : `The file of the font ${quote(family)} cannot be read. Use a TTF, OTF, WOFF or WOFF2 file, with TrueType outlines if it is variable.`

/** The fonts of one picture, gathered run by run. */
class Choice {
  readonly ours: CoreFace[] = []
  readonly teams: Font[] = []
  readonly #job: PictureNeeds
  readonly #faces: Face[]
  readonly #files: TeamFonts
  readonly #warned = new Set<string>()

  constructor(job: PictureNeeds, runs: TextRun[]) {
    this.#job = job
    this.#faces = teamFaces(job)
    const text = this.#faces.length ? runs.map((run) => run.text).join('') : ''
    this.#files = teamFonts(job.config.platform, codePointsOf(text))
  }

  #warn(family: string, message: string, { text, owner }: TextRun): void {
    if (!text.trim() || this.#warned.has(family)) return
    this.#warned.add(family)
    const { name = 'A text', componentId } = owner ?? {}
    this.#job.diagnostics.report('unsupported_css', `${name} is drawn in another font. ${message}`, { componentId })
  }

  /** Each font is a family of its own, whose weight is bold only if the engine is not to thicken it. */
  #nameOf(face: Face, data: ArrayBuffer, { weight: wanted }: FontStyle, isVariable: boolean): string {
    const boldest = face.weights?.[1] ?? (isVariable ? wanted : 400)
    const weight = wanted >= BOLD && boldest < BOLD ? 400 : wanted
    const same = this.teams.find((font) => font.data === data && font.weight === weight)
    if (same) return same.name
    // The length keeps an engine from taking it for an earlier picture's font, whose measures it remembers.
    const name = `${TEAM_FONT}${this.teams.length}-${data.byteLength}`
    this.teams.push({ name, weight, style: face.italic ? 'italic' : 'normal', data })
    enforce(this.#job.config.limits, 'fontSlices', this.teams.length)
    return name
  }

  /** Loads those faces of a family that have any of the wanted characters, and crosses these off. */
  async #take(faces: Face[], run: TextRun, wanted: Set<number>): Promise<string[]> {
    const names: string[] = []
    for (const face of nearestFaces(faces, run.style)) {
      if (![...wanted].some((code) => inRanges(face, code))) continue
      const found = await this.#files.load(face, run.style, wanted).catch((error) => {
        if (!(error instanceof RangeError)) throw error
        this.#warn(face.family, faultOf(face), run)
      })
      if (!found) continue
      for (const code of found.characters) wanted.delete(code)
      names.push(this.#nameOf(face, found.data, run.style, found.isVariable))
    }
    return names
  }

  #takeOurs(family: string, { style }: TextRun, wanted: Set<number>): string {
    this.ours.push(ourNearest(family, style) as CoreFace)
    for (const code of wanted) if (code <= LAST_ASCII) wanted.delete(code)
    return family
  }

  /** The families that draw a run, in the order in which they are tried for each character. */
  async familiesFor(run: TextRun): Promise<string[]> {
    const wanted = this.#faces.length || /[^ -~]/.test(run.text) ? codePointsOf(run.text) : new Set([SPACE])
    const names: string[] = []
    let isFound = false
    for (const family of familiesIn(run.style.families)) {
      if (!wanted.size) break
      const faces = this.#faces.filter((face) => isSameFamily(face.family, family))
      const ours = ourFamilyFor(family)
      if (faces.length) names.push(...(await this.#take(faces, run, wanted)))
      else if (ours) names.push(this.#takeOurs(ours, run, wanted))
      else if (!isFound) this.#warn(family, adviceFor(family), run)
      isFound ||= Boolean(faces.length || ours)
    }
    if (wanted.size) names.push(this.#takeOurs(SANS, run, wanted))
    return [...new Set(names)]
  }

  /** An engine falls back on any font of the scene, so a team's may draw what none of ours can. Returns what is left. */
  async cover(characters: string[]): Promise<string[]> {
    if (!characters.length) return []
    const wanted = new Set(characters.map((character) => character.codePointAt(0) ?? 0))
    const style = { families: '', weight: 400, italic: false, stretch: 100, variations: {} }
    for (const family of new Set(this.#faces.map((face) => face.family))) {
      const faces = this.#faces.filter((face) => face.family === family)
      await this.#take(faces, { style, text: '', starts: [] }, wanted)
    }
    return [...wanted].map((code) => String.fromCodePoint(code))
  }
}

function tell({ starts, style }: TextRun, families: string[]): void {
  // A PDF would thicken a face that is bold already, if it were asked for more.
  const weight = style.weight > 700 ? (ourNearest(families[0] ?? '', style)?.weight ?? style.weight) : style.weight
  const font = {
    fontFamily: families.join(','),
    fontWeight: `${weight}`,
    fontStyle: style.italic ? 'italic' : 'normal',
  }
  for (const [{ props }, size] of starts) {
    // The axes are set in the font itself.
    const { fontStretch: _width, fontOpticalSizing: _size, fontVariationSettings: _axes, ...rest } = props.style ?? {}
    props.style = { ...rest, ...font }
    if (size) props.style.fontSize ??= `${size}px`
  }
}

/** Loads the fonts and emoji of a finished tree, and rewrites its families to the names of those fonts. */
export async function chooseFonts(job: PictureNeeds, tree: Tree): Promise<Glyphs> {
  const { platform, limits } = job.config
  const runs = textRuns(tree.root)
  const choice = new Choice(job, runs)
  for (const run of runs) tell(run, await choice.familiesFor(run))
  const needs = { text: tree.text, locale: job.regional.locale, faces: choice.ours }
  const { fonts, emoji, missing } = await loadGlyphs(platform, limits, needs)
  const inNoFont = await choice.cover(missing)
  return { fonts: [...fonts, ...choice.teams], emoji, missing: inNoFont }
}
