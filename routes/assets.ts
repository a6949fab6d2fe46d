import { Hono } from 'hono'
import { etag } from 'hono/etag'
import { getMimeType } from 'hono/utils/mime'
import type { Env } from './context.ts'
import { answerNoRoute } from './errors.ts'

export const assetRoutes = new Hono<Env>().get('/assets/*', etag(), async (c) => {
  const path = c.req.path.slice(c.req.path.lastIndexOf('/assets/') + '/assets/'.length)
  const bytes = /^([\w-]+\/)?\w[\w.-]*$/.test(path) ? await c.var.services.config.platform.readAsset(path) : undefined
  if (!bytes) return answerNoRoute(c)
  return c.body(bytes, 200, {
    'Content-Type': getMimeType(path) ?? 'application/octet-stream',
    // Scripts must match the server's markup, so they are checked each time. Fonts need not be.
    'Cache-Control': path.endsWith('.woff2') ? 'public, max-age=2592000' : 'no-cache',
    // Host pages on other origins load these fonts and modules.
    'Access-Control-Allow-Origin': '*',
  })
})
