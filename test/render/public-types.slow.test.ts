import { spawnSync } from 'node:child_process'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT, scratch } from '../support/processes.ts'

const server = (entry) => `
import type {
  AppConfig, Attachment, Diagnostic, Email, Format, Input, JsonResult, Limits, RenderedSurface, Renderer,
  RendererConfig, RenderOptions, RequestLog, Results, SnapshotStore, ThemeFont, ThemeOptions, Tokens, Validation,
} from '${entry}'
import { A2uiError } from '${entry}'

export const config: RendererConfig = { apiKey: 'k' } as AppConfig
export const draw = (renderer: Renderer, format: Format, input: Input, options: RenderOptions): Promise<Results[Format]> =>
  renderer[format](input, options)

export async function use(renderer: Renderer) {
  const email: Email = await renderer.email('')
  const attachments: Attachment[] = email.attachments
  const json: JsonResult = await renderer.json('')
  const surfaces: RenderedSurface[] = json.surfaces
  const { png, width, warnings }: { png: Uint8Array; width: number; warnings: Diagnostic[] } = await renderer.png('')
  // @ts-expect-error a page has no picture
  const none = (await renderer.html('')).png
  // @ts-expect-error there is no such format
  const format: Format = 'gif'
}

// An app may have codes of its own.
const own: Diagnostic = { code: 'over_quota', message: '' }
export const result: Results['html'] = { html: '', warnings: [own] }
export class OverQuota extends A2uiError {
  constructor() {
    super(403, own.code, '', { diagnostics: [own] })
  }
}
export const isOwn = (error: unknown): error is A2uiError => error instanceof A2uiError && error.code === 'over_quota'
`

const FILES = {
  'node.ts': server('a2ui-ssr'),
  'worker.ts': `${server('a2ui-ssr/worker')}\nexport type { WorkerEnv } from 'a2ui-ssr/worker'`,
  'client.ts': `
import type { HydrateOptions, StateViews } from 'a2ui-ssr/client'
const views: StateViews = { loading: ({ id }) => id }
export const options: HydrateOptions = { views }
// @ts-expect-error there is no such state
export const wrong: StateViews = { lodaing: () => null }
`,
  'inside.ts': `
import { A2uiError, type Report } from './node_modules/a2ui-ssr/dist/types/src/shared/diagnostics.js'
declare const report: Report
report('cycle', '')
// @ts-expect-error our own codes must be listed
report('over_quota', '')
// @ts-expect-error our own codes must be listed
new A2uiError(403, 'over_quota', '')
`,
  'package.json': '{ "type": "module" }',
  'tsconfig.json': JSON.stringify({
    compilerOptions: { strict: true, module: 'NodeNext', noEmit: true, skipLibCheck: true, types: [] },
  }),
}

test('a program can name the types of each entry, from the built declarations', () => {
  const cwd = scratch()
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync(ROOT, join(cwd, 'node_modules/a2ui-ssr'), 'junction')
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(cwd, name), content)
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  expect(spawnSync(process.execPath, [tsc], { cwd, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 })
})
