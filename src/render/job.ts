import { SET_A_KEY } from '../actions/keys.ts'
import { TOKEN } from '../actions/placeholders.ts'
import type { SealLog } from '../actions/seal.ts'
import { checkIcons } from '../assets/named-icons.ts'
import { type Input, read } from '../input/processor.ts'
import type { Reading } from '../input/reading.ts'
import { withV0_8Advice } from '../input/v0-8-advice.ts'
import type { StoredSurface } from '../protocol/stored-state.ts'
import type { ResolvedConfig } from '../settings/config.ts'
import { batchOf, type Rendering } from '../settings/needs.ts'
import { invalidOption, type Options, parseOptions, type RenderOptions, renderOptions } from '../settings/options.ts'
import { A2uiError, Diagnostics, hint, quote } from '../shared/diagnostics.ts'
import { Budget } from '../shared/limits.ts'
import { stopwatch, type Timings } from '../shared/timing.ts'
import { applyMessages, checkReferences, restore } from '../surface/apply.ts'
import { checkAttribution } from '../surface/attribution.ts'
import { checkComposition } from '../surface/composition.ts'
import type { Node } from '../surface/node.ts'
import { resolve } from '../surface/resolve.ts'
import { conceal, concealedKeys } from '../surface/secrets/conceal.ts'
import { awaitsComponents, withoutUnshownData } from '../surface/secrets/withhold.ts'
import { reportStandIns } from '../surface/stand-in-warnings.ts'
import type { Surface, Surfaces } from '../surface/surface.ts'
import type { DrawnTurn, ImageMemory, PictureNeeds } from '../targets/needs.ts'
import { type Redact, redactorOf } from '../transcript/secrets.ts'
import type { Card } from '../view/card.ts'
import { sayIn } from '../words/index.ts'
import { hintPaths } from './path-hints.ts'
import { resolveTranscript } from './transcript.ts'

/** One request's work, from its input up to its cards. A writer is given it, and names the part that it needs. */
export interface Job extends Rendering, ImageMemory {
  config: ResolvedConfig
  options: Options
  /** All of them, drawn or not. */
  surfaces: Surfaces
  /** With the option `transcript`. */
  turns?: DrawnTurn[]
  messageCount: number
  sealed: SealLog
  /** Stored surfaces that the input continues. */
  earlier?: StoredSurface[]
  refit?: PictureNeeds['refit']
  onScene?: PictureNeeds['onScene']
}

export function createJob(config: ResolvedConfig, given: RenderOptions = {}, timings?: Timings): Job {
  const lap = stopwatch(timings)
  const options = parseOptions(renderOptions, given)
  const theme = config.themes.get(options.theme ?? 'light')
  if (!theme)
    throw invalidOption(
      'theme',
      `The option \`theme\` cannot be ${quote(options.theme)}. ${hint(options.theme, [...config.themes.keys()])}`,
    )
  if (config.keepCard) options.link ??= config.answers.link
  if (options.link?.match(TOKEN) && !config.tokens.keys.length)
    throw invalidOption('link', `The option \`link\` has {token}, and there is no key to seal one with. ${SET_A_KEY}`)
  return {
    config,
    options,
    regional: { locale: options.locale, timeZone: options.timeZone, say: sayIn(options.locale, config.messages) },
    theme,
    strict: config.strict || options.strict,
    diagnostics: new Diagnostics(config.limits.diagnostics),
    budget: new Budget(config.limits),
    surfaces: new Map(),
    cards: [],
    sealed: { cards: new Map(), tokens: new Map() },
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

  function cardOf(whole: Surface, { superseded = false, answered = false } = {}): Card | undefined {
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
    const card = { surface, root, concealed: concealedKeys(surface, root), readOnly, superseded, answered }
    checkIcons(card, report)
    return card
  }

  function resolveSurfaces(): Redact {
    applyMessages(surfaces, reading.messages, batch, options.until)
    job.lap('apply')
    // The search for secrets has a budget of its own, or each field would count twice against the limits.
    const searching = { ...batch, budget: new Budget(config.limits) }
    const secrets = [...surfaces.values()].flatMap((surface) => {
      const values = new Set<unknown>()
      conceal(surface, searching, regional, values)
      const card = cardOf(surface)
      if (card) job.cards.push(card)
      return [...values]
    })
    return redactorOf(secrets, searching.budget)
  }

  const redact = options.transcript ? resolveTranscript(job, reading, batch, cardOf) : resolveSurfaces()
  // This warning quotes the stream, which was read before any secret was known.
  for (const warning of diagnostics.list) if (warning.code === 'stream_error') warning.message = redact(warning.message)
  const drawn = job.cards.some(({ prose }) => !prose || options.surface === undefined)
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
  const { diagnostics, cards, options, surfaces } = job
  if (job.strict) diagnostics.refuseAny()
  if (!cards.length) {
    const cut = diagnostics.list.find(({ code }) => code === 'truncated_input')
    throw new A2uiError(cut ? 400 : 422, cut?.code ?? 'nothing_to_draw', cut?.message ?? whyNothing(job), {
      diagnostics: diagnostics.list,
    })
  }
  hintPaths(cards, diagnostics.report)
  for (const { surface, root, superseded } of cards) {
    if (options.unknown === 'guess') reportStandIns(surface, root, diagnostics)
    if (superseded || !isBlank(root, options.open)) continue
    const message =
      'The surface shows nothing. Send the data that its bindings and templates name, or `open` its Modal.'
    diagnostics.report('empty_surface', message, { surfaceId: surface.id })
  }
  const known = [...surfaces.values(), ...cards.map(({ surface }) => surface)]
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
