import { expect, test } from 'vitest'
import { createRenderer, readAction } from '../../src/entries/node.ts'
import { allExamples, button, codes, column, surface, text } from '../support/messages.ts'
import { expectSoundSlack, ofType, wordsIn } from '../support/slack-lint.ts'

const config = { signingKey: 'a key that only these tests use, of enough length' }
const renderer = createRenderer(config)
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const choice = (id, labels, more = {}) => ({
  id,
  component: 'ChoicePicker',
  label: 'Pick',
  value: { path: `/${id}` },
  options: labels.map((label, index) => ({ label, value: `v${index}` })),
  ...more,
})
const field = (id, label, more = {}) => ({ id, component: 'TextField', label, value: { path: `/${id}` }, ...more })

async function slack(items, data?) {
  const message = await renderer.slack(surface(column(...items), data))
  expectSoundSlack(message)
  return message
}

test.each(allExamples)('$name is within the limits', async ({ body }) => {
  expectSoundSlack(await renderer.slack(body))
})

test('Markdown becomes headers, emphasis, links and lists', async () => {
  const source =
    '# Plan\n\n**Bold** and [*docs*](https://example.com/a)\n\n3. one\n   - inner\n4. two\n\n> said\n\n```\ncode\n```'
  const { blocks, warnings } = await slack([text('t', source)])
  expect(warnings).toEqual([])
  expect(blocks[0]).toMatchObject({ type: 'header', text: { text: 'Plan' } })
  expect(ofType(blocks, 'text')).toContainEqual({ type: 'text', text: 'Bold', style: { bold: true } })
  expect(ofType(blocks, 'link')).toEqual([
    { type: 'link', text: 'docs', url: 'https://example.com/a', style: { italic: true } },
  ])
  expect(ofType(blocks, 'rich_text_list')).toMatchObject([
    { style: 'ordered', indent: 0, offset: 2 },
    { style: 'bullet', indent: 1 },
    { style: 'ordered', indent: 0, offset: 3 },
  ])
  expect(wordsIn(ofType(blocks, 'rich_text_quote'))).toBe('said')
  expect(wordsIn(ofType(blocks, 'rich_text_preformatted'))).toBe('code')
})

test("the agent's words mention nobody and stay words", async () => {
  const hostile = '<!channel> <@U123> @here #general & *loud* `x` :tada:'
  const message = await slack([
    text('t', '<!everyone>'),
    field('f', hostile),
    choice('c', [hostile]),
    button('b', '<!here>', 'go'),
  ])
  expect(message.text).toContain('&lt;!channel&gt;')
  expect(message.text).not.toMatch(/@here|#general|\*loud|`/)
  expect(wordsIn(message.blocks)).toContain('<!everyone>')
  expect(ofType(message.blocks, 'input')[0].label).toEqual({ type: 'plain_text', text: hostile, emoji: false })
  await slack([text('t', '&'.repeat(5000))])
})

test('inputs keep their values, and a button carries its token', async () => {
  const { blocks } = await slack(
    [
      field('name', 'Name'),
      choice('size', ['S', 'M']),
      { id: 'agree', component: 'CheckBox', label: 'Agree', value: { path: '/agree' } },
      { id: 'when', component: 'DateTimeInput', value: { path: '/when' }, enableDate: true, enableTime: true },
      button('go', 'Send', 'send', { variant: 'primary' }),
    ],
    { name: 'Ada', size: ['v1'], agree: true, when: '2027-03-04T09:30:00Z' },
  )
  const inputs = ofType(blocks, 'input')
  expect(inputs.map(({ element }) => element)).toMatchObject([
    { type: 'plain_text_input', initial_value: 'Ada' },
    { type: 'radio_buttons', initial_option: { value: 'v1' } },
    { type: 'checkboxes', initial_options: [{ value: 'true' }] },
    { type: 'datepicker', initial_date: '2027-03-04' },
    { type: 'timepicker', initial_time: '09:30' },
  ])
  expect(ofType(blocks, 'button')).toMatchObject([{ action_id: 'a2ui:0', style: 'primary', value: expect.any(String) }])
})

test('what is entered in the blocks comes back in the action', async () => {
  const context = { when: { path: '/when' }, size: { path: '/size' } }
  const { blocks } = await slack(
    [
      choice('size', ['S', 'M']),
      { id: 'when', component: 'DateTimeInput', value: { path: '/when' }, enableDate: true, enableTime: true },
      button('go', 'Send', 'send', { action: { event: { name: 'send', context } } }),
    ],
    { size: ['v1'], when: '2027-03-04T09:30:00Z' },
  )
  const inputs = ofType(blocks, 'input')
  const entries = [
    { selected_option: inputs[0].element.options[0] },
    { selected_date: '2027-03-05' },
    { selected_time: '10:15' },
  ]
  const values = Object.fromEntries(
    inputs.map(({ block_id, element }, index) => [block_id, { [element.action_id]: entries[index] }]),
  )
  const { action } = await readAction(
    { type: 'block_actions', actions: ofType(blocks, 'button'), state: { values } },
    config,
  )
  expect(action.context).toEqual({ size: ['v0'], when: expect.stringContaining('2027-03-05T10:15') })
})

test('a row of texts is a line, and an image among them is their thumbnail', async () => {
  const row = (id, ...cells) => [{ id, component: 'Row', children: cells.map((cell) => cell.id) }, ...cells]
  const cover = { id: 'cover', component: 'Image', url: 'https://example.com/a.png' }
  const { blocks } = await slack([row('r', text('a', 'Total'), text('b', '12')), row('s', cover, text('c', 'Song'))])
  expect(wordsIn(blocks[0])).toBe('Total  12')
  expect(blocks[1]).toMatchObject({ type: 'section', text: { text: 'Song' }, accessory: { image_url: cover.url } })
})

test('splitting and merging lose nothing', async () => {
  const long = `a${'😀'.repeat(3500)}`
  const { blocks, warnings } = await slack([
    text('long', long),
    ...times(80, (index) => text(`t${index}`, `Line ${index}.`)),
    ...times(30, (index) => button(`b${index}`, 'Go', 'go')),
    choice('c', times(250, String)),
  ])
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('may refuse')])
  expect(wordsIn(blocks)).toContain(long + times(80, (index) => `Line ${index}.`).join(''))
  expect(ofType(blocks, 'text').every((run) => run.text.isWellFormed())).toBe(true)
  expect(ofType(blocks, 'button')).toHaveLength(30)
  expect(ofType(blocks, 'static_select')[0].option_groups.flatMap(({ options }) => options)).toHaveLength(250)
})

test('each render has new block ids', async () => {
  const ids = async () =>
    ofType((await slack([field('a', 'A'), field('b', 'B')])).blocks, 'input').map((input) => input.block_id)
  expect(new Set([...(await ids()), ...(await ids())]).size).toBe(4)
})

test.each([
  [10, 'may refuse'],
  [25, 'left out'],
])('the values of %i large buttons count in the size', async (count, warning) => {
  const action = { event: { name: 'go', context: { noise: times(130, Math.sin) } } }
  const { blocks, warnings } = await slack([
    text('t', 'Pick'),
    ...times(count, (index) => button(`b${index}`, 'Go', 'go', { action })),
  ])
  const values = ofType(blocks, 'button').map(({ value }) => value)
  expect(values.length).toBeGreaterThanOrEqual(10)
  expect(values.join('').length).toBeLessThan(40_000)
  expect(wordsIn(blocks)).toContain('Pick')
  expect(warnings[0].message).toContain(warning)
})

const table = (rows) => `| A | B |\n|---|--:|\n${times(rows, (index) => `| r${index} | |`).join('\n')}`

test.each([
  ['a long label', [button('b', 'word '.repeat(30), 'go')], 'word…'],
  ['a long option', [choice('c', ['x'.repeat(200)])], 'x…'],
  ['a long value', [field('f', 'Notes', { value: 'x'.repeat(4000) })], 'Notes'],
  ['a long link', [text('t', `[here](https://example.com/${'x'.repeat(3000)})`)], 'here'],
  [
    'many images',
    times(60, (index) => ({
      id: `i${index}`,
      component: 'Image',
      url: 'https://example.com/a.png',
      description: 'Map',
    })),
    'Map',
  ],
  [
    'many inputs',
    [...times(60, (index) => field(`f${index}`, 'Name')), button('b', 'Send', 'go')],
    'too long for Slack.Send',
  ],
  ['a huge text', [text('t', 'word '.repeat(20_000))], 'word Part of this message is left out'],
])('%s is a warning', async (_, items, kept) => {
  const { blocks, warnings } = await slack(items)
  expect(codes(warnings)).toContain('chat_loss')
  expect(wordsIn(blocks)).toContain(kept)
})

test.each([
  ['a long table', [text('t', table(120))], 'r119 | '],
  ['many headings', times(70, (index) => text(`t${index}`, `# Part ${index}`)), 'Part 69'],
  [
    'many items with buttons',
    times(30, (index) => [text(`t${index}`, `Item ${index}`), button(`b${index}`, 'Go', 'go')]).flat(),
    'Item 29',
  ],
  ['an icon', [{ id: 'i', component: 'Icon', name: 'mail' }, text('t', 'Inbox')], 'Inbox'],
  ['a slider', [{ id: 's', component: 'Slider', min: 1, max: 9, value: { path: '/s' } }], 'from 1 to 9'],
  ['a video', [{ id: 'v', component: 'Video', url: 'https://example.com/a.mp4' }], 'Watch'],
])('%s changes only the layout, and is no warning', async (_, items, kept) => {
  const { blocks, warnings } = await slack(items)
  expect(warnings).toEqual([])
  expect(wordsIn(blocks)).toContain(kept)
})

test('a long table and a second one are data tables, which sort amounts by value', async () => {
  const prices = '| Item | Cost |\n|-|-|\n| **Desk** | $1,200.50 |\n| A4 | -3% |'
  const { blocks, warnings } = await slack([text('a', table(30)), text('b', table(1)), text('c', prices)])
  expect([blocks.map(({ type }) => type), warnings]).toEqual([['data_table', 'table', 'data_table'], []])
  expect(blocks[0].rows).toHaveLength(31)
  expect(blocks[2].rows.slice(1)).toMatchObject([
    [{ type: 'rich_text' }, { type: 'raw_number', value: 1200.5, text: '$1,200.50' }],
    [{ type: 'raw_text' }, { value: -3 }],
  ])
})

const offer = (id, body) => [
  { id, component: 'Card', child: `${id}-all` },
  { id: `${id}-all`, component: 'Column', children: [`${id}-title`, `${id}-body`, `${id}-go`] },
  text(`${id}-title`, `Plan ${id}`, { variant: 'h3' }),
  text(`${id}-body`, body),
  ...button(`${id}-go`, 'Choose', 'choose'),
]

test("a short inner card is Slack's card, unless its words could be read as markup", async () => {
  const { blocks } = await slack([offer('a', 'Ten seats'), offer('b', '<!here>'), offer('c', 'x'.repeat(201))])
  expect(ofType(blocks, 'card')).toMatchObject([
    { title: { text: 'Plan a' }, body: { text: 'Ten seats' }, actions: [{ action_id: 'a2ui:0' }] },
  ])
  expect(wordsIn(blocks)).toContain(`Plan b<!here>ChoosePlan c${'x'.repeat(201)}Choose`)
})

const chart = (id, more = {}) => ({
  id,
  component: 'Chart',
  title: 'Sales',
  labels: ['May', 'June'],
  series: [{ name: 'North', values: [3, 41] }],
  ...more,
})
async function charts(...items) {
  const message = await renderer.slack(surface(column(...items), {}, { catalogId: 'urn:a2ui-ssr:catalog:data:1' }))
  expectSoundSlack(message)
  return message
}

test('Slack draws two charts itself, with no picture', async () => {
  const { blocks, warnings } = await charts(chart('a', { yLabel: 'Units' }), chart('b', { type: 'donut' }), chart('c'))
  const data = [
    { label: 'May', value: 3 },
    { label: 'June', value: 41 },
  ]
  expect(ofType(blocks, 'data_visualization').map(({ title, chart }) => [title, chart])).toEqual([
    [
      'Sales',
      {
        type: 'bar',
        series: [{ name: 'North', data }],
        axis_config: { categories: ['May', 'June'], y_label: 'Units' },
      },
    ],
    ['Sales', { type: 'pie', segments: data }],
  ])
  expect(wordsIn(ofType(blocks, 'context'))).toBe('North')
  expect(warnings.map(({ componentId }) => componentId)).toEqual(['c'])
})

test.each([
  { series: [{ values: [null, 41] }] },
  { series: [{ values: [1, 2, 41] }] },
  { series: [{ values: [1, 41] }, { values: [1, 2] }], stacked: true },
  { series: [{ values: [0, 41] }], type: 'pie' },
  { type: 'scatter' },
  { labels: ['May', 'May'] },
  { labels: ['May', 'x'.repeat(21)] },
  { title: 'x'.repeat(51) },
])('a chart with %j is not for Slack to draw, and keeps its numbers', async (props) => {
  const { blocks } = await charts(chart('a', props))
  expect(ofType(blocks, 'data_visualization')).toEqual([])
  expect(wordsIn(blocks)).toContain('41')
})
