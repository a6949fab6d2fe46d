import { A2uiError, clip, Diagnostics, hint, quote } from './diagnostics.ts'
import { type Input, read } from './input/read.ts'
import { Budget } from './limits.ts'
import { invalidOption, type Options, parseOptions, type RenderOptions, renderOptions } from './options.ts'
import type { Setup } from './setup.ts'
import type { StoredSurface } from './state.ts'
import { applyMessages, checkReferences, restore } from './surface/apply.ts'
import { conceal } from './surface/conceal.ts'
import type { Regional } from './surface/format-date.ts'
import type { Node } from './surface/node.ts'
import { resolve } from './surface/resolve.ts'
import type { Rules } from './surface/rules.ts'
import type { Surface, Surfaces } from './surface/surface.ts'
import { stopwatch, type Timings } from './timing.ts'
import type { Theme } from './view/theme.ts'

/** A surface with its resolved tree. */
export interface Drawing {
  surface: Surface
  root: Node
  concealed: string[]
}

/** One request's work, from its input up to the resolved trees. Every target starts from here. */
export interface Job {
  setup: Setup
  options: Options
  regional: Regional
  theme: Theme
  strict: boolean
  diagnostics: Diagnostics
  budget: Budget
  /** All of them, drawn or not. */
  surfaces: Surfaces
  drawings: Drawing[]
  messageCount: number
  /** Stored surfaces that the input continues. */
  earlier?: StoredSurface[]
  /** The data URI of each image that a picture has drawn, by its address. */
  images: Map<string, string>
  lap(stage: string): void
}

export function createJob(setup: Setup, given: RenderOptions = {}, timings?: Timings): Job {
  const lap = stopwatch(timings)
  const options = parseOptions(renderOptions, given)
  const theme = setup.themes.get(options.theme)
  if (!theme)
    throw invalidOption(
      'theme',
      `The option \`theme\` cannot be ${quote(options.theme)}. ${hint(options.theme, [...setup.themes.keys()])}`,
    )
  return {
    setup,
    options,
    regional: { locale: options.locale, timeZone: options.timeZone },
    theme,
    strict: setup.strict || options.strict,
    diagnostics: new Diagnostics(setup.limits.diagnostics),
    budget: new Budget(setup.limits),
    surfaces: new Map(),
    drawings: [],
    messageCount: 0,
    images: new Map(),
    lap,
  }
}

function whyNothing({ surfaces, options, messageCount }: Job): string {
  const ids = [...surfaces.keys()]
  if (options.surface !== undefined && !surfaces.has(options.surface) && ids.length) {
    return `The option \`surface\` names ${quote(options.surface)}, which the input does not create. ${hint(
      options.surface,
      ids.map((id) => clip(id, 60)),
    )}`
  }
  if ((options.until ?? messageCount) < messageCount)
    return `Nothing is drawn by the first ${options.until} of ${messageCount} messages. Raise \`until\`.`
  if (ids.length) return 'No surface has a component with the id `root`. Send one: drawing starts there.'
  return 'No surface is left to draw. Send createSurface and updateComponents (in v0.8, beginRendering), and do not delete the surface.'
}

/** Reads, applies and resolves an input. It only reports what is wrong; `load` also refuses. */
export function examine(job: Job, input: Input, counted: 'nodes' | 'pictureNodes' = 'nodes'): void {
  const { setup, options, diagnostics, budget, surfaces, regional } = job
  const { report } = diagnostics
  const rules: Rules = { catalogs: setup.catalogs, actions: setup.actions, budget, report }
  const messages = read(input, budget, diagnostics)
  job.messageCount = messages.length
  job.lap('read')
  for (const stored of job.earlier ?? []) restore(surfaces, stored, rules)
  applyMessages(surfaces, messages, rules, { until: options.until })
  job.lap('apply')
  // Concealing a secret means resolving again, which is not the input's doing and so has its own budget.
  const again = { ...rules, budget: new Budget(setup.limits) }
  for (const surface of surfaces.values()) {
    if ((options.surface ?? surface.id) !== surface.id) continue
    checkReferences(surface, rules)
    if (!surface.components.has('root')) {
      report(
        'missing_root',
        `The surface ${quote(surface.id)} has no component with the id \`root\`. Send one: drawing starts there.`,
        { surfaceId: surface.id },
      )
      conceal(surface, undefined)
      continue
    }
    const root = resolve(surface, rules, { regional, counted })
    const concealed = conceal(surface, root)
    job.drawings.push({
      surface,
      root: concealed ? resolve(surface, again, { regional, counted }) : root,
      concealed: concealed ?? [],
    })
  }
  if (!job.drawings.length && !diagnostics.list.some(({ code }) => code === 'missing_root'))
    report('nothing_to_draw', whyNothing(job))
  job.lap('resolve')
}

function isBlank({ id, type, props, children }: Node, open: string[]): boolean {
  const shown = type === 'Modal' && !open.includes(id) ? children.slice(0, 1) : children
  return type === 'Text'
    ? !props.text
    : /^(Row|Column|List|Modal)$/.test(type) && shown.every((child) => isBlank(child, open))
}

export function load(job: Job, input: Input, counted?: 'nodes' | 'pictureNodes'): Job {
  examine(job, input, counted)
  const { diagnostics, drawings, options, surfaces } = job
  if (job.strict) diagnostics.refuseAny()
  if (!drawings.length) {
    const cut = diagnostics.list.find(({ code }) => code === 'truncated_input')
    throw new A2uiError(cut ? 400 : 422, cut?.code ?? 'nothing_to_draw', cut?.message ?? whyNothing(job), {
      diagnostics: diagnostics.list,
    })
  }
  for (const { surface, root } of drawings) {
    if (!isBlank(root, options.open)) continue
    const message =
      'The surface shows nothing. Send the data that its bindings and templates name, or `open` its Modal.'
    diagnostics.report('empty_surface', message, { surfaceId: surface.id })
  }
  for (const id of options.open) {
    if ([...surfaces.values()].some(({ components }) => components.has(id))) continue
    diagnostics.report(
      'unknown_id',
      `The option \`open\` names ${quote(id)}, but no component has that id. Name a Modal or a tab's child.`,
    )
  }
  return job
}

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
