import type { ComponentChildren, VNode } from 'preact'
import { percent } from './axes.ts'
import type { Place } from './figure.tsx'
import { type LabelLayout, layOutAt, layOutLabels } from './label-layout.ts'

/** The plot of a chart on a small phone. */
export const NARROW = 220
/** A number or a short word is misread when it is broken. */
const SHORT_WORD = /^[^\s\u2E80-\uD7FF]{1,12}$/
const STEP = 40
const BREAKPOINTS = Array.from({ length: 16 }, (_, index) => 240 + index * STEP)

/** A page may be narrower than it was rendered for. There, CSS swaps what `needs` more room for what is `narrow`. */
export function whenItFits(
  { resizes, width }: Omit<Place, 'locale'>,
  needs: number,
  wide: ComponentChildren,
  narrow?: () => ComponentChildren,
): ComponentChildren {
  const breakpoint = BREAKPOINTS.findLast((point) => point <= width && point < needs + STEP)
  if (!resizes || needs <= NARROW || !breakpoint) return wide
  return (
    <div class={`a2ui-fit a2ui-fit-${breakpoint}`}>
      <div class="a2ui-fit-wide">{wide}</div>
      {narrow && <div class="a2ui-fit-narrow">{narrow()}</div>}
    </div>
  )
}

function labelRow({ placed, ticks, turn }: LabelLayout): VNode {
  if (turn) {
    const { angle, length } = turn
    const height = Math.ceil(angle === 90 ? length : length * Math.SQRT1_2 + 8)
    return (
      <div class="a2ui-categories" style={`height:${height}px`}>
        {placed.map(({ text, left, width }) => (
          <span
            class="a2ui-turned"
            style={`left:${percent(left + width / 2)};width:${length}px;margin-left:${-length}px;transform:rotate(${-angle}deg)`}
          >
            {text}
          </span>
        ))}
      </div>
    )
  }
  return (
    <div class="a2ui-categories">
      {ticks?.map((at) => (
        <span class="a2ui-upright a2ui-upright-zero" style={`left:${percent(at)};top:-8px;height:6px`} />
      ))}
      {placed.map(({ text, left, width, align }, index) => {
        const previous = placed[index - 1]
        const gap = left - (previous ? previous.left + previous.width : 0)
        return (
          <span
            class={SHORT_WORD.test(text) ? 'a2ui-category a2ui-category-whole' : 'a2ui-category'}
            style={`margin-left:${percent(Number(gap.toFixed(5)) || 0)};width:${percent(width)}${align ? `;text-align:${align}` : ''}`}
          >
            {text}
          </span>
        )
      })}
    </div>
  )
}

/** The labels under a plot. `place` has the plot's own width. */
export function categoryLabels(labels: string[], count: number, turns: boolean, place: Place): ComponentChildren {
  if (!labels.length) return null
  const layout = layOutLabels(labels, count, place.width, turns)
  return whenItFits(place, layout.needs, labelRow(layout), () => labelRow(layOutLabels(labels, count, NARROW, turns)))
}

/** The labels under points that are not evenly spaced. */
export function positionedLabels(labels: string[], positions: number[], place: Place): ComponentChildren {
  const layout = layOutAt(labels, positions, place.width)
  return whenItFits(place, layout.needs, labelRow(layout), () => labelRow(layOutAt(labels, positions, NARROW)))
}

const swapAt = (width: number): string =>
  `@container (width < ${width}px) { .a2ui-fit-${width} > .a2ui-fit-wide { display: none } .a2ui-fit-${width} > .a2ui-fit-narrow { display: block } }`

export const labelsCss: string = `
.a2ui-categories { position: relative; display: flex; width: 100%; color: var(--a2ui-muted) }
.a2ui-category { flex: none; text-align: center; overflow-wrap: anywhere }
.a2ui-category-whole { overflow-wrap: normal }
.a2ui-turned { position: absolute; top: -7px; transform-origin: 100% 50%; text-align: right; white-space: nowrap }
.a2ui-fit { width: 100%; container-type: inline-size }
.a2ui-fit-narrow { display: none }
${BREAKPOINTS.map(swapAt).join('\n')}
`
