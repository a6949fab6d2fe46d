// A line over dates runs from the earliest to the latest, and its slope is true only if it is spaced by time.
import { DAY, type Moment, momentsOf } from './dates.ts'
import { countOf, type SeriesData } from './series.ts'

const areEven = (steps: number[]): boolean =>
  new Set(steps.slice(1).map((step, at) => step - (steps[at] as number))).size <= 1

/** Months differ in length, and so do days when the clocks change, but a reader counts each as one step. */
function stepsEvenly(moments: Moment[]): boolean {
  const dates = moments.map(({ wall }) => new Date(wall))
  const isMonthly =
    new Set(dates.map((date) => `${date.getUTCDate()} ${+date % DAY}`)).size === 1 ||
    dates.every((date) => new Date(+date + DAY).getUTCDate() === 1)
  const months = dates.map((date) => date.getUTCFullYear() * 12 + date.getUTCMonth())
  const isDaily = new Set(dates.map((date) => +date % DAY)).size === 1
  return (
    areEven(moments.map(({ time }) => time)) ||
    (isDaily && areEven(dates.map(Number))) ||
    (isMonthly && new Set(months).size === months.length && areEven(months))
  )
}

/** Data over dates, sorted, and with `positions` if their steps are uneven. Values with no label stay last. Any other data is left as it is. */
export function inTimeOrder<Data extends SeriesData>(data: Data): Data & Pick<SeriesData, 'positions'> {
  const { labels, series } = data
  const moments = labels.length > 1 && momentsOf(labels)
  if (!moments) return data
  const sorted = moments.map((moment, index) => ({ ...moment, index })).sort((a, b) => a.time - b.time)
  const [start, end] = [sorted[0]?.time, sorted.at(-1)?.time] as [number, number]
  const count = countOf(data)
  const unlabelled = Array.from({ length: count - labels.length }, (_, at) => (labels.length + at + 0.5) / count)
  // The first and the last point stand where those of any other line do.
  const position = ({ time }: Moment): number => (0.5 + ((time - start) / (end - start)) * (labels.length - 1)) / count
  return {
    ...data,
    labels: sorted.map(({ index }) => labels[index]),
    series: series.map((one) => ({
      ...one,
      values: [...sorted.map(({ index }) => one.values[index] ?? null), ...one.values.slice(labels.length)],
    })),
    positions: stepsEvenly(sorted) ? undefined : [...sorted.map(position), ...unlabelled],
  }
}
