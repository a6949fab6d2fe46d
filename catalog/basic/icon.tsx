import type { VNode } from 'preact'
import * as z from 'zod'
import { defineComponent, dynamic, iconKey, Raster, useIcons, type ViewContext } from '../../src/view/index.ts'
import { useSay } from '../../src/view/live.ts'
import { glyphCss } from './glyph.tsx'
import { drawIcon, isEmoji, liveIcon, type Name } from './live/icon.tsx'

export const schema = z.object({ name: dynamic(z.union([z.string(), z.object({ svgPath: dynamic(z.string()) })])) })

/** Mail clients show no SVG, so a symbol goes as a picture. */
export function emailIcon(name: Name, context: Pick<ViewContext, 'aria'>, modifiers = ''): VNode {
  const icons = useIcons()
  const say = useSay()
  const icon = drawIcon(name, context, modifiers)
  const named = typeof name === 'string' ? name : ''
  if (name === '' || isEmoji(named)) return icon
  const words = named.replace(/([a-z])([A-Z])|_/g, '$1 $2').toLowerCase()
  return (
    <Raster alt={context.aria['aria-label'] ?? (icons.paths.get(iconKey(named)) ? words : say('icon'))} width={32}>
      {icon}
    </Raster>
  )
}

export const Icon = defineComponent({
  ...liveIcon,
  schema,
  text: () => '',
  email: ({ name }, context) => emailIcon(name, context),
  icon: ({ name }) => (typeof name === 'string' && !isEmoji(name) ? name : undefined),
  css: [
    glyphCss,
    `
.a2ui-icon { display: block; width: 22px; height: 22px; font-size: 17px; line-height: 22px; text-align: center }
.a2ui-row > .a2ui-icon { flex: none }
.a2ui-align-auto > .a2ui-icon { align-self: center }
.a2ui-column.a2ui-align-center > .a2ui-icon:first-child { width: 36px; height: 36px; font-size: 28px; line-height: 36px }
.a2ui-button .a2ui-icon { width: 20px; height: 20px; line-height: 20px }
`,
  ],
})
