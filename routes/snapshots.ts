import { Hono } from 'hono'
import { newId } from '../snapshots/archive.ts'
import { type SnapshotOptions, type SnapshotRecord, snapshotOptions } from '../snapshots/record.ts'
import type { StoredSurface } from '../src/protocol/stored-state.ts'
import { FORMAT_TABLE } from '../src/render/formats.ts'
import { fromBase64 } from '../src/shared/base64.ts'
import { A2uiError } from '../src/shared/diagnostics.ts'
import { legiblePageCss } from '../src/targets/html/legible.ts'
import { mayManage } from './access.ts'
import { type AppContext, bodyOf, type Env, queryOf, saveCards, taskContext } from './context.ts'
import { SNAPSHOT_POLICY } from './policy.ts'
import { clientGone } from './tasks.ts'

/** The files of a stored snapshot, by extension. */
const CONTENT_TYPES = {
  png: FORMAT_TABLE.png.contentType,
  'preview.png': FORMAT_TABLE.png.contentType,
  html: FORMAT_TABLE.html.contentType,
  txt: FORMAT_TABLE.text.contentType,
  json: FORMAT_TABLE.json.contentType,
}

async function create(c: AppContext, options: SnapshotOptions, earlier?: StoredSurface[]): Promise<Response> {
  const { archive, tasks } = c.var.services
  const id = newId()
  const url = `${c.var.base}/v1/snapshots/${id}`
  const {
    record,
    warnings,
    keptCards = [],
  } = await tasks.snapshot(taskContext(c), {
    id,
    url,
    now: archive.now(),
    input: await bodyOf(c),
    options,
    earlier,
  })
  // Nobody would learn its id, so it could never be read or deleted.
  if (c.req.raw.signal.aborted) throw clientGone()
  await saveCards(c, keptCards)
  await archive.save(record)
  await archive.sweepIfDue()
  const { width, height, alt, expiresAt } = record
  const urls = { png: `${url}.png`, html: `${url}.html`, text: `${url}.txt`, json: `${url}.json` }
  return c.json(
    { id, urls, width, height, alt, expiresAt: expiresAt && new Date(expiresAt).toISOString(), warnings },
    201,
    { Location: urls.html },
  )
}

/** An earlier release may have stored a page whose text is lost on its `background`. */
function legiblePage(c: AppContext, { options, outputs: { html } }: SnapshotRecord): string {
  const theme = c.var.services.config.themes.get(options.theme)
  const css = theme ? legiblePageCss(theme, options.background) : ''
  return html.includes(css) ? html : html.replace('</head>', `<style>${css}</style></head>`)
}

function send(c: AppContext, record: SnapshotRecord, extension: keyof typeof CONTENT_TYPES): Response {
  const { id, outputs } = record
  const output = extension === 'html' ? legiblePage(c, record) : outputs[extension]
  if (output === undefined)
    throw new A2uiError(404, 'not_found', 'This snapshot was stored with no preview. Ask for its .png.')
  const headers = {
    ETag: `"${id}.${extension}${output === outputs[extension] ? '' : '.legible'}"`,
    // A cache may keep a file, but must ask before each use, since the snapshot can be deleted at any time.
    'Cache-Control': extension === 'json' ? 'private, no-store' : 'public, no-cache',
    'X-Robots-Tag': 'noindex',
  }
  if (extension === 'html') c.header('Content-Security-Policy', SNAPSHOT_POLICY)
  if (c.req.header('if-none-match')?.includes(headers.ETag)) return c.body(null, 304, headers)
  return c.body(extension.endsWith('png') ? fromBase64(output) : output, 200, {
    ...headers,
    'Content-Type': CONTENT_TYPES[extension],
  })
}

export const snapshotRoutes = new Hono<Env>()
  .post('/v1/snapshots', mayManage, (c) => create(c, queryOf(c, snapshotOptions)))
  .post('/v1/snapshots/:id/messages', mayManage, async (c) => {
    const given = Object.entries(queryOf(c, snapshotOptions)).filter(([name]) => c.req.query(name) !== undefined)
    const { options, surfaces } = await c.var.services.archive.open(c.req.param('id'))
    return create(c, { ...options, until: undefined, ...Object.fromEntries(given) }, surfaces)
  })
  .get(
    '/v1/snapshots/:file',
    (c, next) => (c.req.param('file').endsWith('.json') ? mayManage(c, next) : next()),
    async (c) => {
      const [, id, extension] = /^(.*?)\.(png|preview\.png|html|txt|json)$/.exec(c.req.param('file')) ?? []
      if (!id)
        throw new A2uiError(404, 'not_found', "End the snapshot's id in .png, .preview.png, .html, .txt or .json.")
      return send(c, await c.var.services.archive.open(id), extension as keyof typeof CONTENT_TYPES)
    },
  )
  .delete('/v1/snapshots/:id', mayManage, async (c) => {
    await c.var.services.archive.delete(c.req.param('id'))
    return c.body(null, 204)
  })
