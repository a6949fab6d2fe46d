import * as z from 'zod'
import type { SurfaceState } from '../../protocol/stored-state.ts'
import type { Diagnostic } from '../../shared/diagnostics.ts'
import { diagnosticsSchema } from '../../shared/diagnostics-schema.ts'
import { listsHost } from '../../shared/host-lists.ts'
import { compact } from '../../surface/surface.ts'
import type { TurnPart } from '../../transcript/parts.ts'
import type { Card } from '../../view/card.ts'
import { appCss, browserCss, fontFaceCss } from '../../view/stylesheet.ts'
import { liveWords } from '../../words/index.ts'
import type { JsonNeeds } from '../needs.ts'
import { PAGE_PADDING, surfaceMarkup } from './markup.tsx'

export interface RenderedSurface extends SurfaceState {
  /** Null for a 1.0 surface whose components each name their own. */
  catalogId: string | null
  html: string
  dataModel: unknown
}

export interface RenderedTurn {
  role: 'user' | 'assistant'
  /** The assistant's prose, in Markdown, without its A2UI. Or the user's words as typed, and a line for each action. */
  text: string
  /**
   * Those that the turn created or changed, as they stood at its end. `current` is false if a later turn changed or deleted
   * one, and `answered` is true if the user sent one of its actions. Either makes it read-only.
   */
  surfaces: (RenderedSurface & { current: boolean; answered: boolean })[]
  /** All that the turn holds, in the order that it was written. */
  parts: TurnPart[]
}

export interface JsonResult {
  surfaces: RenderedSurface[]
  /** With the option `transcript`. */
  turns?: RenderedTurn[]
  /** The same for every render, so a host page needs it once. */
  css: string
  warnings: Diagnostic[]
}

const surfaceSchema = (): z.ZodObject =>
  z.object({
    surfaceId: z.string(),
    version: z.string(),
    catalogId: z.string().nullable(),
    html: z.string(),
    dataModel: z.unknown(),
    messages: z.array(z.looseObject({})).describe('The shortest batch that rebuilds the surface'),
    settings: z.looseObject({}).describe('What `hydrate` needs. Pass it on unchanged'),
  })

function turnPartSchema(): z.ZodType<TurnPart> {
  const optional = z.string().optional()
  return z.discriminatedUnion('type', [
    z.object({ type: z.literal('text'), text: z.string() }),
    z.object({ type: z.literal('surface'), surfaceId: z.string().describe("One of the turn's `surfaces`") }),
    z.object({ type: z.literal('action'), text: z.string(), name: z.string(), label: optional, surfaceId: optional }),
    z.object({ type: z.literal('file'), name: z.string(), mediaType: optional, url: optional }),
    z.object({ type: z.literal('source'), title: z.string(), url: optional }),
    z.object({
      type: z.literal('error'),
      text: z.string(),
      cause: z.enum(['stream', 'denied', 'failed']),
      message: optional,
      toolName: optional,
    }),
  ])
}

/** The shape of `JsonResult`, for /openapi.json. */
export const jsonResultSchema = (): z.ZodType =>
  z.object({
    surfaces: z.array(surfaceSchema()),
    turns: z
      .array(
        z.object({
          role: z.enum(['user', 'assistant']),
          text: z
            .string()
            .describe("The assistant's Markdown without its A2UI, or the user's words and actions as plain text"),
          surfaces: z.array(
            surfaceSchema().extend({
              current: z.boolean().describe('No later turn changed or deleted it'),
              answered: z.boolean().describe('The user sent one of its actions, so it is read-only'),
            }),
          ),
          parts: z.array(turnPartSchema()).describe('All that the turn holds, in the order that it was written'),
        }),
      )
      .optional()
      .describe('With the option `transcript`'),
    css: z.string().describe('The same for every render, so a page needs it once'),
    warnings: diagnosticsSchema(),
  })

const sheets = new WeakMap<object, string>()

export function stylesheet({ styleRules, themes, assetsUrl, catalogs }: JsonNeeds['config']): string {
  const css = sheets.get(styleRules) ?? browserCss(styleRules, [...themes.values()]) + appCss(catalogs)
  sheets.set(styleRules, css)
  return assetsUrl ? fontFaceCss((file) => `"${assetsUrl}/fonts/${file}"`) + css : css
}

function hostsNamedIn(messages: object[], hosts: string[] = []): string[] | undefined {
  const origins = hosts.length ? new Set(JSON.stringify(messages).match(/https?:\/\/[^\s/"\\)>]+/gi)) : []
  const urls = [...origins].flatMap((origin) => (URL.canParse(origin) ? new URL(origin) : []))
  const named = hosts.filter((entry) => urls.some((url) => listsHost(entry, url)))
  return named.length ? named : undefined
}

export function stateOf(job: JsonNeeds, { surface, concealed, icons, readOnly }: Card, idPrefix: string): SurfaceState {
  const { width, locale, timeZone, open, context } = job.options
  const concealedPaths = [...surface.secrets.removed].filter((entry) => entry.startsWith('/'))
  const messages = compact(surface)
  return {
    surfaceId: surface.id,
    version: surface.version,
    messages,
    settings: {
      idPrefix,
      width: width - 2 * PAGE_PADDING,
      locale,
      timeZone,
      words: liveWords(locale, job.config.messages),
      open,
      context,
      concealed,
      concealedPaths: concealedPaths.length ? concealedPaths : undefined,
      actions: job.config.actions,
      standIns: job.options.unknown === 'guess' ? (job.config.standIns ?? {}) : undefined,
      strict: job.strict,
      readOnly: readOnly || undefined,
      icons: icons?.size ? Object.fromEntries(icons) : undefined,
      imageHosts: hostsNamedIn(messages, job.config.imageHosts),
      assetsUrl: job.config.assetsUrl || undefined,
    },
  }
}

/** Random, since a host may put two renders of the very same input in one page. */
export const newIdPrefix = (): string => `a2ui-${crypto.randomUUID().slice(-12)}`

export function renderSurface(job: JsonNeeds, card: Card, idPrefix = newIdPrefix()): RenderedSurface {
  const { surfaceId, version, ...state } = stateOf(job, card, idPrefix)
  const { catalogId = null, data } = card.surface
  const pageDark = job.options.theme ? undefined : job.config.themes.get('dark')?.tokens
  const html = surfaceMarkup(job, card, { target: 'html', idPrefix, pageDark })
  return { surfaceId, version, catalogId, html, dataModel: data.get('/'), ...state }
}

export function drawJson(job: JsonNeeds): JsonResult {
  const common = { css: stylesheet(job.config), warnings: job.diagnostics.list }
  if (!job.turns) return { surfaces: job.cards.map((card) => renderSurface(job, card)), ...common }
  const turns = job.turns.map(({ role, text, cards, parts }) => ({
    role,
    text,
    surfaces: cards.map((card) => ({
      ...renderSurface(job, card),
      current: !card.superseded,
      answered: Boolean(card.answered),
    })),
    parts,
  }))
  const cards = turns.flatMap(({ surfaces }) => surfaces)
  const standing = new Map(
    cards.flatMap(({ current, answered: _, ...card }) => (current ? [[card.surfaceId, card]] : [])),
  )
  return { surfaces: [...job.surfaces.keys()].flatMap((id) => standing.get(id) ?? []), turns, ...common }
}
