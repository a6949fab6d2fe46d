import { describe, expect, test, vi } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { approval, assistant, remove, user } from '../support/conversations.ts'
import { codes, column, create, surface, text, update, write } from '../support/messages.ts'

const renderer = createRenderer()
const transcript = true
const turnsOf = async (input, options = {}) => (await renderer.json(input, { transcript, ...options })).turns
const textOf = async (input) => (await renderer.text(input, { transcript })).text
const outline = ({ parts }) => parts.map((part) => (part.type === 'surface' ? `<${part.surfaceId}>` : part.text))
const block = (...messages) => `\`\`\`json\n${JSON.stringify(messages)}\n\`\`\``
const card = (surfaceId, words) => [create({ surfaceId }), update([text('root', words)], surfaceId)]
const message = (role, ...parts) => ({ id: role, role, parts })
const FORMATS = ['html', 'email', 'text', 'slack', 'teams']
const drawn = async (format, input) => JSON.stringify(await renderer[format](input, { transcript }))

describe('order', () => {
  test('cards stand among the words of one text', async () => {
    const input = [assistant(`One\n${block(...card('a', 'Apple'))}\nTwo\n${block(...card('b', 'Pear'))}\nThree`)]
    const [turn] = await turnsOf(input)
    expect([outline(turn), turn.text]).toEqual([['One', '<a>', 'Two', '<b>', 'Three'], 'One\n\nTwo\n\nThree'])
    for (const format of FORMATS) expect(await drawn(format, input)).toMatch(/One.*Apple.*Two.*Pear.*Three/)
  })

  test('a card stands where it was first touched, as it is at the end of its turn', async () => {
    const later = block(update([text('root', 'Ripe')], 'a'))
    expect(await textOf([assistant(`${block(...card('a', 'Green'))}\nWait\n${later}\nDone`)])).toBe(
      'Assistant:\nRipe\n\nWait\nDone',
    )
  })

  test('a block that only repeats an earlier one moves no other card', async () => {
    const first = block(...card('a', 'Apple'))
    const [turn] = await turnsOf([
      assistant(`One\n${first}\nTwo\n${first}\nThree\n${block(...card('b', 'Pear'))}\nFour`),
    ])
    expect(outline(turn)).toEqual(['One', '<a>', 'Two\n\nThree', '<b>', 'Four'])
  })

  test("a tool's card stands between the texts around its call", async () => {
    const call = {
      type: 'tool-show',
      toolCallId: '1',
      state: 'output-available',
      input: card('a', 'Apple'),
      output: 'ok',
    }
    const [turn] = await turnsOf([
      message('assistant', { type: 'text', text: 'One' }, call, { type: 'text', text: 'Two' }),
    ])
    expect(outline(turn)).toEqual(['One', '<a>', 'Two'])
  })
})

describe("a user's words", () => {
  const typed = '# 2*3*4 _a_ [b](https://example.com)\n  - <i>c</i>'

  test('are not Markdown', async () => {
    expect(await textOf([user(typed)])).toBe(`User:\n${typed}`)
    expect((await renderer.html([user(typed)], { transcript })).html).toContain(`>${typed.replaceAll('<', '&lt;')}</p>`)
    const { html } = await renderer.email([user(typed)], { transcript })
    expect(html).toMatch(/# 2\*3\*4 _a_ \[b\]\(https:\/\/example.com\)<br>(&nbsp;|\u00a0) - &lt;i/)
    expect(await drawn('slack', [user(typed)])).toContain('# 2*3*4 _a_ [b]')
  })

  test('keep the A2UI that was pasted, as text', async () => {
    const pasted = `Why?\n${block(...card('a', 'Apple'))}`
    expect(await turnsOf([user(pasted)])).toMatchObject([{ surfaces: [], parts: [{ type: 'text', text: pasted }] }])
  })
})

describe('an action', () => {
  const action = { name: 'approve', surfaceId: 's', sourceComponentId: 'approve', context: { pin: 'hush-4471' } }
  const json = JSON.stringify({ version: 'v0.9', action })
  const asked = assistant('Pay?', ...approval())
  const data = { kind: 'data', data: { version: 'v0.9', action } }
  const lineOf = async (changes, first = asked) =>
    (await turnsOf([first, user(JSON.stringify({ action: { ...action, ...changes } }))]))[1].text

  test.each([
    ['data', { role: 'user', messageId: '1', parts: [data] }],
    ['data and text', { role: 'user', messageId: '1', parts: [{ kind: 'text', text: json }, data] }],
    ['JSON', user(json)],
    ['v0.8', user(JSON.stringify({ userAction: action }, null, 2))],
    ['a list', user(`[${json}]`)],
    ['a label', user(`User action: ${json}`)],
    ['a label in brackets', user(`[A2UI_ACTION] ${JSON.stringify(action)}`)],
    ['a fence', user(`The user pressed a button:\n\`\`\`json\n${json}\n\`\`\``)],
    ['tags', user(`<a2ui-action>${json}</a2ui-action>`)],
    ["Python's dict", user(`Action: ${JSON.stringify({ userAction: action }).replaceAll('"', "'")}`)],
    ['no ids', user(JSON.stringify({ action: { name: 'approve', context: action.context } }))],
  ])('sent as %s is one line, and locks its card', async (_, answer) => {
    const result = await renderer.json([asked, answer], { transcript })
    expect(result.turns[1]).toMatchObject({ text: 'Chose Approve', parts: [{ type: 'action', name: 'approve' }] })
    expect(result.turns[0].surfaces).toMatchObject([{ current: true, answered: true }])
    expect(result.surfaces).toMatchObject([{ settings: { readOnly: true } }])
    expect(JSON.stringify(result)).not.toContain('hush')
  })

  test('fills in the fields that it came from, but no secret and nothing else', async () => {
    const field = (id, path, more?) => ({ id, component: 'TextField', label: id, value: { path }, ...more })
    const context = { order: { path: '/order' }, code: { path: '/code' }, extra: 'x' }
    const form = surface(
      column(field('seats', '/order/seats'), field('note', '/note'), field('code', '/code', { variant: 'obscured' }), [
        { id: 'go', component: 'Button', child: 'label', action: { event: { name: 'book', context } } },
        text('label', 'Book'),
      ]),
      { order: { seats: '2' }, note: 'By the window' },
    )
    const sent = { order: { seats: '5', card: 'hush-1' }, code: 'hush-2', extra: 'hush-3' }
    const answer = user(JSON.stringify({ action: { name: 'book', surfaceId: 's', context: sent } }))
    const result = await renderer.json([assistant('Book?', ...form), answer], { transcript })
    expect(result.surfaces[0].dataModel).toMatchObject({ order: { seats: '5' }, note: 'By the window' })
    expect(result.surfaces[0].html).toContain('value="5"')
    expect(JSON.stringify(result)).not.toContain('hush')
  })

  test.each([`What is this? ${json}`, `${json} is what I sent`, '{"name":"Ada","action":"run"}'])(
    'is not what %s is',
    async (words) => expect((await turnsOf([asked, user(words)]))[1].parts).toEqual([{ type: 'text', text: words }]),
  )

  test('falls back on its message, and then on its name', async () => {
    expect(await lineOf({ userMessage: 'Yes, pay' })).toBe('Chose Approve')
    expect(await lineOf({ surfaceId: 'other', userMessage: 'Yes, pay' })).toBe('Yes, pay')
    expect(await lineOf({ name: 'holdThe_seat' })).toBe('Chose hold the seat')
  })

  test("does not guess which of a list's buttons it came from", async () => {
    const list = { id: 'root', component: 'Column', children: { componentId: 'pick', path: '/rows' } }
    const pick = { id: 'pick', component: 'Button', child: 'name', action: { event: { name: 'pick_one' } } }
    const rows = [{ name: 'Tea' }, { name: 'Milk' }]
    const first = assistant('', ...surface([list, pick, text('name', { path: 'name' })], { rows }))
    expect(await lineOf({ name: 'pick_one', sourceComponentId: 'pick' }, first)).toBe('Chose pick one')
  })

  test('leaves out a message that may repeat an obscured field', async () => {
    const field = { id: 'pin', component: 'TextField', label: 'PIN', variant: 'obscured', value: { path: '/pin' } }
    const first = assistant('', ...surface(column(field)))
    expect(await lineOf({ userMessage: 'My PIN is 4471' }, first)).toBe('Chose approve')
  })

  test.each([
    ['says something', [], true],
    ['sends the same again', [write('/status', 'Pending')], true],
    ['changes it', [write('/status', 'Paid')], false],
    ['asks anew', [remove(), ...approval()], false],
  ])('its card, after the agent %s', async (_, messages, isLocked) => {
    const input = [asked, user(json), assistant('Well.', ...messages)]
    const link = 'https://example.com/act'
    expect(Boolean((await renderer.json(input, { transcript })).surfaces[0].settings.readOnly)).toBe(isLocked)
    expect((await renderer.email(input, { transcript, link })).html.includes(link)).toBe(!isLocked)
  })
})

describe('files and sources', () => {
  const PIXEL =
    'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=='
  const file = (filename, mediaType, url) => ({ type: 'file', filename, mediaType, url })
  const source = (title, url) => ({ type: 'source-url', sourceId: title, title, url })
  const input = [
    message('user', file('Plan', 'application/pdf', 'https://example.com/p.pdf'), file('Shed', 'image/png', PIXEL)),
    message('assistant', source('Rules', 'https://example.com/rules'), source('Trap', 'javascript:alert(1)')),
    message('user', file('Page', 'text/html', 'data:text/html;base64,PGI+aGk8L2I+')),
  ].map((one, id) => ({ ...one, id: String(id) }))

  test('keep only safe addresses', async () => {
    expect((await turnsOf(input)).flatMap(({ parts }) => parts)).toEqual([
      { type: 'file', name: 'Plan', mediaType: 'application/pdf', url: 'https://example.com/p.pdf' },
      { type: 'file', name: 'Shed', mediaType: 'image/png', url: PIXEL },
      { type: 'source', title: 'Rules', url: 'https://example.com/rules' },
      { type: 'source', title: 'Trap' },
      { type: 'file', name: 'Page', mediaType: 'text/html' },
    ])
    expect(await textOf(input)).toContain('File: Plan (https://example.com/p.pdf)\nImage: Shed\n')
  })

  test.each(FORMATS)('appear in %s', async (format) => {
    const output = await drawn(format, input)
    expect(output).toMatch(/Plan.*Shed.*Rules.*Trap.*Page/)
    expect(output).toContain('https://example.com/rules')
    expect(output).not.toMatch(/javascript:|data:text/)
    expect(output.includes(PIXEL)).toBe(format === 'html')
  })

  test('give way to words as the subject', async () => {
    const asked = message('user', file('Plan', 'text/plain', 'https://example.com/p'), { type: 'text', text: 'Fits?' })
    expect((await renderer.email([asked], { transcript })).subject).toBe('Fits?')
  })

  test('are drawn in a picture, which fetches no image from a host that is not listed', async () => {
    const fetch = vi.fn()
    const remote = message('user', file('Yard', 'image/png', 'https://example.com/yard.png'))
    const { warnings } = await createRenderer({ fetch }).png([...input, remote], { transcript, scale: 1 })
    expect([codes(warnings), fetch.mock.calls]).toEqual([['image_unavailable'], []])
  })

  test('are links in a PDF', async () => {
    const { pdf, warnings } = await renderer.pdf(input, { transcript })
    expect([Buffer.from(pdf).includes('https://example.com/rules'), warnings]).toEqual([true, []])
  })

  test.each([
    ['nodes', 4],
    ['textLength', 100],
  ])('count against %s', async (limit, most) => {
    const small = createRenderer({ limits: { [limit]: most } })
    await expect(small.json(input, { transcript })).rejects.toThrow(`limits.${limit}`)
  })
})

describe('errors', () => {
  const call = (more) => message('assistant', { type: 'tool-pay', toolCallId: '1', input: card('a', 'Apple'), ...more })

  test.each(FORMATS)('a denied call is a line in %s', async (format) => {
    const output = await drawn(format, [
      call({ state: 'output-denied', approval: { id: 'p', approved: false, reason: 'Too late' } }),
    ])
    expect(output).toMatch(/The call to pay was denied and did not run.*Too late/)
    expect(output).not.toContain('Apple')
  })

  test('an error does not quote the card that was refused', async () => {
    const errorText = `Bad input: ${JSON.stringify(card('a', 'Apple'))}`
    expect(await textOf([call({ state: 'output-error', errorText })])).toMatch(
      /^Assistant:\n\(The call to pay failed and did not run: Bad input:[ …]*\)$/,
    )
    expect(await textOf([{ type: 'start' }, { type: 'error', errorText }])).not.toContain('Apple')
  })

  test('a secret is removed from notes, addresses and the warning', async () => {
    const field = { id: 'key', component: 'TextField', label: 'Key', variant: 'obscured', value: { path: '/key' } }
    const events = [
      { type: 'start' },
      {
        type: 'tool-input-available',
        toolCallId: '1',
        toolName: 'show',
        input: surface(column(field), { key: 'open sesame' }),
      },
      { type: 'source-url', sourceId: '1', title: 'On open sesame', url: 'https://example.com/?k=open%20sesame' },
      { type: 'error', errorText: 'The key open sesame is stale' },
    ]
    expect((await turnsOf(events))[0].parts.slice(1)).toEqual([
      { type: 'source', title: 'On ••••••••' },
      {
        type: 'error',
        cause: 'stream',
        text: 'The answer stopped with an error',
        message: 'The key •••••••• is stale',
      },
    ])
    for (const transcript of [true, false])
      expect(JSON.stringify(await renderer.json(events, { transcript }))).not.toContain('sesame')
  })
})
