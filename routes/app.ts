import { type Context, Hono } from 'hono'
import { matchedRoutes } from 'hono/route'
import { actionRoutes } from './actions.ts'
import { answerPageRoutes } from './answer-page.ts'
import { assetRoutes } from './assets.ts'
import { catalogRoutes } from './catalogs.ts'
import { type AppServices, baseUrl, type Env } from './context.ts'
import { diffRoutes } from './diff.ts'
import { answerError, answerNoRoute } from './errors.ts'
import { playgroundRoutes } from './playground/index.ts'
import { BASE_POLICY } from './policy.ts'
import { renderRoutes } from './render.ts'
import { logRequest } from './request-log.ts'
import { slackRoutes } from './slack.ts'
import { snapshotRoutes } from './snapshots.ts'
import { streamRoutes } from './stream.ts'
import { teamsRoutes } from './teams.ts'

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
      // A host that mounts the app does not use its `notFound`, so a path that no handler follows is refused here.
      if (c.req.routeIndex === matchedRoutes(c).length - 1) c.res = await answerNoRoute(c)
      else await next()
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
  app.notFound((c) => {
    c.set('services', servicesOf(c))
    return answerNoRoute(c)
  })
  return app as unknown as Hono
}
