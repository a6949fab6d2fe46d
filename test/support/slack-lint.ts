// Slack's documented limits, written apart from the code that keeps to them.
import { expect } from 'vitest'

const objectsIn = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : []

export const ofType = (blocks, type) => objectsIn(blocks).filter((part) => part.type === type)

export const wordsIn = (blocks) =>
  objectsIn(blocks)
    .map(({ text }) => (typeof text === 'string' ? text : ''))
    .join('')

/** For each type, the longest that each of its texts and lists may be. None may be empty. */
const LONGEST = {
  actions: { elements: 25 },
  area: { series: 12 },
  bar: { series: 12 },
  button: { text: 75, value: 2000, url: 3000, action_id: 255 },
  card: { title: 150, subtitle: 150, body: 200, actions: 3 },
  checkboxes: { options: 10, initial_options: 10 },
  context: { elements: 10 },
  data_table: { rows: 101, caption: Infinity },
  data_visualization: { title: 50 },
  datepicker: {},
  divider: {},
  header: { text: 150 },
  image: { alt_text: 2000, image_url: 3000 },
  input: { label: 2000, hint: 2000, block_id: 255 },
  line: { series: 12 },
  link: { url: 3000 },
  mrkdwn: { text: 3000 },
  multi_static_select: { options: 100, option_groups: 100 },
  pie: { segments: 12 },
  plain_text: { text: 3000 },
  plain_text_input: { initial_value: 3000, placeholder: 150 },
  radio_buttons: { options: 10 },
  raw_number: { text: Infinity },
  raw_text: { text: Infinity },
  rich_text: { elements: Infinity },
  rich_text_list: { elements: Infinity },
  rich_text_preformatted: { elements: Infinity },
  rich_text_quote: { elements: Infinity },
  rich_text_section: { elements: Infinity },
  section: { text: 3000, fields: 10 },
  static_select: { options: 100, option_groups: 100 },
  table: { rows: 100, column_settings: 20 },
  text: { text: 3000 },
  timepicker: {},
}

function expectLength(value, longest, name) {
  if (value === undefined) return
  const { length } = value.text ?? value
  expect(length >= 1 && length <= longest, `${name} has the length ${length}`).toBe(true)
}

function expectSoundChart({ segments = [], series = [], axis_config: axes }) {
  for (const { label, value } of segments) {
    expectLength(label, 20, "a segment's label")
    expect(value).toBeGreaterThan(0)
  }
  if (!axes) return
  expectLength(axes.categories, 20, 'categories')
  for (const title of [axes.x_label, axes.y_label]) expectLength(title, 50, "an axis' title")
  for (const names of [axes.categories, series.map(({ name }) => name)]) {
    expect([...new Set(names)]).toEqual(names)
    for (const name of names) expectLength(name, 20, 'a name in a chart')
  }
  for (const { data } of series) {
    expect(data.map(({ label }) => label)).toEqual(axes.categories)
    expect(data.every(({ value }) => Number.isFinite(value))).toBe(true)
  }
}

function expectSoundDataTable({ rows: [head, ...rows] }) {
  expectLength(head, 20, "a data table's head")
  expect(head.every(({ type }) => type === 'raw_text')).toBe(true)
  expect([...new Set(rows.map(({ length }) => length))]).toEqual([head.length])
}

export function expectSoundSlack({ text, blocks }) {
  expectLength(text, 4000, 'text')
  expect(text).not.toMatch(/[<>]|&(?!amp;|lt;|gt;)/)
  expectLength(blocks, 50, 'blocks')
  expect(wordsIn(blocks).length).toBeLessThanOrEqual(40_000)
  expect(ofType(blocks, 'table').length).toBeLessThanOrEqual(1)
  expect(wordsIn([ofType(blocks, 'table'), ofType(blocks, 'data_table')]).length).toBeLessThanOrEqual(10_000)
  expect(ofType(blocks, 'data_visualization').length).toBeLessThanOrEqual(2)
  for (const { chart } of ofType(blocks, 'data_visualization')) expectSoundChart(chart)
  for (const table of ofType(blocks, 'data_table')) expectSoundDataTable(table)
  // Only a card needs `mrkdwn`, and its words must hold no markup.
  expect(ofType(blocks, 'mrkdwn')).toEqual(ofType(ofType(blocks, 'card'), 'mrkdwn'))
  for (const words of ofType(blocks, 'mrkdwn'))
    expect(words).toMatchObject({ verbatim: true, text: expect.not.stringMatching(/[*_~`<>&]|:\w+:/) })
  const parts = objectsIn(blocks)
  for (const part of parts) {
    // This leaves out `markdown`, every kind of mention, and `alert`, which only a modal may hold.
    if (part.type) expect(Object.keys(LONGEST)).toContain(part.type)
    for (const [key, longest] of Object.entries(LONGEST[part.type] ?? {}))
      expectLength(part[key], longest, `${part.type}.${key}`)
    for (const option of part.options ?? []) {
      expectLength(option.text, 75, "an option's text")
      expectLength(option.value, 150, "an option's value")
    }
    if (part.image_url) expect(part.image_url).toMatch(/^https?:(?!\/\/(localhost|127\.))(?!.*\.(svg|webp|avif)$)/)
    if (part.initial_date) expect(part.initial_date).toMatch(/^\d{4}-\d\d-\d\d$/)
    if (part.initial_time) expect(part.initial_time).toMatch(/^\d\d:\d\d$/)
  }
  for (const key of ['block_id', 'action_id']) {
    const ids = parts.flatMap((part) => part[key] ?? [])
    expect([...new Set(ids)]).toEqual(ids)
  }
}
