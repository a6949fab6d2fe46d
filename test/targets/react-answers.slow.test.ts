import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { createRenderer, readAction } from 'a2ui-ssr'
import { afterAll, expect, test } from 'vitest'
import { codes, surface } from '../support/messages.ts'
import { countColor } from '../support/pixels.ts'

mkdirSync('generated', { recursive: true })
// Inside the package, so that a built module finds it by name.
const folder = mkdtempSync('generated/react-')
afterAll(() => rmSync(folder, { recursive: true }))
const built = resolve(folder, 'answers.js')
execFileSync(process.execPath, ['dist/cli.js', 'catalog', 'build', 'test/fixtures/react/answers.tsx', '-o', built])

const config = { catalogs: [(await import(built)).default], signingKey: 'k'.repeat(32) }
const renderer = createRenderer(config)
const link = 'https://example.com/{token}'

const bind = (...names) => Object.fromEntries(names.map((name) => [name, { path: `/${name}` }]))
const sends = (name, ...names) => ({ event: { name, context: bind(...names) } })
const card = (component, props, data) =>
  surface([{ id: 'root', component, ...props }], data, { catalogId: 'test:answers' })

const all = (value) => (typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(all)] : [])
const submits = ({ card }) => all(card).filter(({ type }) => type === 'Action.Submit')
const inputs = ({ card }) => all(card).filter(({ type }) => /^Input\./.test(type))
const tokensIn = (html) => html.match(/(?<=href="https:\/\/example.com\/)[\w-]{60,}/g)
const answer = async (payload) => {
  const { name, context } = (await readAction(payload, config)).action
  return { name, context }
}

const NOTE = card(
  'Note',
  { ...bind('note'), first: sends('yes', 'note'), second: sends('no', 'note') },
  { note: 'Old' },
)

test('a React card has its words, its input and its buttons in Teams', async () => {
  const teams = await renderer.teams(NOTE)
  expect(teams.warnings).toEqual([])
  const words = all(teams.card).flatMap(({ text }) => text ?? [])
  expect(words.join('|')).toBe(
    'Trip *claim*|Pending|By |Dana|, under |the policy|Used ▰▰▰▰▰▰▱▱▱▱ 63%|Item|Cost|Train|40',
  )
  expect(inputs(teams)).toEqual([{ type: 'Input.Text', id: 'root', label: 'Note', value: 'Old' }])
  const [first, second] = submits(teams)
  expect([first.title, first.style, second.style]).toEqual(['First', undefined, 'positive'])
  // The labels name each other's props, so only the handlers can tell.
  expect(await answer({ value: { ...first.data, root: 'New' } })).toEqual({ name: 'no', context: { note: 'New' } })
  expect(await answer({ value: second.data })).toEqual({ name: 'yes', context: { note: '' } })
})

test('what is typed in Slack comes back', async () => {
  const { blocks, warnings } = await renderer.slack(NOTE)
  expect(warnings).toEqual([])
  const { block_id, element } = blocks.find(({ type }) => type === 'input')
  const state = { values: { [block_id]: { [element.action_id]: { type: 'plain_text_input', value: 'New' } } } }
  const payload = { type: 'block_actions', actions: [blocks.at(-1).elements[1]], state }
  expect(await answer(payload)).toEqual({ name: 'yes', context: { note: 'New' } })
})

test("an email's links take `values` by the component's id, or by its id and prop", async () => {
  const [token] = tokensIn((await renderer.email(NOTE, { link })).html)
  expect(await answer({ token })).toEqual({ name: 'no', context: { note: 'Old' } })
  for (const key of ['root', 'root.note'])
    expect((await answer({ token, values: { [key]: 'New' } })).context).toEqual({ note: 'New' })
  await expect(answer({ token, values: { note: 'New' } })).rejects.toThrow(/root\.note/)
})

test("an email says of a view's empty input that it is asked, if a button leads to a page", async () => {
  const body = card('Note', { ...bind('note'), first: sends('yes', 'note'), second: sends('no', 'note') }, { note: '' })
  const notes = async (...given) =>
    (await renderer.email(...given)).html.match(/Asked on the answer page|Not filled in/g)
  expect(await notes(body, { link })).toEqual(['Asked on the answer page'])
  expect(await notes(body)).toEqual(['Not filled in'])
  expect(await notes(body, { link, readOnly: true })).toEqual(['Not filled in'])
  expect(await notes(NOTE, { link })).toBeNull()
})

const DATA = { why: '', days: 3, due: '2027-05-01', size: 1, urgent: true, tags: ['red'], plan: 'pro', team: 'sales' }
const FORM = card('Form', { ...bind(...Object.keys(DATA)), send: sends('send', ...Object.keys(DATA), 'trip') }, DATA)

test('each kind of input stores what its handler would', async () => {
  const teams = await renderer.teams(FORM)
  expect(teams.warnings).toEqual([])
  const fields = inputs(teams)
  expect(fields.map(({ label, title }) => label ?? title).join()).toBe(
    'Why,Days,Due,City,Size,Urgent,red,blue,Plan,Team',
  )
  const [{ data }] = submits(teams)
  const untouched = Object.fromEntries(fields.map(({ id, value }) => [id, value]))
  expect((await answer({ value: { ...data, ...untouched } })).context).toEqual({ ...DATA, trip: null })
  const entries = ['A\nB', '7', '2027-06-02', 'Oslo', '2', 'false', 'false', 'true', 'free', 'design']
  const entered = Object.fromEntries(fields.map(({ id }, index) => [id, entries[index]]))
  expect((await answer({ value: { ...data, ...entered } })).context).toEqual({
    ...{
      why: 'A\nB',
      days: 7,
      due: '2027-06-02',
      size: 2,
      urgent: false,
      tags: ['blue'],
      plan: 'free',
      team: 'design',
    },
    trip: { city: 'Oslo' },
  })
  const token = data.a2uiToken
  expect((await answer({ token, values: { 'root.tags.blue': true } })).context).toEqual({
    ...DATA,
    trip: null,
    tags: ['red', 'blue'],
  })
  await expect(answer({ token, values: { 'root.days': 31 } })).rejects.toThrow('Enter 30 or less')
  await expect(answer({ token, values: { root: 'Which?' } })).rejects.toThrow('no input')
})

test("a password input's value is in no message and no token", async () => {
  const body = card('Unlock', { ...bind('pin'), open: sends('open', 'pin'), leave: sends('leave') }, { pin: 'hunter2' })
  const [teams, slack, email] = [
    await renderer.teams(body),
    await renderer.slack(body),
    await renderer.email(body, { link }),
  ]
  expect(JSON.stringify([teams, slack, email])).not.toContain('hunter2')
  expect(inputs(teams)).toEqual([{ type: 'Input.Text', id: 'root', label: 'PIN', style: 'password' }])
  expect(all(slack.blocks).flatMap(({ type, text }) => (/^(button|input)$/.test(type) ? text.text : []))).toEqual([
    'Leave',
  ])
  for (const token of [submits(teams)[0].data.a2uiToken, tokensIn(email.html)[0]]) {
    await expect(answer({ token })).rejects.toThrow('Enter this again')
    expect((await answer({ token, values: { root: '1234' } })).context).toEqual({ pin: '1234' })
  }
})

test('an entry that cannot come back is a warning, and a button that sends nothing gets no token', async () => {
  const teams = await renderer.teams(
    card('Lossy', { ...bind('code', 'spare'), send: sends('send', 'code') }, { code: 'A', spare: '' }),
  )
  expect(inputs(teams).map(({ label }) => label)).toEqual(['Spare'])
  expect(submits(teams).map(({ title }) => title)).toEqual(['Go'])
  expect(teams.warnings.map(({ message }) => message).join('\n')).toMatch(
    /`Draft`.*cannot come back.*`Code`.*cannot come back.*nothing to send.*No button sends the input `Spare`/s,
  )
})

test('a button sends what its handler first writes, or the event that it makes up', async () => {
  const body = card('Vote', { ...bind('vote'), cast: sends('cast', 'vote') }, { vote: '' })
  const expected = [
    { name: 'cast', context: { vote: 'a' } },
    { name: 'cast', context: { vote: 'b' } },
    { name: 'skip', context: { why: 'busy' } },
  ]
  const inTeams = submits(await renderer.teams(body)).map(({ data }) => data.a2uiToken)
  for (const tokens of [inTeams, tokensIn((await renderer.email(body, { link })).html)])
    expect(await Promise.all(tokens.map((token) => answer({ token })))).toEqual(expected)
  expect(submits(await createRenderer({ ...config, actions: ['cast'] }).teams(body))).toHaveLength(2)
})

test('a card that is pressed as a whole keeps its words, and has a button with its heading', async () => {
  const teams = await renderer.teams(card('Offer', { open: sends('open') }))
  expect(all(teams.card).flatMap(({ text }) => text ?? [])).toEqual(['Acme', 'Two for one'])
  expect([submits(teams).map(({ title }) => title), teams.warnings]).toEqual([['Acme'], []])
})

test('a read-only card shows its values, and asks for nothing', async () => {
  const teams = await renderer.teams(NOTE, { readOnly: true })
  expect([inputs(teams), submits(teams), teams.warnings]).toEqual([[], [], []])
  expect(all(teams.card)).toContainEqual({ title: 'Note', value: 'Old' })
})

test('in an email, a chart and its legend are one picture', async () => {
  const { html, attachments, warnings } = await renderer.email(card('Plot', { data: [{ month: 'Jan', total: 50 }] }))
  expect([attachments.length, warnings, html.match(/(?<=alt=")[^"]*/g)]).toEqual([1, [], ['Month | Total\nJan | 50']])
  const png = Buffer.from(attachments[0].content, 'base64')
  expect(countColor(png, [255, 0, 0])).toBe(4 * 40 * 50)
  expect(countColor(png, [0, 0, 255])).toBeGreaterThan(1000)
})

test('a chart is a picture of itself and its legend, or else its data', async () => {
  const body = card('Plot', { data: [{ month: 'Jan', total: 50 }] })
  const pictures = []
  const storePicture = async (picture) => `https://example.com/${pictures.push(picture)}.png`
  const { blocks, warnings } = await createRenderer({ ...config, storePicture }).slack(body)
  expect([blocks.map(({ type }) => type), codes(warnings)]).toEqual([['rich_text', 'image'], []])
  const [{ png, width, height, alt }] = pictures
  expect([width, height, alt]).toEqual([2 * 332, 2 * 132, 'Month | Total\nJan | 50'])
  expect(countColor(png, [255, 0, 0])).toBe(4 * 40 * 50)
  expect(countColor(png, [0, 0, 255])).toBeGreaterThan(1000)
  expect((await renderer.slack(body)).blocks.map(({ type }) => type)).toEqual(['rich_text', 'table'])
})
