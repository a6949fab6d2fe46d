import { SET_A_KEY } from '../actions/keys.ts'
import { TOKEN } from '../actions/placeholders.ts'
import type { Role } from '../input/conversation.ts'
import { type Input, read } from '../input/processor.ts'
import type { Reading } from '../input/reading.ts'
import { withV0_8Advice } from '../input/v0-8-advice.ts'
import type { StoredSurface } from '../protocol/stored-state.ts'
import type { Bytes } from '../shared/bytes.ts'
import { A2uiError, clip, Diagnostics, hint, quote, type Report } from '../shared/diagnostics.ts'
import { Budget } from '../shared/limits.ts'
import { stopwatch, type Timings } from '../shared/timing.ts'
import { applyMessages, checkReferences, restore } from '../surface/apply.ts'
import { checkAttribution } from '../surface/attribution.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import { checkComposition } from '../surface/composition.ts'
import type { Regional } from '../surface/format-date.ts'
import type { Node } from '../surface/node.ts'
import { resolve } from '../surface/resolve.ts'
import { conceal, concealedKeys } from '../surface/secrets/conceal.ts'
import { awaitsComponents, withoutUnshownData } from '../surface/secrets/withhold.ts'
import { reportStandIns } from '../surface/stand-in-warnings.ts'
import type { Surface, Surfaces } from '../surface/surface.ts'
import type { Scene } from '../targets/picture/engine.ts'
import { type Redact, redactorOf } from '../transcript/secrets.ts'
import type { ActionLink } from '../view/button-address.ts'
import type { Theme } from '../view/theme.ts'
import type { ResolvedConfig } from './config.ts'
import { checkIcons } from './icons.ts'
import { invalidOption, type Options, parseOptions, type RenderOptions, renderOptions } from './options.ts'
import { hintPaths } from './path-hints.ts'
import { type DrawnTurn, resolveTranscript } from './transcript.ts'

/** A surface with its resolved tree. */
export interface Drawing {
  surface: Surface
  root: Node
  concealed: string[]
  readOnly?: boolean
  /** It is for a page that runs no script. */
  scriptless?: boolean
  /** Where its action buttons lead, in the formats that link them. */
  link?: ActionLink
  /** In a transcript: a later turn changed or deleted it. */
  superseded?: boolean
  /** In a transcript: the user sent one of its actions. */
  answered?: boolean
  /** In a transcript: it is no surface of the agent's, but what someone said or sent, or a note. */
  prose?: Role | 'note'
  /** In a transcript: it is the first of a turn. */
  opensTurnOf?: Role
  /** The path of each Material symbol that it names, once they are loaded. */
  icons?: Map<string, string>
}

/** One request's work, from its input up to the resolved trees. Every target starts from here. */
export interface Job {
  config: ResolvedConfig
  options: Options
  regional: Regional
  theme: Theme
  strict: boolean
  diagnostics: Diagnostics
  budget: Budget
  /** All of them, drawn or not. */
  surfaces: Surfaces
  drawings: Drawing[]
  /** With the option `transcript`. */
  turns?: DrawnTurn[]
  messageCount: number
  /** Stored surfaces that the input continues. */
  earlier?: StoredSurface[]
  /** The data URI of each image that a picture has drawn, by its address. */
  images: Map<string, string>
  /** Each remote image's file, by its address, so that drawing again fetches nothing and shows the same. */
  downloads: Map<string, Promise<Bytes>>
  /** Sees a picture's scene before an engine does. It may throw, and then nothing is drawn. */
  onScene?(scene: Scene): void
  lap(stage: string): void
}

/** The job with other options, to draw the same surfaces once more. Each drawing has the limits to itself. */
export const redrawnWith = (job: Job, options: Partial<Options>): Job => ({
  ...job,
  options: { ...job.options, ...options },
  budget: new Budget(job.config.limits),
})

/** What applying and resolving messages needs of a job. */
export const batchOf = ({ config, options, budget }: Job, report: Report): BatchContext => ({
  catalogs: config.catalogs,
  actions: config.actions,
  standIns: options.unknown === 'guess' ? config.standInRules : undefined,
  budget,
  report,
})

export function createJob(config: ResolvedConfig, given: RenderOptions = {}, timings?: Timings): Job {
  const lap = stopwatch(timings)
  const options = parseOptions(renderOptions, given)
  const theme = config.themes.get(options.theme)
  if (!theme)
    throw invalidOption(
      'theme',
      `The option \`theme\` cannot be ${quote(options.theme)}. ${hint(options.theme, [...config.themes.keys()])}`,
    )
  if (options.link?.match(TOKEN) && !config.tokens.keys.length)
    throw invalidOption('link', `The option \`link\` has {token}, and there is no key to seal one with. ${SET_A_KEY}`)
  return {
    config,
    options,
    regional: { locale: options.locale, timeZone: options.timeZone },
    theme,
    strict: config.strict || options.strict,
    diagnostics: new Diagnostics(config.limits.diagnostics),
    budget: new Budget(config.limits),
    surfaces: new Map(),
    drawings: [],
    messageCount: 0,
    images: new Map(),
    downloads: new Map(),
    lap,
  }
}

function whyNothing({ surfaces, options, messageCount }: Job): string {
  const ids = [...surfaces.keys()]
  if (options.surface !== undefined && !surfaces.has(options.surface) && ids.length) {
    return `The option \`surface\` names ${quote(options.surface)}, which the input does not create. ${hint(options.surface, ids)}`
  }
  if ((options.until ?? messageCount) < messageCount)
    return `Nothing is drawn by the first ${options.until} of ${messageCount} messages. Raise \`until\`.`
  if (ids.length) return 'No surface has a component with the id `root`. Send one: drawing starts there.'
  return 'No surface is left to draw. Send createSurface and updateComponents (in v0.8, beginRendering), and do not delete the surface.'
}

export const readFor = ({ budget, diagnostics, options }: Job, input: Input): Reading =>
  read(input, budget, diagnostics, options.transcript)

/** Applies and resolves what was read. It only reports what is wrong; `resolveOrRefuse` also refuses. */
export function resolveReading(job: Job, reading: Reading, counted: 'nodes' | 'pictureNodes' = 'nodes'): void {
  const { config, options, diagnostics, surfaces, regional } = job
  const report = withV0_8Advice(reading.messages, diagnostics.report)
  const batch = batchOf(job, report)
  job.messageCount = reading.messages.length
  job.lap('read')
  for (const stored of job.earlier ?? []) restore(surfaces, stored, batch)

  const withholding = { ...batch, budget: new Budget(config.limits), report() {} }
  const isTruncated = diagnostics.list.some(({ code }) => code === 'truncated_input')

  function drawingOf(whole: Surface, { superseded = false, answered = false } = {}): Drawing | undefined {
    if ((options.surface ?? whole.id) !== whole.id) return undefined
    const latest = surfaces.get(whole.id) ?? whole
    const isLast = [...latest.components.values()].some(({ messageIndex }) => messageIndex === job.messageCount - 1)
    const isUnfinished = awaitsComponents(latest) || (isTruncated && isLast)
    const surface = isTruncated || isUnfinished ? withoutUnshownData(whole, isUnfinished, withholding, regional) : whole
    // Whole messages may be continued later, with all their data. Broken ones must be sent again.
    if (isTruncated && !superseded) surfaces.set(surface.id, surface)
    // What an earlier state lacks may come in a later turn.
    if (!superseded) checkReferences(surface, batch)
    checkAttribution(surface, batch)
    checkComposition(surface, batch)
    if (!surface.components.has('root')) {
      const message = `The surface ${quote(surface.id)} has no component with the id \`root\`. Send one: drawing starts there.`
      if (!superseded) report('missing_root', message, { surfaceId: surface.id })
      return undefined
    }
    const root = resolve(surface, batch, { regional, counted })
    const readOnly = options.readOnly || superseded || answered
    const drawing = { surface, root, concealed: concealedKeys(surface, root), readOnly, superseded, answered }
    checkIcons(drawing, report)
    return drawing
  }

  function resolveSurfaces(): Redact {
    applyMessages(surfaces, reading.messages, batch, options.until)
    job.lap('apply')
    // The search for secrets has a budget of its own, or each field would count twice against the limits.
    const searching = { ...batch, budget: new Budget(config.limits) }
    const secrets = [...surfaces.values()].flatMap((surface) => {
      const values = new Set<unknown>()
      conceal(surface, searching, regional, values)
      const drawing = drawingOf(surface)
      if (drawing) job.drawings.push(drawing)
      return [...values]
    })
    return redactorOf(secrets, searching.budget)
  }

  const redact = options.transcript ? resolveTranscript(job, reading, batch, drawingOf) : resolveSurfaces()
  // This warning quotes the stream, which was read before any secret was known.
  for (const warning of diagnostics.list) if (warning.code === 'stream_error') warning.message = redact(warning.message)
  const drawn = job.drawings.some(({ prose }) => !prose || options.surface === undefined)
  if (!drawn && !diagnostics.list.some(({ code }) => code === 'missing_root'))
    report('nothing_to_draw', whyNothing(job))
  job.lap('resolve')
}

function isBlank({ id, layout, children }: Node, open: string[]): boolean {
  const shown = layout.opens && !open.includes(id) ? children.slice(0, 1) : children
  return Boolean(layout.bare) && !layout.text && shown.every((child) => isBlank(child, open))
}

export function resolveOrRefuse(job: Job, reading: Reading, counted?: 'nodes' | 'pictureNodes'): Job {
  resolveReading(job, reading, counted)
  const { diagnostics, drawings, options, surfaces } = job
  if (job.strict) diagnostics.refuseAny()
  if (!drawings.length) {
    const cut = diagnostics.list.find(({ code }) => code === 'truncated_input')
    throw new A2uiError(cut ? 400 : 422, cut?.code ?? 'nothing_to_draw', cut?.message ?? whyNothing(job), {
      diagnostics: diagnostics.list,
    })
  }
  hintPaths(drawings, diagnostics.report)
  for (const { surface, root, superseded } of drawings) {
    if (options.unknown === 'guess') reportStandIns(surface, root, diagnostics)
    if (superseded || !isBlank(root, options.open)) continue
    const message =
      'The surface shows nothing. Send the data that its bindings and templates name, or `open` its Modal.'
    diagnostics.report('empty_surface', message, { surfaceId: surface.id })
  }
  const known = [...surfaces.values(), ...drawings.map(({ surface }) => surface)]
  for (const id of options.open) {
    if (known.some(({ components }) => components.has(id))) continue
    diagnostics.report(
      'unknown_id',
      `The option \`open\` names ${quote(id)}, but no component has that id. Name a Modal or a tab's child.`,
    )
  }
  return job
}

export const resolveInput = (job: Job, input: Input, counted?: 'nodes' | 'pictureNodes'): Job =>
  resolveOrRefuse(job, readFor(job, input), counted)

/** A view or a text form threw. That costs its own box, or the whole of a strict render. */
export function viewFailed(job: Job, surfaceId: string, node: Node, error: unknown): void {
  if (error instanceof A2uiError) throw error
  const message = `The view of ${node.type} failed: ${clip(String((error as Error)?.message ?? error), 200)}. Correct the view, or its props.`
  const at = { surfaceId, componentId: node.id }
  if (job.strict)
    throw new A2uiError(422, 'view_failed', message, {
      cause: error,
      diagnostics: [{ code: 'view_failed', message, ...at }],
    })
  job.diagnostics.report('view_failed', message, at)
}
