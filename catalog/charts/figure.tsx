// What surrounds every drawing: its title, its legend, and its data for those who cannot see it.
import type { ComponentChildren, VNode } from 'preact'
import { type Layout, Phrase, Raster, Table, type ViewContext } from '../../src/view/index.ts'
import type { Say } from '../../src/view/live.ts'
import type { Readings } from './readings.ts'
import { Readout, readoutCss } from './readout.tsx'
import { fill, nameAt, type Paint, paintAt, type Speech } from './series.ts'

export interface Place extends Pick<ViewContext, 'locale' | 'say' | 'width'> {
  /** It may be shown at another width, as a page may. */
  resizes?: boolean
}

export interface Figure {
  kind: `${'Bar' | 'Line' | 'Area' | 'Pie' | 'Donut' | 'Scatter'} chart`
  /** What the values are, such as their unit. */
  measure?: string
  title?: string
  description?: string
  /** The data as a table, with its head first. */
  rows(): string[][]
  /** What each of the drawing's stops says. */
  readings(): Readings
  /** Gives nothing when there is no data. */
  draw(place: Place): ComponentChildren
}

const LEAST_WIDTH = 240
/** Deep inside cards, a chart may have less than it asks for. Below this its drawing makes no sense. */
const NARROWEST_DRAWING = 160

export const chartLayout: Layout = { fills: true, minWidth: LEAST_WIDTH }

const MAX_SPOKEN_COLUMNS = 51
const MAX_ALT_LENGTH = 900
/** What heads the first column of a chart's data when the agent gave it no name. */
const UNNAMED_AXES = ['Label', 'Point', 'Name'] as const

export const swatch = (paint: Paint): VNode => <span class="a2ui-swatch" style={fill(paint)} />

export const legend = (series: { name?: string; color?: string }[], { say }: Speech): VNode | false =>
  (series.length > 1 || Boolean(series[0]?.name)) && (
    <div class="a2ui-legend">
      {series.map(({ color }, index) => (
        <span class="a2ui-legend-item">
          {swatch(paintAt(index, color))}
          <span class="a2ui-legend-name">
            <Phrase text={nameAt(series, index, say)} />
          </span>
        </span>
      ))}
    </div>
  )

/** As many whole rows as an alt text can hold, and a count of the rest. */
function altText({ kind, measure, rows }: Figure, say: Say): string {
  const [head = [], ...body] = rows()
  const [axis = '', ...series] = head
  const isNamed = axis && !UNNAMED_AXES.some((name) => axis === name || axis === say(name))
  const values = { chart: say(kind), series: series.join(', ') + (measure ? ` (${measure})` : ''), axis }
  let alt = say(`{chart} of {series}${isNamed ? ' by {axis}' : ''}.`, values)
  for (const [index, [label, ...cells]] of body.entries()) {
    const row = ` ${label}: ${cells.join(' / ')}.`
    if (alt.length + row.length > MAX_ALT_LENGTH)
      return `${alt} ${say('And {count} more.', { count: body.length - index })}`
    alt += row
  }
  return alt
}

const headOf = ({ title, description }: Figure): VNode | null =>
  title || description ? (
    <div class="a2ui-chart-head">
      {title ? (
        <div class="a2ui-chart-title">
          <Phrase text={title} />
        </div>
      ) : null}
      {description ? (
        <div class="a2ui-chart-description">
          <Phrase text={description} />
        </div>
      ) : null}
    </div>
  ) : null

type Context = Pick<ViewContext, 'locale' | 'say' | 'width' | 'direction' | 'paged'>
type Show = (drawing: ComponentChildren, chart: Figure, context: Context) => ComponentChildren

/** To a screen reader a chart is its data, and its drawing is hidden. */
const spoken: Show = (drawing, chart, { direction, paged, say }) => {
  const [head = [], ...rows] = chart.rows()
  const readings = chart.readings()
  const hidden = <div aria-hidden="true">{drawing}</div>
  return (
    <>
      {readings.count ? (
        <Readout readings={readings} name={chart.title || say(chart.kind)} direction={direction} scripted={!paged}>
          {hidden}
        </Readout>
      ) : (
        hidden
      )}
      <div class="a2ui-spoken">
        <Table head={head.slice(0, MAX_SPOKEN_COLUMNS)} rows={rows} unseen />
      </div>
    </>
  )
}

const attached: Show = (drawing, chart, { width, say }) => (
  <Raster alt={altText(chart, say)} width={width}>
    <div class="a2ui-chart">{drawing}</div>
  </Raster>
)

/** A chart component's form for each medium. */
export function figureForms<Props>(figureOf: (props: Props, speech: Speech) => Figure) {
  const form =
    (show: Show, { name, resizes }: { name?: string; resizes?: boolean }) =>
    (props: Props, context: Context): VNode => {
      const { locale, say, direction, paged } = context
      const chart = figureOf(props, context)
      const width = Math.max(NARROWEST_DRAWING, context.width)
      const drawing = chart.draw({ locale, say, width, resizes })
      return (
        <div class={name}>
          {headOf(chart)}
          {drawing ? (
            show(drawing, chart, { locale, say, width, direction, paged })
          ) : (
            <div class="a2ui-chart-empty">{say('No data')}</div>
          )}
        </div>
      )
    }
  return {
    view: form(spoken, { name: 'a2ui-chart', resizes: true }),
    picture: form((drawing) => drawing, { name: 'a2ui-chart' }),
    email: form(attached, {}),
  }
}

export const figureCss: string = `${readoutCss}.a2ui-chart { position: relative; width: 100%; min-width: 0; font-size: 12px; line-height: 16px }
.a2ui-row > .a2ui-chart, .a2ui-row.a2ui-row > :has(.a2ui-chart) { flex: 1 1 0; min-width: min(100%, 240px); max-width: none }
.a2ui-chart-head { margin-bottom: 14px }
.a2ui-chart-title { margin-bottom: 2px; font-size: 15px; line-height: 22px; font-weight: 600; overflow-wrap: anywhere }
.a2ui-chart-description { color: var(--a2ui-muted); font-size: 13px; line-height: 18px; overflow-wrap: anywhere }
.a2ui-chart-empty { padding: 28px 0; border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-placeholder); color: var(--a2ui-muted); text-align: center }
.a2ui-swatch { flex: none; width: 10px; height: 10px; margin-top: 3px; border-radius: 3px }
.a2ui-spoken { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.a2ui-legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 16px; margin-top: 12px }
.a2ui-legend-item { display: flex; gap: 6px; min-width: 0; max-width: 100% }
.a2ui-legend-name { min-width: 0 }
`
