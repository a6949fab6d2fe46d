import type { ComponentChildren } from 'preact'
import { type Platform, requireAsset } from '../../../src/platform/platform.ts'
import { toMarkup } from '../../../src/targets/html/markup.tsx'
import { inlineFontCss } from '../../../src/targets/html/page.tsx'

const assetText = async (platform: Platform, path: string): Promise<string> =>
  new TextDecoder().decode(await requireAsset(platform, path))

/** A page that stands alone: its style, fonts and script are in it. */
export async function standalonePage(
  platform: Platform,
  name: 'report' | 'gallery',
  title: string,
  body: ComponentChildren,
): Promise<string> {
  const css = (await inlineFontCss(platform)) + (await assetText(platform, `${name}.css`))
  const script = await assetText(platform, `${name}.js`)
  return `<!doctype html>${toMarkup(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>
        {body}
        <script type="module" dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>,
  )}`
}
