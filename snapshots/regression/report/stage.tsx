// A case's pictures: side by side, under a slider, or as their difference alone.
import type { VNode } from 'preact'
import type { ReportCase } from './index.tsx'
import type { Zoom } from './zoom.ts'

export const MODES = ['Side by side', 'Slider', 'Difference'] as const

export type Mode = (typeof MODES)[number]

export interface StageProps {
  item: ReportCase
  mode: Mode
  outlined: boolean
  zoom: Zoom
  /** Where the slider stands, in percent. */
  split: number
  setSplit(split: number): void
}

type Side = keyof ReportCase['pictures']

/** More numbers than this would cover the picture. */
const MOST_BADGES = 12

function Outlines({ item: { causes, width: whole }, side }: { item: ReportCase; side: Side }): VNode {
  // In shares of the picture's width, so that outlines follow it when it shrinks or grows.
  const length = (pixels: number): string => `${(100 * pixels) / whole}cqw`
  const outlines = causes.flatMap(({ places }, index) =>
    places.map((boxes, place) => {
      const [left, top, width, height] = boxes[side === 'before' ? side : 'after']?.map(length) ?? []
      return (
        left && (
          <span class="outline" style={{ left, top, width, height }}>
            {causes.length <= MOST_BADGES && !place && <b>{index + 1}</b>}
          </span>
        )
      )
    }),
  )
  return <>{outlines}</>
}

function Pane({ item, side, outlined, zoom }: StageProps & { side: Side }): VNode {
  function zoomIn({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect()
    if (!zoom.factor) zoom.zoomAt([((clientX - left) * item.width) / width, ((clientY - top) * item.width) / width])
  }
  // A finger scrolls the pane without our help.
  function drag({ currentTarget, pointerType, buttons, movementX, movementY }: PointerEvent): void {
    if (pointerType === 'mouse' && buttons === 1)
      (currentTarget as Element).closest('.pane')?.scrollBy(-movementX, -movementY)
  }
  return (
    <div
      class={`pane pane-${side}`}
      tabIndex={zoom.factor ? 0 : undefined}
      onScroll={(event) => zoom.follow(event.currentTarget)}
    >
      {/* biome-ignore lint/a11y: the tools above the picture do the same by keyboard. */}
      <div class={`picture picture-${side}`} onClick={zoomIn} onPointerMove={drag}>
        <img src={item.pictures[side]} alt={`${item.name}, ${side}`} draggable={false} />
        {outlined && <Outlines {...{ item, side }} />}
      </div>
    </div>
  )
}

function Slider(props: StageProps): VNode {
  return (
    <figure>
      <figcaption>
        <span>before</span>
        <span>after</span>
      </figcaption>
      <div class="slider">
        <Pane {...props} side="after" />
        <Pane {...props} side="before" />
        <input
          type="range"
          aria-label="How much of before to show"
          value={props.split}
          onInput={(event) => props.setSplit(event.currentTarget.valueAsNumber)}
        />
      </div>
    </figure>
  )
}

export function Stage(props: StageProps): VNode {
  const { item, mode, split, zoom } = props
  const { before } = item.pictures
  const factor = zoom.factor || 1
  const style = {
    '--width': `${item.width * factor}px`,
    '--height': `${(item.changed?.height ?? 0) * factor}px`,
    '--split': `${split}%`,
  }
  const compared: Side[] = mode === 'Difference' ? ['difference'] : ['before', 'after', 'difference']
  return (
    <div class={zoom.factor ? 'stage zoomed' : 'stage'} style={style}>
      {before && mode === 'Slider' ? (
        <Slider {...props} />
      ) : (
        (before ? compared : (['after'] as const)).map((side) => (
          <figure>
            {before && <figcaption>{side}</figcaption>}
            <Pane {...props} side={side} />
          </figure>
        ))
      )}
    </div>
  )
}
