import { expect, test } from 'vitest'
import { dataCatalog } from '../../src/entries/catalog.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { cardProblems, MARKUP, partsOf, saying } from '../support/adaptive-cards.ts'
import { allExamples, button, column, surface, text } from '../support/messages.ts'

const renderer = createRenderer({ signingKey: 'a key for tests, which is long enough to be accepted' })
const convert = (...items) => renderer.teams(surface(column(...items), {}))
const ofType = (card, type) => partsOf(card).filter((part) => part.type === type)
const wordsOf = (card) =>
  partsOf(card)
    .map((part) => part.text ?? '')
    .join('')
const said = (warnings) => warnings.map(({ message }) => message).join('\n')

function expectAcceptable(card) {
  expect(cardProblems(card)).toEqual([])
  expect(Buffer.byteLength(JSON.stringify(card), 'utf16le')).toBeLessThanOrEqual(80_000)
  for (const { actions } of ofType(card, 'ActionSet')) expect(actions.length).toBeLessThanOrEqual(6)
}

test.each(allExamples)('$name is a valid card, whole and within the limits', async ({ body }) => {
  const { card, warnings } = await renderer.teams(body)
  expectAcceptable(card)
  expect(card.body).not.toEqual([])
  expect(said(warnings)).not.toContain('The card is over')
})

test('Markdown becomes styled runs, and a table a Table', async () => {
  const { card } = await convert(
    text('t', '# Title\n\n**Bold** [link](https://example.com/a)\n\n| A | B |\n|-|-:|\n| 1 | |'),
  )
  expectAcceptable(card)
  expect(card.body).toMatchObject([
    { type: 'TextBlock', text: 'Title', style: 'heading' },
    { inlines: [{ text: 'Bold', weight: 'Bolder' }, {}, { selectAction: { url: 'https://example.com/a' } }] },
    { type: 'Table', columns: [{}, { horizontalCellContentAlignment: 'right' }] },
  ])
})

test.each(MARKUP)('%s holds no mention, date or binding, and is in no TextBlock', async (words) => {
  const { card } = await convert(...saying(words), button('go', words, 'go'))
  expectAcceptable(card)
  expect(JSON.stringify(card)).not.toMatch(/<\/?at>|\{\{|\$\{/)
  expect(ofType(card, 'TextBlock')).toEqual([])
  expect(wordsOf(card)).toBe(words + words)
})

test('many buttons are split among sets, in order', async () => {
  const labels = Array.from({ length: 14 }, (_, index) => `Option ${index}`)
  const { card } = await convert(...labels.map((label, index) => button(`b${index}`, label, 'pick')))
  expectAcceptable(card)
  expect(ofType(card, 'Action.Submit').map(({ title }) => title)).toEqual(labels)
})

test('a table that is too large keeps every row, as lines, and its links', async () => {
  const rows = Array.from({ length: 300 }, (_, index) => `| Item ${index} | ${index * 7} |`)
  const { card, warnings } = await convert(
    text('t', ['| [Name](https://example.com/names) | Count |', '|-|-|', ...rows].join('\n')),
  )
  expectAcceptable(card)
  expect(wordsOf(card)).toContain('Item 299 | 2093')
  expect(wordsOf(card)).toContain('https://example.com/names')
  expect(warnings).toEqual([])
})

test("a webhook cannot submit, so its card's button opens the page", async () => {
  const options = { teamsWebhook: true, link: 'https://example.com/answer/{token}' }
  const { card, warnings } = await renderer.teams(surface(column(button('go', 'Approve', 'approve'))), options)
  expect(card.body[0].actions).toMatchObject([{ type: 'Action.OpenUrl', url: expect.stringMatching(/answer\/.{40}/) }])
  expect(warnings).toEqual([])
})

test('a bot takes a card that is cut for a webhook', async () => {
  const input = surface(column(text('t', `${'語 '.repeat(18_000)}End`)))
  const [bot, webhook] = [await renderer.teams(input), await renderer.teams(input, { teamsWebhook: true })]
  expect([wordsOf(bot.card).slice(-3), bot.warnings]).toEqual(['End', []])
  expect(Buffer.byteLength(JSON.stringify(webhook.card))).toBeLessThanOrEqual(27_000)
  expect(said(webhook.warnings)).toContain('28 KB')
})

test.each(['word ', '語', '😀', '{{'])('too much of %s is cut in the open, and the button stays', async (unit) => {
  const { card, warnings } = await convert(
    text('t', unit.repeat(42_000 / unit.length)),
    button('go', 'Approve', 'approve'),
  )
  expectAcceptable(card)
  expect(wordsOf(card)).toContain(unit.repeat(100))
  expect(wordsOf(card)).toContain('Some of this card is left out')
  expect(warnings).toContainEqual(
    expect.objectContaining({ componentId: 't', message: expect.stringContaining('left out') }),
  )
  expect(ofType(card, 'Action.Submit')).toHaveLength(1)
})

test('a slider is a number field, and an image that Teams cannot show is a warning', async () => {
  const { card, warnings } = await convert(
    { id: 'level', component: 'Slider', label: 'Level', min: 1, max: 9, value: { path: '/level' } },
    { id: 'logo', component: 'Image', url: 'https://example.com/logo.svg', description: 'Logo' },
  )
  expect(ofType(card, 'Input.Number')).toMatchObject([{ min: 1, max: 9 }])
  expect(warnings.map(({ componentId }) => componentId)).toEqual(['logo'])
})

test.each([
  ['Ada', 'FactSet'],
  ['[pay](https://example.com/pay)', 'Table'],
])('the fact %s is in a %s', async (value, type) => {
  const facts = { id: 'root', component: 'KeyValueList', items: [{ label: 'Owner', value }] }
  const { card } = await renderer.teams(surface([facts], {}, { catalogId: dataCatalog.id }))
  expectAcceptable(card)
  expect(card.body).toMatchObject([{ type }])
  expect(JSON.stringify(card)).toContain(value)
})
