import type { ComponentChildren, VNode } from 'preact'
import { percent } from './axes.ts'
import type { Place } from './figure.tsx'
import { NARROW, whenItFits } from './labels.tsx'
import type { Plot } from './plot.tsx'
import { layOutValues, leaderOf, type Scene, type Valued, valueWidth } from './value-layout.ts'

/** The values of a plot. `sceneAt` gives its marks at a width, and `pin` marks a point that has no dot of its own. */
export function valueLabels(
  plot: Plot,
  name: string | undefined,
  sceneAt: (width: number) => Scene,
  pin?: (mark: Valued, across: number) => VNode,
): ComponentChildren {
  const at = (room: number): ComponentChildren =>
    layOutValues(sceneAt(room), plot.locale, name).map((label) => {
      const { mark, text, left, top, width, isLifted } = label
      const across = `left:${percent(mark.x / room)}`
      const leader = leaderOf(label)
      return [
        isLifted && (
          <span
            class="a2ui-leader"
            style={`${across};top:${Math.round(leader.top)}px;height:${Math.round(leader.height)}px`}
          />
        ),
        pin?.(mark, mark.x / room),
        <span
          class="a2ui-mark-label"
          style={`${across};margin-left:${Math.round(left - mark.x)}px;top:${Math.round(top) - 1}px;width:${width}px`}
        >
          {text}
        </span>,
      ]
    })
  return whenItFits(plot, plot.width, at(plot.width), () => at(NARROW))
}

/** A value inside its part of a stack, if that is `room` pixels wide or more. On a narrower page, CSS takes it away. */
export function partLabel(text: string | undefined, room: number, { resizes }: Place): VNode | null {
  if (!text) return null
  const width = valueWidth(text) + 2
  const guard = resizes ? `;max-width:calc((100% - ${width}px) * 999)` : ''
  return width + 2 <= room ? (
    <span class="a2ui-part-label" style={`width:${width}px${guard}`}>
      {text}
    </span>
  ) : null
}

// A part may have any colour. Half of white over it keeps its hue, and leaves dark text at 4.5:1 or more.
export const valueLabelsCss = `
.a2ui-mark-label { position: absolute; font-size: 11px; line-height: 14px; font-weight: 500; text-align: center; white-space: nowrap }
.a2ui-leader { position: absolute; width: 1px; background-color: var(--a2ui-faint) }
.a2ui-part-box { position: absolute; display: flex; align-items: center; justify-content: center }
.a2ui-part-label { flex: none; overflow: hidden; border-radius: 4px; background-color: rgba(255, 255, 255, .5); color: #111111; font-size: 10px; line-height: 13px; font-weight: 500; text-align: center; white-space: nowrap }
`
