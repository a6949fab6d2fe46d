// A writer's arguments name only what it may touch. The renderer's job has all of it, and no stage knows that type.
import type { Diagnostics, Report } from '../shared/diagnostics.ts'
import { Budget } from '../shared/limits.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import type { Regional } from '../surface/format-date.ts'
import { resolverParts } from '../surface/resolver-parts.ts'
import type { Card } from '../view/card.ts'
import type { Theme } from '../view/theme.ts'
import type { ResolvedConfig } from './config.ts'
import type { Options } from './options.ts'

/** What is known of a request once its input is resolved. */
export interface Rendering {
  cards: Card[]
  regional: Regional
  theme: Theme
  strict: boolean
  diagnostics: Diagnostics
  budget: Budget
  /** Ends a stage of `Server-Timing`. */
  lap(stage: string): void
}

/**
 * Some of a rendering, of its options and of the config.
 *
 * @example
 * type BannerNeeds = Needs<'cards' | 'theme', 'width', 'imageHosts'>
 */
export type Needs<
  Key extends keyof Rendering,
  Option extends keyof Options = never,
  Setting extends keyof ResolvedConfig = never,
> = Pick<Rendering, Key> & { options: Pick<Options, Option>; config: Pick<ResolvedConfig, Setting> }

/** The same work with other options, to draw its cards once more. Each drawing has the limits to itself. */
export const redrawnWith = <Work extends Needs<'budget', never, 'limits'>>(
  work: Work,
  options: Partial<Options>,
): Work => ({
  ...work,
  options: { ...work.options, ...options },
  budget: new Budget(work.config.limits),
})

export type BatchNeeds = Needs<'budget', 'unknown', 'catalogs' | 'actions' | 'standInRules'>

/** What applying and resolving messages needs. */
export const batchOf = ({ config, options, budget }: BatchNeeds, report: Report): BatchContext => ({
  catalogs: config.catalogs,
  parts: resolverParts,
  actions: config.actions,
  standIns: options.unknown === 'guess' ? config.standInRules : undefined,
  budget,
  report,
})
