// The one table of formats. The renderer, the CLI, the thread pool, the routes and OpenAPI all read it.
import type * as z from 'zod'
import type { Bytes } from '../shared/bytes.ts'
import type { Diagnostic } from '../shared/diagnostics.ts'
import type { SlackMessage } from '../targets/chat/slack/index.ts'
import type { TeamsMessage } from '../targets/chat/teams/index.ts'
import type { Email } from '../targets/email/index.ts'
import { drawJson, type JsonResult, jsonResultSchema } from '../targets/html/json.ts'
import { drawPage } from '../targets/html/page.tsx'
import { pageOf } from '../targets/pdf/page.ts'
import { drawText } from '../targets/text/index.ts'
import type { Job } from './job.ts'

export interface FormatDefinition<Result> {
  /** The file names that mean this format. The CLI writes the first. */
  extensions: readonly [string, ...string[]]
  contentType: string
  /** The body is not text, so the CLI does not print it to a terminal. */
  binary?: boolean
  /** Drawing may lay out pictures, which is slow enough that `serve` hands it to a thread. */
  usesThread?: boolean
  /** The limit that the resolved components count against. The default is `nodes`. */
  nodeLimit?: 'nodes' | 'pictureNodes'
  /** The width of the surfaces, where it does not follow from the option `width`. */
  contentWidth?(options: Job['options']): number
  /** The Server-Timing stage that covers `draw`, unless `draw` times its own stages. */
  stage?: string
  /** For a JSON body: the name and the shape that /openapi.json gives it. */
  jsonShape?: { name: string; load(): Promise<z.ZodType> }
  /** The renderer adds `warnings` to what this returns. */
  draw(job: Job): Result | Promise<Result>
  /** The result as the content of a response or a file. */
  toBody(result: Result): string | Bytes
}

const defineFormat = <Result>(definition: FormatDefinition<Result>): FormatDefinition<Result> => definition

// Pictures and email are imported on first use, so a caller who wants only HTML never loads an engine.
export const FORMAT_TABLE = {
  /** Each surface's markup and state, for a page of your own. */
  json: defineFormat<JsonResult>({
    extensions: ['.json'],
    contentType: 'application/json',
    stage: 'view',
    jsonShape: { name: 'Rendered', load: async () => jsonResultSchema() },
    draw: drawJson,
    toBody: JSON.stringify,
  }),
  /** A whole page. */
  html: defineFormat<{ html: string }>({
    extensions: ['.html', '.htm'],
    contentType: 'text/html; charset=utf-8',
    stage: 'view',
    draw: async (job) => ({ html: await drawPage(job) }),
    toBody: ({ html }) => html,
  }),
  text: defineFormat<{ text: string }>({
    extensions: ['.txt'],
    contentType: 'text/plain; charset=utf-8',
    stage: 'view',
    draw: async (job) => ({ text: await drawText(job) }),
    toBody: ({ text }) => `${text}\n`,
  }),
  /** `width` and `height` are in CSS pixels. */
  svg: defineFormat<{ svg: string; width: number; height: number }>({
    extensions: ['.svg'],
    contentType: 'image/svg+xml',
    usesThread: true,
    nodeLimit: 'pictureNodes',
    draw: async (job) => (await import('../targets/picture/index.ts')).drawSvg(job),
    toBody: ({ svg }) => svg,
  }),
  /** `width` and `height` are the image's own pixels. */
  png: defineFormat<{ png: Bytes; width: number; height: number }>({
    extensions: ['.png'],
    contentType: 'image/png',
    binary: true,
    usesThread: true,
    nodeLimit: 'pictureNodes',
    draw: async (job) => (await import('../targets/picture/index.ts')).drawPng(job),
    toBody: ({ png }) => png,
  }),
  /** As `png`, but never transparent. */
  jpeg: defineFormat<{ jpeg: Bytes; width: number; height: number }>({
    extensions: ['.jpg', '.jpeg'],
    contentType: 'image/jpeg',
    binary: true,
    usesThread: true,
    nodeLimit: 'pictureNodes',
    draw: async (job) => (await import('../targets/picture/index.ts')).drawJpeg(job),
    toBody: ({ jpeg }) => jpeg,
  }),
  /** As `png`. It loses nothing unless it shows a photo. */
  webp: defineFormat<{ webp: Bytes; width: number; height: number }>({
    extensions: ['.webp'],
    contentType: 'image/webp',
    binary: true,
    usesThread: true,
    nodeLimit: 'pictureNodes',
    draw: async (job) => (await import('../targets/picture/index.ts')).drawWebp(job),
    toBody: ({ webp }) => webp,
  }),
  /** Pages of selectable text. */
  pdf: defineFormat<{ pdf: Bytes }>({
    extensions: ['.pdf'],
    contentType: 'application/pdf',
    binary: true,
    usesThread: true,
    contentWidth: ({ paper, orientation }) => pageOf(paper, orientation === 'landscape').contentWidth,
    draw: async (job) => (await import('../targets/pdf/index.ts')).drawPdf(job),
    toBody: ({ pdf }) => pdf,
  }),
  /** A message in nodemailer's shape. */
  email: defineFormat<Email>({
    extensions: ['.email.json'],
    contentType: 'application/json',
    usesThread: true,
    stage: 'email',
    jsonShape: { name: 'Email', load: async () => (await import('../targets/email/index.ts')).emailSchema() },
    draw: async (job) => (await import('../targets/email/index.ts')).drawEmail(job),
    toBody: JSON.stringify,
  }),
  /** A MIME message. */
  eml: defineFormat<{ eml: string }>({
    extensions: ['.eml'],
    contentType: 'message/rfc822',
    usesThread: true,
    stage: 'email',
    draw: async (job) => (await import('../targets/email/mime.ts')).drawEml(job),
    toBody: ({ eml }) => eml,
  }),
  /** A message in Slack's Block Kit. */
  slack: defineFormat<SlackMessage>({
    extensions: ['.slack.json'],
    contentType: 'application/json',
    usesThread: true,
    stage: 'chat',
    jsonShape: { name: 'Slack', load: async () => (await import('../targets/chat/slack/index.ts')).slackSchema() },
    draw: async (job) => (await import('../targets/chat/slack/index.ts')).drawSlack(job),
    toBody: JSON.stringify,
  }),
  /** An Adaptive Card for Microsoft Teams. */
  teams: defineFormat<TeamsMessage>({
    extensions: ['.teams.json'],
    contentType: 'application/json',
    usesThread: true,
    stage: 'chat',
    jsonShape: { name: 'Teams', load: async () => (await import('../targets/chat/teams/index.ts')).teamsSchema() },
    draw: async (job) => (await import('../targets/chat/teams/index.ts')).drawTeams(job),
    toBody: JSON.stringify,
  }),
}

export type Format = keyof typeof FORMAT_TABLE

/** What each format gives. */
export type Results = {
  [Name in keyof typeof FORMAT_TABLE]: Awaited<ReturnType<(typeof FORMAT_TABLE)[Name]['draw']>> & {
    warnings: Diagnostic[]
  }
}

export const FORMATS = Object.keys(FORMAT_TABLE) as [Format, ...Format[]]

/** A format's row, for code that learns the format only at run time. */
export const definitionOf = (format: Format): FormatDefinition<object> => FORMAT_TABLE[format]
