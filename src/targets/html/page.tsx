import type { ComponentChildren } from 'preact'
import { CORE_FACES, MONO, SERIF } from '../../assets/font-faces.ts'
import { type Platform, requireAsset } from '../../platform/platform.ts'
import { dataUri } from '../../shared/base64.ts'
import { clip } from '../../shared/diagnostics.ts'
import { AUTO_SCHEME } from '../../view/auto-theme.ts'
import { fontFaceCss } from '../../view/stylesheet.ts'
import { isRightToLeft } from '../../words/languages.ts'
import type { PageNeeds } from '../needs.ts'
import { titleOf } from '../text/index.ts'
import { groundOf } from './ground.ts'
import { loaderElement, stateElement } from './hydration.tsx'
import { stylesheet } from './json.ts'
import { legiblePageCss } from './legible.ts'
import { linkedMarkup, pageCss, toMarkup } from './markup.tsx'
import { NOSCRIPT_CSS, noscriptCopies } from './noscript.ts'
import { SCRIPTLESS_CSS, withoutScript } from './scriptless.ts'

/** Scripts that Inter lacks, from Armenian onwards, leaving out punctuation, symbols and emoji. */
const OTHER_SCRIPTS = /[\u0530-\u0E7F\u10A0-\u10FF\u1200-\u139F\u1C90-\u1CBF\u2D00-\u2DDF\u2E80-\uD7FF]/

/** The serif has no Latin cut, so a page carries it only if its CSS names it. */
export async function inlineFontCss(platform: Platform, css = ''): Promise<string> {
  const faces = CORE_FACES.filter(
    ({ latin, family }) => latin || family === MONO || (family === SERIF && css.includes(SERIF)),
  )
  const sources = await Promise.all(
    faces.map(
      async ({ file }) => [file, dataUri('font/woff2', await requireAsset(platform, `fonts/${file}`))] as const,
    ),
  )
  return fontFaceCss((file) => new Map(sources).get(file))
}

/** The page around surfaces that follow dark mode. A given background stays. */
function autoFrameCss({ theme: { tokens, darkTokens }, options }: PageNeeds): string {
  if (!darkTokens || options.background) return ''
  const ground = `light-dark(${tokens.background},${darkTokens.background})`
  return `html,.a2ui-page{${AUTO_SCHEME};background:${ground}}`
}

/** A page cannot know its card's height without a script, so it grows where a picture would shrink the card. */
const growing = ({ options: { height = 0 } }: PageNeeds): string => `height:auto;min-height:${height}px`

function frameCss(job: PageNeeds): string {
  const { width, height, fit, background, hydrate } = job.options
  const grows = `;${growing(job)}`
  // What is written out for want of a script must not be cropped away.
  const fitting = fit === 'contain' ? `${grows};justify-content:center` : hydrate ? ';overflow:hidden' : grows
  const overApp = background ? `;background:${groundOf(job)}!important` : ''
  return (
    `\nhtml{color-scheme:${job.theme.scheme};background:${groundOf(job)}}body{margin:0}` +
    `${pageCss(job)}.a2ui-page{max-width:${width}px;margin:0 auto${height ? fitting : ''}${overApp}}` +
    autoFrameCss(job) +
    legiblePageCss(job.theme, background) +
    (hydrate ? '' : SCRIPTLESS_CSS)
  )
}

/** A whole page. With `hydrate`, its `.a2ui-page` element in a viewport of the same width is what the picture shows. */
export async function drawPage(job: PageNeeds, head?: ComponentChildren): Promise<string> {
  const { options } = job
  const { cards } = options.hydrate ? job : await withoutScript(job)
  const copyOf = noscriptCopies(job)
  let body = ''
  let hasCopies = false
  for (const [index, card] of cards.entries()) {
    const idPrefix = `a2ui-${index}`
    const markup = await linkedMarkup(job, card, { target: 'html', idPrefix })
    body += markup
    if (!options.hydrate || card.prose) continue
    const copy = await copyOf(card, markup, idPrefix)
    body += stateElement(job, card, idPrefix) + copy
    hasCopies ||= copy !== ''
  }
  return pageAround(job, body, head, hasCopies)
}

/** `body` is the markup of the surfaces. */
export async function pageAround(
  job: PageNeeds,
  body: string,
  head?: ComponentChildren,
  hasCopies = false,
): Promise<string> {
  const { config, options } = job
  const rules = stylesheet(config) + frameCss(job)
  const css = (config.inlineFonts ? await inlineFontCss(config.platform, rules) : '') + rules
  const page = (
    <html lang={options.locale} dir={isRightToLeft(options.locale) ? 'rtl' : undefined}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{clip(titleOf(job), 120)}</title>
        <link rel="icon" href="data:," />
        {head}
        {config.assetsUrl && OTHER_SCRIPTS.test(body) && (
          <link rel="stylesheet" href={`${config.assetsUrl}/fonts/fallbacks.css`} />
        )}
        <style dangerouslySetInnerHTML={{ __html: css }} />
        {hasCopies && (
          <noscript>
            <style
              dangerouslySetInnerHTML={{ __html: `${NOSCRIPT_CSS}${SCRIPTLESS_CSS}.a2ui-page{${growing(job)}}` }}
            />
          </noscript>
        )}
        {options.hydrate && (await loaderElement(config))}
      </head>
      <body>
        <main class="a2ui-page" dangerouslySetInnerHTML={{ __html: body }} />
      </body>
    </html>
  )
  return `<!doctype html>${toMarkup(page)}`
}
