import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { Hono } from 'hono'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { directoryStore } from '../../snapshots/stores/directory.ts'
import { createApp, createRenderer, readAction } from '../../src/entries/node.ts'
import { ANSWERING, documentOf, expense, linksIn, posting } from '../support/answers.ts'
import { field, form, rows, sender } from '../support/forms.ts'
import { column, surface } from '../support/messages.ts'
import { ROOT, scratch } from '../support/processes.ts'

const FILLED = { note: 'Fine <by> me', pin: '7788' }

async function open(config: any = {}, input = expense, query = '') {
  const folder = scratch()
  const answers = []
  const make = () => createApp({ ...ANSWERING, store: folder, onAnswer: (one) => void answers.push(one), ...config })
  const app = make()
  const send = (path, body) =>
    app.request(path, { method: 'POST', headers: { authorization: 'Bearer k' }, body: JSON.stringify(body) })
  const { html } = await (await send(`/v1/render?format=email${query}`, input)).json()
  const visit = async (path, entries?, on = app) => {
    const response = await on.request(path, entries && posting(entries))
    const document = documentOf(await response.text())
    return { status: response.status, document, title: document.querySelector('h1').textContent, response }
  }
  const stored = () =>
    readdirSync(join(folder, 'answers')).map((name) => readFileSync(join(folder, 'answers', name), 'utf8'))
  return { app, make, send, answers, visit, stored, links: linksIn(html) }
}

afterEach(() => void vi.useRealTimers())

test('a GET shows the card with real inputs and the chosen button first, and changes nothing', async () => {
  const { visit, links, answers, stored } = await open()
  const before = stored()
  const { status, document, response } = await visit(links[1])
  const named = [...document.querySelectorAll('input:not([type=hidden], [disabled])')].map(({ name }) => name)
  expect([status, named]).toEqual([200, ['note', 'pin', 'urgent', 'share', 'team', 'team']])
  expect([...document.querySelectorAll('.a2ui-button')].map((one) => one.textContent)).toEqual(['Reject', 'Approve'])
  expect(document.querySelectorAll('script, b')).toHaveLength(0)
  expect(response.headers.get('content-security-policy')).toContain("frame-ancestors 'none'")
  expect([answers, stored()]).toEqual([[], before])
})

test("the page has the theme's colours and logo", async () => {
  const brand = { tokens: { primary: '#0b7a5c' }, logo: { url: 'https://example.com/logo.png', alt: 'Acme' } }
  const { visit, links } = await open({ themes: { brand } }, expense, '&theme=brand')
  const { document } = await visit(links[0])
  expect(document.querySelector('header img').alt).toBe('Acme')
  expect(document.head.innerHTML).toContain('--a2ui-primary:#0b7a5c')
})

test('an answer reaches the host with its types, recipient and expiry, and its password is not stored in the clear', async () => {
  const { visit, links, answers, stored } = await open({}, expense, '&recipient=u-17')
  const { title, document } = await visit(links[0], {
    ...FILLED,
    'a2ui:offered': 'urgent',
    share: '55',
    team: 'design',
  })
  expect(title).toBe('Your answer is recorded')
  expect(document.querySelector('input[type=text]').value).toBe(FILLED.note)
  const direct = await readAction({ token: links[1].split('/').at(-1) }, ANSWERING)
  expect(answers).toMatchObject([
    {
      id: direct.id,
      recipient: 'u-17',
      expiresAt: direct.expiresAt,
      action: { name: 'approve', context: { ...FILLED, urgent: false, share: 55, team: ['design'] } },
    },
  ])
  expect(Date.parse(direct.expiresAt)).toBeGreaterThan(Date.now())
  expect(stored().join() + document.body.innerHTML).not.toContain('"7788"')
})

test('a failed check stands beside its field, and what was typed is kept', async () => {
  const { visit, links, answers } = await open()
  const { status, document } = await visit(links[0], { note: '', pin: '7788', share: '55', team: 'design' })
  const input = (selector) => document.querySelector(`input${selector}`)
  expect([status, answers]).toEqual([422, []])
  expect(document.getElementById(input('[name=note]').getAttribute('aria-describedby')).textContent).toBe('Say why')
  expect(['[name=share]', '[name=team]:checked', '[name=pin]'].map((one) => input(one).value)).toEqual([
    '55',
    'design',
    '',
  ])
  expect((await visit(links[0], FILLED)).status).toBe(200)
})

test('of 20 posts at once to two apps, one is delivered, and all tell the same answer', async () => {
  const { visit, links, answers, app, make } = await open()
  const apps = [app, make()]
  const pages = await Promise.all(
    Array.from({ length: 20 }, (_, at) => visit(links[at % 2], FILLED, apps[(at >> 1) % 2])),
  )
  expect(answers).toHaveLength(1)
  expect(pages.filter(({ title }) => title === 'Your answer is recorded')).toHaveLength(1)
  const label = answers[0].action.name === 'approve' ? '“Approve”' : '“Reject”'
  for (const { document } of pages) expect(document.querySelector('header').textContent).toContain(label)
})

test('Reject after Approve shows what was decided and when, also after a restart', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2027, 2, 4, 9, 30) })
  const { visit, links, answers, make } = await open({}, expense, '&locale=en-GB&timeZone=Europe/Paris')
  await visit(links[0], FILLED)
  const { status, title, document } = await visit(links[1], {}, make())
  expect([status, title, answers.length]).toEqual([409, 'This was already answered', 1])
  expect(document.querySelector('header').textContent).toMatch(/“Approve” was chosen on 4 March 2027.* 10:30/)
  expect((await visit(links[1])).document.querySelectorAll('form')).toHaveLength(0)
})

test('each row of a list is answered by itself', async () => {
  const { visit, links, answers } = await open(
    {},
    rows([
      { title: 'A', note: '' },
      { title: 'B', note: '' },
    ]),
  )
  for (const link of [links[1], links[1], links[0]]) {
    const { document } = await visit(link)
    const names = [...document.querySelectorAll('input[type=text][name]')].map(({ name }) => [name, `in ${name}`])
    await visit(link, Object.fromEntries(names))
  }
  expect(answers.map(({ action }) => action.context.title)).toEqual(['B', 'A'])
  expect(answers.map(({ action }) => action.context.note)).toEqual([
    expect.stringMatching(/^in .*1/),
    expect.stringMatching(/^in .*0/),
  ])
})

test("another row's button sends what was typed in that row", async () => {
  const { visit, links, answers } = await open({}, rows(['A', 'B'].map((title) => ({ title, note: '' }))))
  const { document } = await visit(links[0])
  const other = document.querySelector('button[formaction]').getAttribute('formaction')
  await visit(`/v1/answer/${other}`, { [document.querySelectorAll('input[type=text]')[1].name]: 'Typed' })
  expect(answers.map(({ action }) => action.context)).toEqual([{ title: 'B', note: 'Typed' }])
})

test('a browser gets no field that would change a number or a text, and none that no button reads', async () => {
  const { visit, links, answers } = await open({}, form({ name: '1' }, { variant: 'number' }))
  expect((await visit(links[0])).document.querySelector('[name=field]').type).toBe('text')
  expect((await visit(links[0], { field: '1,250' })).status).toBe(422)
  await visit(links[0], { field: '12,50' })
  expect(answers[0].action.context.name).toBe('12.50')

  const unread = field({ id: 'unread', value: { path: '/other' } })
  const lines = await open({}, surface(column(field(), unread, sender('send')), { name: '\na\nb' }))
  const html = await (await lines.app.request(lines.links[0])).text()
  expect(html).toMatch(/<textarea[^>]* name="field"[^>]*>\n\na\nb</)
  expect(documentOf(html).querySelector('[data-a2ui-id=unread] input').disabled).toBe(true)
})

test('what opens a Modal is no answer, in any format', async () => {
  const modal = [
    { id: 'modal', component: 'Modal', trigger: 'more', content: 'send' },
    ...sender('more'),
    ...sender('send'),
  ]
  const input = surface(column(modal), { name: 'Ada' })
  const { visit, links, send } = await open({}, input)
  const { document } = await visit(links[0])
  expect([links.length, document.querySelector('details[open] button[type=submit]').textContent]).toEqual([1, 'send'])
  const { blocks, warnings } = await (await send('/v1/render?format=slack', input)).json()
  expect([JSON.stringify(blocks).match(/"value":"[\w-]{60}/g).length, warnings]).toEqual([1, []])
})

test('a damaged or expired link says so, and the sweep then removes the card and its answer', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { visit, links, answers, stored, send } = await open({ tokenLifetime: 600 })
  for (const entries of [undefined, FILLED])
    expect(await visit(links[0].slice(0, -9), entries)).toMatchObject({ status: 403, title: 'This link does not work' })
  expect(answers).toEqual([])
  await visit(links[0], FILLED)
  expect(stored()).toHaveLength(3)
  vi.setSystemTime(Date.now() + 86_400_000)
  for (const entries of [undefined, FILLED])
    expect(await visit(links[1], entries)).toMatchObject({ status: 403, title: 'This link has expired' })
  await send('/v1/render?format=email', expense)
  await expect.poll(stored).toHaveLength(1)
})

test('a host that renders with the library sweeps expired cards too', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const store = scratch()
  const renderer = createRenderer({ ...ANSWERING, store, tokenLifetime: 600, onAnswer() {} })
  await renderer.email(expense)
  const [expired] = readdirSync(join(store, 'answers'))
  vi.setSystemTime(Date.now() + 86_400_000)
  await renderer.email(expense)
  expect(readdirSync(join(store, 'answers'))).toEqual([expect.not.stringContaining(expired)])
})

test('a host that fails has not taken the answer, and the next try has the same id', async () => {
  const onAnswer = vi.fn().mockRejectedValueOnce(new Error('down'))
  const { visit, links } = await open({ onAnswer })
  const failed = await visit(links[0], FILLED)
  expect(failed).toMatchObject({ status: 502, title: 'Your answer is not recorded yet' })
  expect(failed.document.querySelector('[name=note]').value).toBe(FILLED.note)
  expect((await visit(links[1], {})).title).toBe('Your answer is recorded')
  const [[first], [second]] = onAnswer.mock.calls
  expect([second.id, second.action.name]).toEqual([first.id, 'reject'])
})

test('a host that hangs may have the answer, so that one is offered again, and stands', async () => {
  const onAnswer = vi.fn().mockReturnValueOnce(new Promise(() => {}))
  const { visit, links } = await open({ onAnswer, limits: { answerTimeoutMs: 50 } })
  expect((await visit(links[0], FILLED)).status).toBe(502)
  expect(await visit(links[1], {})).toMatchObject({ status: 409, title: 'This was already answered' })
  expect(onAnswer.mock.calls[1]).toEqual(onAnswer.mock.calls[0])
})

test.each([1, 2, 3, 4])('a disk that is full at write %i of an answer loses none, and claims none', async (failing) => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const real = directoryStore(scratch())
  let left = Infinity
  const limited = (write) => (key, bytes) =>
    --left < 0 ? Promise.reject(Object.assign(new Error('full'), { code: 'ENOSPC' })) : write(key, bytes)
  const { visit, links, answers } = await open({
    store: { ...real, put: limited(real.put), create: limited(real.create) },
  })
  left = failing - 1
  const { title } = await visit(links[0], FILLED)
  expect([title, answers.length]).toEqual(
    failing < 3 ? ['Your answer is not recorded yet', 0] : ['Your answer is recorded', 1],
  )
  left = Infinity
  vi.setSystemTime(Date.now() + 60_000)
  await visit(links[1], {})
  expect(new Set(answers.map(({ id, action }) => id + action.name)).size).toBe(1)
})

test('a webhook is signed as Standard Webhooks specifies, and only a 2xx records the answer', async () => {
  const secret = Buffer.alloc(32, 7)
  const calls = []
  const host = createServer(async (request, response) => {
    calls.push({ headers: request.headers, body: Buffer.concat(await request.toArray()).toString() })
    response.writeHead([302, 500, 204][calls.length - 1], { location: '/elsewhere' }).end()
  }).listen(0, '127.0.0.1')
  await once(host, 'listening')
  onTestFinished(() => void host.close())
  const { visit, links } = await open({
    onAnswer: undefined,
    answerUrl: `http://127.0.0.1:${(host.address() as any).port}/hook`,
    answerSecret: `whsec_${secret.toString('base64')}`,
  })
  for (const status of [502, 502, 200]) expect((await visit(links[0], FILLED)).status).toBe(status)
  for (const { headers, body } of calls) {
    const signed = `${calls[0].headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`
    expect(headers['webhook-signature']).toBe(`v1,${createHmac('sha256', secret).update(signed).digest('base64')}`)
    expect(JSON.parse(body).action.context.note).toBe(FILLED.note)
  }
})

test("a snapshot's buttons lead to the page, which works under a mount path", async () => {
  const { app, send } = await open()
  const { urls } = await (await send('/v1/snapshots', expense)).json()
  const [link] = linksIn(await (await app.request(urls.html)).text())
  const mounted = new Hono().route('/api/a2ui', app)
  const document = documentOf(await (await mounted.request(`/api/a2ui${link}`)).text())
  const other = new URL(
    document.querySelector('[formaction]').getAttribute('formaction'),
    `https://cards.example/api/a2ui${link}`,
  )
  expect(await (await mounted.request(other.href, posting())).text()).toContain('You chose “Reject”')
})

test('a card and its answer of format version 1 still open', async () => {
  const store = scratch()
  cpSync(join(ROOT, 'test/fixtures/answers-v1'), store, { recursive: true })
  const { visit, answers } = await open({ store })
  const { status, document } = await visit(readFileSync(join(store, 'reject-link'), 'utf8'), {})
  expect([status, answers, document.querySelector('input[type=text]').value]).toEqual([409, [], 'Fine'])
  expect(document.body.textContent).toMatch(/“Approve” was chosen.*Expense <b>4471/)
})

test('a config that could lose answers is refused at once', () => {
  expect(() => createApp({ answerUrl: 'https://host.example/hook' })).toThrow(/answerSecret/)
  expect(() => createApp({ answerUrl: 'https://host.example/hook', onAnswer() {} })).toThrow(/not both/)
})
