import { Hono } from 'hono'
import { html } from 'hono/html'
import { FORMAT_TABLE } from '../../src/render/formats.ts'
import { mapValues } from '../../src/shared/json.ts'
import { fixedThemes } from '../../src/view/auto-theme.ts'
import { fontFaceCss } from '../../src/view/stylesheet.ts'
import { mayRender } from '../access.ts'
import { assetsUrl, type Env, runtimeUrl } from '../context.ts'
import { playgroundPolicy } from '../policy.ts'
import type { Boot } from './state.ts'

export const playgroundRoutes = new Hono<Env>()

// The page needs no key, and a host's name may be private. So the page asks for the hosts once it may render.
playgroundRoutes.get('/v1/image-hosts', mayRender, (c) =>
  c.json({ imageHosts: c.var.services.config.imageHosts ?? [] }, 200, { 'Cache-Control': 'no-store' }),
)

playgroundRoutes.get('/', (c) => {
  const { config, appConfig } = c.var.services
  const assets = assetsUrl(c)
  const boot: Boot = {
    base: c.var.base,
    assets,
    runtime: runtimeUrl(c),
    themes: Object.fromEntries(
      [...fixedThemes(config.themes)].map(([name, { scheme, tokens }]) => [
        name,
        { scheme, background: tokens.background },
      ]),
    ),
    needsKey: Boolean(appConfig.apiKey),
    files: mapValues(FORMAT_TABLE, ({ extensions, contentType }) => ({
      name: `card${extensions[0]}`,
      contentType,
    })) as Boot['files'],
    fontCss: fontFaceCss((file) => `"${assets}/fonts/${file}"`),
  }
  c.header('Content-Security-Policy', playgroundPolicy(c))
  return c.html(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>a2ui-ssr playground</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${assets}/playground.css">
<link rel="stylesheet" href="${assets}/fonts/fallbacks.css">
<script type="module" src="${assets}/playground.js"></script>
</head>
<body data-boot="${JSON.stringify(boot)}"><noscript>The playground needs JavaScript. The API does not: see openapi.json.</noscript></body>
</html>`)
})
