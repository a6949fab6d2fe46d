// Lets a person read a live chart's values. CSS shows the tooltip under the pointer, so that needs no script.
// To a keyboard and a screen reader the chart is one slider, which steps through its places.
import { type ComponentChildren, createContext, type VNode } from 'preact'
import { useContext, useEffect, useRef, useState } from 'preact/hooks'
import { Phrase } from '../../src/view/index.ts'
import { percent } from './axes.ts'
import { type Reading, type Readings, spokenReading } from './readings.ts'
import { fill } from './series.ts'

/** Which tooltip shows: the one under the pointer or the focus, the one that a key or a finger chose, or none. */
type Mode = 'free' | 'held' | 'closed'

/** The start and the end of a mark, as shares of the drawing. */
type Extent = [from: number, to: number]

/** A tooltip stands beside this. */
export interface Mark {
  x: Extent
  y: Extent
}

const ReadoutContext = createContext<{ readings: Readings; current: number; direction: 'ltr' | 'rtl' } | undefined>(
  undefined,
)

/** Undefined where a chart cannot be pointed at, as in a picture. */
export const useReadout = () => useContext(ReadoutContext)

const MAX_WORDS_LENGTH = 80
/** The room between a mark and its tooltip. */
const GAP = 10

interface ReadoutProps {
  readings: Readings
  name: string
  direction: 'ltr' | 'rtl'
  /** Without a script, no key could move the slider. */
  scripted: boolean
  children: ComponentChildren
}

export function Readout({ readings, name, direction, scripted, children }: ReadoutProps): VNode {
  const [state, setState] = useState<{ index: number; mode: Mode }>({ index: 0, mode: 'free' })
  const element = useRef<HTMLDivElement>(null)
  const last = readings.count - 1
  const within = (index: number): number => Math.max(0, Math.min(last, index))
  const current = within(state.index)
  const setMode = (mode: Mode): void => setState((now) => (now.mode === mode ? now : { ...now, mode }))
  const hold = ({ target }: Event): void => {
    const index = Number((target as Element).closest('[data-stop]')?.getAttribute('data-stop') ?? Number.NaN)
    if (Number.isNaN(index)) setMode('closed')
    else setState((now) => (now.index === index && now.mode === 'held' ? now : { index, mode: 'held' }))
  }

  // A tooltip under the pointer must close too, and then the focus is elsewhere.
  useEffect(() => {
    const page = element.current?.ownerDocument
    const close = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && element.current?.matches(':hover')) setMode('closed')
    }
    page?.addEventListener('keydown', close)
    return () => page?.removeEventListener('keydown', close)
  }, [])

  function onKeyDown(event: KeyboardEvent): void {
    const leap = Math.ceil(readings.count / 10)
    // Plots run from left to right in every language, and lying bars run down.
    const step = {
      ArrowRight: 1,
      ArrowDown: 1,
      ArrowLeft: -1,
      ArrowUp: -1,
      PageDown: leap,
      PageUp: -leap,
      End: last,
      Home: -last,
    }[event.key]
    if (event.altKey || event.ctrlKey || event.metaKey) return
    if (step !== undefined) setState(({ index }) => ({ index: within(within(index) + step), mode: 'held' }))
    // The next Escape is for whatever holds the chart, such as a dialog.
    else if (event.key === 'Escape' && state.mode !== 'closed') setMode('closed')
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  const slider = scripted && {
    role: 'slider' as const,
    tabIndex: 0,
    'aria-label': name,
    'aria-valuemin': 1,
    'aria-valuemax': readings.count,
    'aria-valuenow': current + 1,
    'aria-valuetext': spokenReading(readings.at(current)),
    onKeyDown,
    onClick: hold,
    onBlur: () => setMode('free'),
    // A finger's events would otherwise all go to the place where it came down.
    onPointerDown: ({ target, pointerId }: PointerEvent) => (target as Element).releasePointerCapture(pointerId),
    onPointerMove: (event: PointerEvent) => (event.pointerType === 'mouse' ? setMode('free') : hold(event)),
    onPointerCancel: () => setMode('closed'),
  }
  return (
    <div ref={element} class={`a2ui-readout a2ui-readout-${state.mode}`} {...slider}>
      <ReadoutContext.Provider value={{ readings, current, direction }}>{children}</ReadoutContext.Provider>
    </div>
  )
}

/**
 * Three tracks, with the tooltip in the middle one, on the side of the mark that has more room. The outer tracks give
 * way, so the tooltip stays inside the drawing at any width, with nothing measured.
 */
function tracks([from, to]: Extent, inset: number): string {
  const upTo = (share: number, start: number): string =>
    `minmax(0,calc(${percent(share)} + ${Math.round(start - share * inset + GAP)}px))`
  return from > 1 - to
    ? `minmax(0,1fr) max-content ${upTo(1 - from, 0)}`
    : `${upTo(to, inset)} max-content minmax(0,1fr)`
}

const words = (text: string): VNode => (
  <Phrase text={text.length > MAX_WORDS_LENGTH ? `${text.slice(0, MAX_WORDS_LENGTH).toWellFormed()}…` : text} />
)

function tooltip({ title, caption, rows }: Reading, direction: 'ltr' | 'rtl'): VNode {
  return (
    <div class="a2ui-tip" dir={direction}>
      <div class="a2ui-tip-title">{words(title)}</div>
      {caption && <div class="a2ui-tip-caption">{words(caption)}</div>}
      <div class="a2ui-tip-rows">
        {rows.map(({ name, value, paint }) => (
          <div class={paint || !rows[0]?.paint ? undefined : 'a2ui-tip-sum'}>
            {paint && <i style={fill(paint)} />}
            {name && <span>{words(name)}</span>}
            <bdi>{value}</bdi>
          </div>
        ))}
      </div>
    </div>
  )
}

interface StopProps {
  index: number
  mark: Mark
  /** How far left of the drawing the tooltip may reach, in pixels. */
  inset?: number
  class?: string
  /** What can be pointed at. */
  children: ComponentChildren
}

/** One place of a chart, with its tooltip. That is laid over the nearest positioned element. */
export function Stop({ index, mark, inset = 0, class: name, children }: StopProps): VNode {
  const readout = useReadout()
  if (!readout) return <div class={name}>{children}</div>
  const classes = [name, 'a2ui-stop', index === readout.current && 'a2ui-stop-current'].filter(Boolean).join(' ')
  return (
    <div class={classes} data-stop={index}>
      {children}
      <div
        class="a2ui-tip-frame"
        style={`left:${-inset}px;grid-template:${tracks(mark.y, 0)}/${tracks(mark.x, inset)}`}
      >
        {tooltip(readout.readings.at(index), readout.direction)}
      </div>
    </div>
  )
}

export const readoutCss = `
.a2ui-readout { border-radius: 4px; -webkit-tap-highlight-color: transparent }
.a2ui-readout.a2ui-readout:focus-visible { outline-offset: 4px }
.a2ui-stop { --a2ui-shown: none; --a2ui-lit: transparent }
.a2ui-readout-free .a2ui-stop:hover, .a2ui-readout-free:focus-visible:not(:has(.a2ui-stop:hover)) .a2ui-stop-current, .a2ui-readout-held .a2ui-stop-current { --a2ui-shown: grid; --a2ui-lit: color-mix(in srgb, var(--a2ui-text) 7%, transparent) }
.a2ui-tip-frame { position: absolute; top: 0; right: 0; bottom: 0; z-index: 2; display: var(--a2ui-shown); container-type: inline-size; direction: ltr; pointer-events: none }
.a2ui-tip { grid-area: 2 / 2; max-width: min(100cqw, 260px); padding: 7px 10px; border: 1px solid var(--a2ui-outline); border-radius: 8px; background-color: var(--a2ui-surface); box-shadow: 0 4px 14px #0003; color: var(--a2ui-text); text-align: start; overflow-wrap: anywhere }
.a2ui-tip-title { font-weight: 600 }
.a2ui-tip-caption { color: var(--a2ui-muted); font-size: 11px }
.a2ui-tip-rows { display: grid; grid-template-columns: minmax(0, auto); gap: 2px; margin-top: 4px }
.a2ui-tip-rows > div { display: flex; align-items: center; gap: 6px; white-space: nowrap }
.a2ui-tip-rows i { flex: none; width: 8px; height: 8px; border-radius: 2px }
.a2ui-tip-rows span { flex: 1 1 auto; min-width: 0; margin-inline-end: 8px; overflow: hidden; color: var(--a2ui-muted); text-overflow: ellipsis }
.a2ui-tip-rows bdi { font-weight: 600; font-variant-numeric: tabular-nums }
.a2ui-tip-sum { margin-top: 2px; padding-top: 4px; border-top: 1px solid var(--a2ui-border) }
`
