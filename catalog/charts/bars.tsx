import type { VNode } from 'preact'
import { percent, widest } from './axes.ts'
import type { Place } from './figure.tsx'
import { axisAcross, axisTitle, fittedTicksAcross } from './plot.tsx'
import { Stop } from './readout.tsx'
import { countOf, endsOf, fill, measureOf, paintAt, type SeriesData, type Span, spansOf, totalAt } from './series.ts'
import { fullTexts, partTexts } from './value-formats.ts'
import { partLabel } from './value-labels.tsx'

const LABEL_GAP = 10

/** A value's distance from the left, from 0 to 1, when the longest bars fill the track. */
function tightScale(ends: number[]): (value: number) => number {
  // Halved, so that the distance between the largest numbers is still a number.
  const low = Math.min(0, ...ends) / 2
  const high = Math.max(0, ...ends) / 2
  return (value) => (value / 2 - low) / (high - low) || 0
}

/** Bars that lie on their side: a row for each label, as tall as its text needs. */
export function bars(data: SeriesData, place: Place): VNode {
  const { series, labels } = data
  const stacked = Boolean(data.stacked) && series.length > 1
  const spans = spansOf(data)
  const ends = endsOf(spans)
  const indexes = Array.from({ length: countOf(data) }, (_, index) => index)
  const figures = stacked ? indexes.map((index) => totalAt(data, index)) : series.flatMap(({ values }) => values)
  const values = figures.filter((value) => value !== null)
  const texts = fullTexts(values, place.locale, measureOf(data))
  const parts = stacked ? partTexts(data, place.locale) : []
  const valueRoom = Math.ceil(widest(['–', ...texts])) + 6
  // A label that would take more than two lines beside its bar goes above it.
  const labelWidth = Math.ceil(Math.min(widest(labels), place.width * 0.36))
  const above = widest(labels) > 1.7 * labelWidth || widest(labels.flatMap((label) => label.split(/\s+/))) > labelWidth
  const indent = above || !labelWidth ? 0 : labelWidth + LABEL_GAP
  // A stack's parts have no written values, so they are read from an axis.
  const track = { ...place, width: Math.max(40, place.width - indent - valueRoom) }
  const axis = stacked ? axisAcross([0, ...ends], track) : undefined
  const across = axis ? (value: number): number => 1 - axis.place(value) : tightScale(ends)
  const hasNegative = ends.some((end) => end < 0)
  const inset = `margin-left:${stacked && above ? 12 : 0}px;margin-right:${valueRoom}px`
  const thickness = stacked || series.length === 1 ? 20 : 14

  const bar = (span: Span | null | undefined, at: number, text?: string): VNode | null => {
    if (!span || span[0] === span[1]) return null
    const [from, to] = [across(span[0]), across(span[1])]
    const shape = stacked ? 'a2ui-bar a2ui-part-box' : `a2ui-bar a2ui-bar-${span[1] < 0 ? 'negative' : 'positive'}`
    const paint = fill(paintAt(at, series[at]?.color))
    return (
      <span class={shape} style={`left:${percent(Math.min(from, to))};width:${percent(Math.abs(to - from))};${paint}`}>
        {partLabel(text, Math.abs(to - from) * (place.width - indent - valueRoom - 12), place)}
      </span>
    )
  }
  // A negative value is written across the zero line from its bar, where there is always room.
  const lane = (marks: (VNode | null)[], value: number | null | undefined): VNode => (
    <div class="a2ui-lane" style={`height:${thickness}px`}>
      {marks}
      {(!stacked || value !== null) && (
        <span
          class="a2ui-bar-value"
          style={`left:${percent(across(Math.max(0, value ?? 0)))};line-height:${thickness}px`}
        >
          {typeof value === 'number' ? texts[values.indexOf(value)] : '–'}
        </span>
      )}
    </div>
  )
  const rules = (axis?.ticks.map(({ value }) => value) ?? (hasNegative ? [0] : [])).map((value) => (
    <span class={value ? 'a2ui-upright' : 'a2ui-upright a2ui-upright-zero'} style={`left:${percent(across(value))}`} />
  ))
  return (
    <>
      {axisTitle(data.xLabel, 'top')}
      <div class="a2ui-bars" dir="ltr">
        {indexes.map((index) => (
          <Stop
            index={index}
            mark={{ x: [0.35, 0.35], y: [index / indexes.length, (index + 1) / indexes.length] }}
            class={above ? 'a2ui-bar-group' : 'a2ui-bar-row'}
          >
            {labelWidth > 0 && (
              <div class="a2ui-bar-label" style={above ? undefined : `width:${labelWidth}px`}>
                {labels[index]}
              </div>
            )}
            <div class="a2ui-lanes" style={inset}>
              {rules}
              {stacked
                ? lane(
                    spans.map((own, at) => bar(own[index], at, parts[at]?.[index])),
                    figures[index],
                  )
                : spans.map((own, at) => lane([bar(own[index], at)], own[index]?.[1]))}
            </div>
          </Stop>
        ))}
      </div>
      <div class="a2ui-bar-row" dir="ltr">
        {indent > 0 && <div class="a2ui-bar-label" style={`width:${labelWidth}px`} />}
        <div class="a2ui-bar-foot">
          {axis && <div style={`margin-top:4px;${inset}`}>{fittedTicksAcross(axis, track)}</div>}
          {axisTitle(data.yLabel, 'bottom')}
        </div>
      </div>
    </>
  )
}

export const barsCss: string = `
.a2ui-bars { position: relative }
.a2ui-bars > .a2ui-stop { border-radius: 4px; background-color: var(--a2ui-lit) }
.a2ui-bar-row { display: flex; gap: ${LABEL_GAP}px }
.a2ui-bar-group + .a2ui-bar-group { margin-top: 4px }
.a2ui-bar-label { color: var(--a2ui-muted); overflow-wrap: anywhere }
.a2ui-bar-row > .a2ui-bar-label { flex: none; max-width: 40%; align-self: center; padding: 2px 0; text-align: right }
.a2ui-lanes { position: relative; display: flex; flex-direction: column; justify-content: center; gap: 2px; padding: 5px 0 }
.a2ui-bar-row > .a2ui-lanes, .a2ui-bar-foot { flex: 1 1 0; min-width: 0 }
.a2ui-lane { position: relative }
.a2ui-bar { position: absolute; top: 0; min-width: 1px; height: 100% }
.a2ui-bar-positive { border-radius: 0 3px 3px 0 }
.a2ui-bar-negative { border-radius: 3px 0 0 3px }
.a2ui-bar-value { position: absolute; top: 0; margin-left: 6px; font-size: 11px; font-weight: 500; white-space: nowrap }
`
