import type { VNode } from 'preact'
import type { LiveComponent, ViewContext } from '../../../src/view/live.ts'
import { Glyph } from '../glyph.tsx'
import type { schema } from '../icon.tsx'
import { largestArcRadius, travelOf } from '../path-size.ts'

export type Name = string | { svgPath: string }

function pathProblem(path: string): string | undefined {
  if (path.length > 10_000) return 'Icon.name.svgPath is over 10,000 characters. Simplify it, or use an Image.'
  if (!/^\s*[Mm][\s\d,.eE+\-MmZzLlHhVvCcSsQqTtAa]*$/.test(path))
    return 'Icon.name.svgPath is not SVG path data. Give commands such as `M4 4h16v16z`.'
  if (largestArcRadius(path) > 1e6)
    return 'Icon.name.svgPath has an arc too large to draw. Draw on a square of 24 units.'
  // A picture pays for a path by its characters, so a few of them must not describe a vast shape.
  if (travelOf(path) > 500 + 10 * path.length)
    return 'Icon.name.svgPath reaches far outside the icon. Draw on a square of 24 units.'
  return undefined
}

/** Agents also bind emoji to icons. */
export const isEmoji = (name: string): boolean =>
  name.length <= 16 && /^(\p{Extended_Pictographic}|\p{Regional_Indicator}|[#*\d]\uFE0F?\u20E3)/u.test(name)

export function drawIcon(name: Name, { aria }: Pick<ViewContext, 'aria'>, modifiers = ''): VNode {
  const path = typeof name === 'object' && !pathProblem(name.svgPath) ? name.svgPath : undefined
  const named = typeof name === 'string' ? name : ''
  return (
    <span class={`a2ui-icon ${modifiers}`.trim()} {...aria} role={aria['aria-label'] ? 'img' : undefined}>
      {isEmoji(named) ? named : name !== '' && <Glyph name={named} path={path} />}
    </span>
  )
}

export const liveIcon: LiveComponent<typeof schema> = {
  name: 'Icon',
  layout: { kind: 'icon', width: 22 },
  view: ({ name }, context) => drawIcon(name, context),
  problem: ({ name }) => (typeof name === 'object' ? pathProblem(name.svgPath) : undefined),
  labelsItself: true,
}
