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
  button: { text: 75, value: 2000, url: 3000, action_id: 255 },
  checkboxes: { options: 10, initial_options: 10 },
  context: { elements: 10 },
  datepicker: {},
  divider: {},
  header: { text: 150 },
  image: { alt_text: 2000, image_url: 3000 },
  input: { label: 2000, hint: 2000, block_id: 255 },
  link: { url: 3000 },
  multi_static_select: { options: 100, option_groups: 100 },
  plain_text: { text: 3000 },
  plain_text_input: { initial_value: 3000, placeholder: 150 },
  radio_buttons: { options: 10 },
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

export function expectSoundSlack({ text, blocks }) {
  expectLength(text, 4000, 'text')
  expect(text).not.toMatch(/[<>]|&(?!amp;|lt;|gt;)/)
  expectLength(blocks, 50, 'blocks')
  expect(wordsIn(blocks).length).toBeLessThanOrEqual(40_000)
  expect(ofType(blocks, 'table').length).toBeLessThanOrEqual(1)
  const parts = objectsIn(blocks)
  for (const part of parts) {
    // This leaves out `mrkdwn`, `markdown` and every kind of mention.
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
