import { type Context, Hono } from 'hono'
import { A2uiError } from '../src/shared/diagnostics.ts'
import { actionRoutes } from './actions.ts'
import { answerPageRoutes } from './answer-page.ts'
import { assetRoutes } from './assets.ts'
import { catalogRoutes } from './catalogs.ts'
import { type AppServices, baseUrl, type Env } from './context.ts'
import { diffRoutes } from './diff.ts'
import { playgroundRoutes } from './playground/index.ts'
import { BASE_POLICY } from './policy.ts'
import { renderRoutes } from './render.ts'
import { logRequest } from './request-log.ts'
import { slackRoutes } from './slack.ts'
import { snapshotRoutes } from './snapshots.ts'
import { streamRoutes } from './stream.ts'
import { SERVER_FAILED } from './tasks.ts'
import { teamsRoutes } from './teams.ts'

function answerError(error: Error, c: Context<Env>): Response {
  if (!(error instanceof A2uiError)) console.error(error)
  const { status, code, message, diagnostics } = error instanceof A2uiError ? error : SERVER_FAILED
  c.set('errorCode', code)
  if (status === 401) c.header('WWW-Authenticate', 'Bearer')
  if (status === 503) c.header('Retry-After', '1')
  return c.json({ error: { code, message }, diagnostics }, status)
}

/** `servicesOf` is called for each request, since a Worker learns its bindings only then. */
export function buildApp(servicesOf: (c: Context) => AppServices): Hono {
  const app = new Hono<Env>()
  // The middleware covers only our own paths, because the app may be mounted at the root of another.
  for (const path of ['/', '/healthz', '/openapi.json', '/assets/*', '/v1/*']) {
    app.use(path, async (c, next) => {
      const startedAt = performance.now()
      const services = servicesOf(c)
      c.set('services', services)
      c.set('timings', {})
      c.set('base', baseUrl(c, services.appConfig))
      c.header('X-Content-Type-Options', 'nosniff')
      c.header('Content-Security-Policy', BASE_POLICY)
      c.header('Referrer-Policy', 'no-referrer')
      await next()
      logRequest(c, startedAt)
    })
  }
  app.get('/healthz', (c) => c.json({ status: 'ok' }))
  app.get('/openapi.json', async (c) => c.json(await (await import('./openapi.ts')).openApi(c.var.base)))
  for (const routes of [
    renderRoutes,
    streamRoutes,
    actionRoutes,
    answerPageRoutes,
    slackRoutes,
    teamsRoutes,
    diffRoutes,
    snapshotRoutes,
    catalogRoutes,
    assetRoutes,
    playgroundRoutes,
  ])
    app.route('/', routes)
  app.onError(answerError)
  app.notFound((c) =>
    answerError(
      new A2uiError(
        404,
        'not_found',
        `There is nothing for ${c.req.method} at this path. /openapi.json lists the routes.`,
      ),
      c,
    ),
  )
  return app as unknown as Hono
}
