// What the charts share.
import type { ComponentChildren, VNode } from 'preact'
import { safeColor, Table } from '../../src/view/index.ts'
import { intl } from '../basic/intl.ts'

/** The themes' chart colours follow Okabe and Ito's set, which stays distinct with any common colour blindness. */
export const PALETTE_SIZE = 8

export const colorAt = (index: number, given?: string): string =>
  safeColor(given) ?? `var(--a2ui-chart-${(index % PALETTE_SIZE) + 1})`

export const formatValue = (value: number | null | undefined, locale: string): string =>
  typeof value === 'number'
    ? intl(Intl.NumberFormat, locale, {
        ...(Math.abs(value) < 1 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 3 }),
        notation: Math.abs(value) < 1e15 ? 'standard' : 'scientific',
      }).format(value)
    : '–'

export const clampHeight = (height: number | undefined, fallback: number): number =>
  Math.round(Math.min(800, Math.max(80, height ?? fallback)))

export const swatch = (color: string): VNode => <span class="a2ui-swatch" style={`background-color:${color}`} />

export const noData = (): VNode => <div class="a2ui-chart-empty">No data</div>

/** To a screen reader a chart is its data, and its drawing is hidden. */
export function Accessible({
  rows,
  withData,
  children,
}: {
  rows: () => string[][]
  withData: boolean
  children: ComponentChildren
}): VNode {
  const [head = [], ...body] = withData ? rows() : []
  return (
    <>
      <div aria-hidden="true">{children}</div>
      {withData && (
        <div class="a2ui-spoken">
          <Table head={head} rows={body} />
        </div>
      )}
    </>
  )
}

export const chartCss = `
.a2ui-chart { position: relative; width: 100%; min-width: 0; font-size: 12px; line-height: 16px }
.a2ui-row > .a2ui-chart, .a2ui-row.a2ui-row > :has(.a2ui-chart) { flex: 1 1 0; min-width: min(100%, 240px); max-width: none }
.a2ui-chart-empty { padding: 28px 0; border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-placeholder); color: var(--a2ui-muted); text-align: center }
.a2ui-chart-note { color: var(--a2ui-muted); overflow-wrap: anywhere }
.a2ui-swatch { flex: none; width: 10px; height: 10px; margin-top: 3px; border-radius: 3px }
.a2ui-spoken { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
`
