import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'
import { launch, openHtml, openRendered, watchErrors } from '../support/browser.ts'
import { button, call, column, surface, surface1, text, update, write } from '../support/messages.ts'
import { percentDifferent } from '../support/pixels.ts'
import { startNode } from '../support/processes.ts'

let browser: any
let server: any
let page: any
let errors: string[]
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode(['--actions', 'send,open'])])
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))
beforeEach(async () => {
  page = await browser.newPage()
  errors = watchErrors(page)
  await page.addInitScript(() => {
    Object.assign(window, { actions: [] })
    addEventListener('a2ui-action', (event: any) =>
      (window as any).actions.push({ message: event.detail, metadata: event.metadata }),
    )
    addEventListener('a2ui-hydrated', (event: any) => Object.assign(window, { store: event.detail }))
  })
})
afterEach(async () => {
  await page.close()
  expect(errors).toEqual([])
})

const at = (id) => page.locator(`[data-a2ui-id="${id}"]`)
const textOf = (id) => expect.poll(() => at(id).innerText())
const rendered = async (input, query = '') => (await server.post(`/v1/render?${query}`, input)).json()
const push = (messages) => page.evaluate((batch) => (window as any).store.push(batch), messages)

/** Hydrates as a host would, through the client's own function. `options` is source code. */
async function host(input, query = '', options = '{}') {
  const { surfaces, css } = await rendered(input, query)
  await openHtml(page, server, `<style>${css}</style>${surfaces[0].html}`)
  await page.evaluate(
    `import('/assets/client.js').then(({ hydrate }) => void hydrate(document.body, ${JSON.stringify(surfaces[0])}, ${options}))`,
  )
}

const bound = (path) => ({ path })
const named = [{ condition: call('required', { value: bound('/name') }), message: 'Give a name' }]
const options = ['Fig', 'Pear', 'Plum'].map((label) => ({ label, value: label.toLowerCase() }))
const form = surface(
  column(
    { id: 'name', component: 'TextField', label: 'Name', value: bound('/name'), checks: named },
    { id: 'code', component: 'TextField', label: 'Code', validationRegexp: '^\\d+$' },
    { id: 'agree', component: 'CheckBox', label: 'Agree', value: bound('/agree') },
    {
      id: 'fruit',
      component: 'ChoicePicker',
      variant: 'multipleSelection',
      filterable: true,
      options,
      value: bound('/fruit'),
    },
    { id: 'level', component: 'Slider', label: 'Level', max: 10, value: bound('/level') },
    {
      id: 'when',
      component: 'DateTimeInput',
      label: 'When',
      enableDate: true,
      enableTime: true,
      value: bound('/when'),
    },
    text('echo', call('formatString', { value: 'Hi ${/name}' })),
    { id: 'basket', component: 'List', children: { componentId: 'item', path: '/fruit' } },
    button('send', 'Send', 'send', {
      checks: named,
      action: { event: { name: 'send', context: { who: bound('/name') } } },
    }),
  ).concat(text('item', bound('.'))),
  { name: '', agree: false, fruit: [], level: 2, when: '2026-03-01T10:00:00+02:00' },
  { sendDataModel: true },
)

test('inputs bind both ways, and an action carries the data of the moment', async () => {
  await host(form)
  await page.getByLabel('Name').fill('Ada')
  await page.getByLabel('Agree').check()
  await page.getByLabel('Filter the options').fill('pl')
  await page.keyboard.press('Tab')
  await page.keyboard.press('Space')
  await page.getByLabel('Level').press('ArrowRight')
  await page.getByLabel('When').fill('2026-04-02T11:30')
  await textOf('echo').toBe('Hi Ada')
  await textOf('basket').toBe('plum')
  await at('send').click()
  const data = { name: 'Ada', agree: true, fruit: ['plum'], level: 3, when: '2026-04-02T11:30:00+02:00' }
  expect(await page.evaluate('actions')).toEqual([
    {
      message: {
        version: 'v0.9',
        action: {
          name: 'send',
          surfaceId: 's',
          sourceComponentId: 'send',
          timestamp: expect.any(String),
          context: { who: 'Ada' },
        },
      },
      metadata: { a2uiClientDataModel: { version: 'v0.9', surfaces: { s: data } } },
    },
  ])
  await push(write('/name', 'Bo'))
  await expect.poll(() => page.getByLabel('Name').inputValue()).toBe('Bo')
})

test('a failing check shows once its field is touched, and disables its button', async () => {
  await host(form)
  expect([await page.getByRole('alert').count(), await at('send').isDisabled()]).toEqual([0, true])
  await page.getByLabel('Name').focus()
  await page.getByLabel('Code').fill('abc')
  await expect.poll(() => page.getByRole('alert').allInnerTexts()).toEqual(['Give a name', 'Check the format'])
  await page.getByLabel('Name').fill('Ada')
  await page.getByLabel('Code').fill('12')
  await expect
    .poll(async () => [await page.getByRole('alert').count(), await at('send').isDisabled()])
    .toEqual([0, false])
})

test('what was typed and clicked before the runtime arrived is kept, and it is fetched once', async () => {
  let arrive: () => void
  let fetches = 0
  const arrival = new Promise<void>((resolve) => {
    arrive = resolve
  })
  await page.route('**/lean/main.js', (route) => ++fetches && arrival.then(() => route.continue()))
  await openRendered(page, server, form, 'hydrate=true')
  expect(fetches).toBe(0)
  await page.getByLabel('Name').pressSequentially('Ada')
  await page.getByLabel('Fig').check()
  await page.getByLabel('Plum').check()
  await at('send').click({ force: true })
  arrive()
  await expect
    .poll(() => page.evaluate('actions.map(({ message }) => message.action.context)'))
    .toEqual([{ who: 'Ada' }])
  expect([await page.evaluate('store.dataModel.fruit'), fetches]).toEqual([['fig', 'plum'], 1])
})

test('Tabs and a Modal work by keyboard, from the first key on', async () => {
  const tabs = { id: 'tabs', component: 'Tabs', tabs: ['one', 'two'].map((child) => ({ title: child, child })) }
  const modal = { id: 'modal', component: 'Modal', trigger: 'open', content: 'inside' }
  await openRendered(
    page,
    server,
    surface([
      ...column(tabs, modal),
      ...button('open', 'Open', 'open'),
      ...['one', 'two', 'inside'].map((id) => text(id, id)),
    ]),
    'hydrate=true',
  )
  await page.keyboard.press('Tab')
  await page.keyboard.press('ArrowRight')
  await expect.poll(() => page.getByRole('tabpanel').innerText()).toBe('two')
  await at('open').press('Enter')
  await expect
    .poll(() => page.evaluate('document.activeElement.closest("dialog:modal")?.innerText.trim()'))
    .toBe('inside')
  await page.keyboard.press('Escape')
  await expect
    .poll(() => page.evaluate('[document.querySelector("dialog"), document.activeElement.dataset.a2uiId]'))
    .toEqual([null, 'open'])
})

test('each version gets its own action message', async () => {
  const go = { id: 'root', component: { Button: { child: 't', action: { name: 'send' } } } }
  await host([
    { surfaceUpdate: { surfaceId: 's', components: [go, { id: 't', component: { Text: { text: { path: '/t' } } } }] } },
    { beginRendering: { surfaceId: 's', root: 'root' } },
  ])
  await push({ dataModelUpdate: { surfaceId: 's', contents: [{ key: 't', valueString: 'Go' }] } })
  await page.getByText('Go').click()
  expect(await page.evaluate('actions[0].message')).toMatchObject({ userAction: { name: 'send' } })
  await host(surface1(button('root', 'Go', 'send')), '', '{ onAction: (message) => { window.heard = message } }')
  await page.getByText('Go').click()
  expect(await page.evaluate('heard')).toMatchObject({ version: '1.0', action: { name: 'send' } })
})

test('an action outside the allowlist never fires, even from a button that is forced on', async () => {
  await host(surface(button('root', 'Erase', 'erase')))
  await page.evaluate('document.querySelector("button").disabled = false')
  await at('root').click()
  expect(await page.evaluate('actions')).toEqual([])
})

test('pushes apply whole or not at all, and subscribers hear only of those that do', async () => {
  await host(surface([text('root', bound('/n'))], { n: 1 }), 'strict=true')
  await page.evaluate('window.calls = 0; void store.subscribe(() => calls++)')
  expect(await push([write('/n', 2), update([{ id: 'root', component: 'Text' }])])).toMatchObject({
    applied: false,
    diagnostics: [{ code: 'invalid_component' }],
  })
  expect(await push([write('/n', 3), write('/a'.repeat(60), 1)])).toMatchObject({
    applied: false,
    diagnostics: [{ code: 'limit_exceeded' }],
  })
  expect(await page.evaluate('[store.dataModel, calls]')).toEqual([{ n: 1 }, 0])
  expect(await push(write('/n', 4))).toEqual({ applied: true, diagnostics: [] })
  await textOf('root').toBe('4')
  expect(await page.evaluate('calls')).toBe(1)
})

test("a host's own views show for loading, unsupported and empty, until it disposes of the surface", async () => {
  await host(
    surface(column(text('a', 'A'))),
    '',
    '{ views: { loading: ({ id }) => "wait for " + id, unsupported: ({ type }) => "no " + type, empty: () => "gone" } }',
  )
  await push(update([{ id: 'root', component: 'Column', children: ['a', 'b'] }]))
  await textOf('b').toBe('wait for b')
  await push(update([{ id: 'b', component: 'Map' }]))
  await textOf('b').toBe('no Map')
  await push({ version: 'v0.9', deleteSurface: { surfaceId: 's' } })
  await expect.poll(() => page.innerText('body')).toBe('gone')
  await page.evaluate('store.dispose()')
  expect([await page.innerText('body'), await page.locator('[data-a2ui-hydrated]').count()]).toEqual(['', 0])
})

test('a change re-renders only what depends on it', async () => {
  const probe = (id) => ({ id, component: 'Probe', value: bound(`/${id}`) })
  await host(
    surface(column(probe('a'), [{ id: 'row', component: 'Row', children: ['b'] }, probe('b')]), { a: 1, b: 1 }),
    '',
    '{ views: { unsupported: ({ id }) => void (window.drawn ??= []).push(id) } }',
  )
  await page.evaluate('drawn.length = 0')
  await push([write('/a', 2), update([{ id: 'row', component: 'Row', justify: 'end', children: ['b'] }])])
  await expect.poll(() => at('row').getAttribute('class')).toContain('justify-end')
  expect(await page.evaluate('drawn')).toEqual(['a'])
})

test('state cannot break out of its element', async () => {
  const evil = '</script><script>window.broke=1</script><!--<script>'
  await openRendered(page, server, surface([text('root', bound('/evil'))], { evil }), 'hydrate=true')
  await at('root').click()
  await expect.poll(() => page.evaluate('window.store?.dataModel.evil')).toBe(evil)
  expect(await page.locator('script').count()).toBe(2)
})

test('of 200 surfaces with the same id, touching one leaves the others alone', async () => {
  const picker = surface([{ id: 'root', component: 'ChoicePicker', options, value: ['fig'] }])
  const results = await Promise.all(Array.from({ length: 200 }, () => rendered(picker)))
  // The others' state is not even JSON, so any work on them would throw.
  const cards = results.map(
    ({ surfaces: [one] }, index) =>
      `${one.html}<script type="application/json" data-a2ui-state>${index === 7 ? JSON.stringify(one) : '?'}</script>`,
  )
  await openHtml(
    page,
    server,
    `<style>${results[0].css}</style>${cards.join('')}<script src="/assets/loader.js"></script>`,
  )
  await page.getByLabel('Pear').nth(7).check()
  await expect.poll(() => page.locator('[data-a2ui-hydrated]').count()).toBe(1)
  expect(
    await Promise.all(['Fig', 'Pear'].map((name) => page.getByRole('radio', { name, checked: true }).count())),
  ).toEqual([199, 1])
})

test("our CSS touches nothing outside, a host's reset breaks nothing inside, and tokens restyle", async () => {
  const { surfaces, css } = await rendered([
    ...form,
    update([text('echo', '## Title\n- a **b**\n\n> [c](https://example.com)')]),
  ])
  const outside = '<div id="outside" class="a2ui-card a2ui-row"><p class="a2ui-h1">x</p><button>y</button><input></div>'
  const reset =
    '*,::before,::after{box-sizing:border-box;margin:0;padding:0;border:0 solid}h2,button,input{font:inherit}ul{list-style:none}a{color:inherit;text-decoration:inherit}svg,img{display:block}body{font:20px/2 serif;text-align:center;letter-spacing:1px}'
  const shot = async (style, selector) => {
    await openHtml(
      page,
      server,
      `<!doctype html><style>${style}</style><div id="inside" style="position:absolute;top:200px;left:0;width:400px">${surfaces[0].html}</div>${outside}`,
    )
    return page.locator(selector).screenshot()
  }
  expect(percentDifferent(await shot(css, '#outside'), await shot('', '#outside'), 0.05)).toBe(0)
  expect(percentDifferent(await shot(css, '#inside'), await shot(css + reset, '#inside'), 0.05)).toBe(0)
  await shot(`.a2ui-surface{--a2ui-text:rgb(1,2,3)}${css}`, '#inside')
  expect(await at('echo').evaluate((element) => getComputedStyle(element).color)).toBe('rgb(1, 2, 3)')
})

test('stand-ins write to their own bindings, in their own types, and send their actions', async () => {
  const context = { path: { path: '/form/size' }, call: { path: '/form/gift' }, note: { path: '/form/note' } }
  const sizes = [1, 2].map((value) => ({ label: `Size ${value}`, value }))
  const components = column(
    { id: 'note', component: 'Textarea', label: 'Note', text: { path: '/form/note' } },
    { id: 'size', component: 'UiSelect', options: sizes, selected: { path: '/form/size' } },
    { id: 'gift', component: 'Switch', label: 'Gift', checked: { path: '/form/gift' }, description: 'Wrapped' },
    { id: 'loose', component: 'Switch', label: 'Unbound' },
    { id: 'order', component: 'Order', title: 'Mug', cta: 'Buy', action: { event: { name: 'send', context } } },
  )
  await host(surface(components, { form: { size: 1 } }))
  await page.getByLabel('Note').pressSequentially('Blue')
  for (const label of ['Size 2', 'Gift', 'Unbound']) await page.getByLabel(label).click()
  await page.getByRole('button', { name: 'Buy' }).click()
  const [{ message }] = await page.evaluate('actions')
  expect(message.action.sourceComponentId).toBe('order')
  expect(message.action.context).toEqual({ path: 2, call: true, note: 'Blue' })
  expect(await page.getByLabel('Unbound').isChecked()).toBe(true)
})

test("what is typed into a stand-in's form goes with its action", async () => {
  const fields = [
    { name: 'rider', label: 'Rider', type: 'text', required: true },
    { name: 'days', label: 'Days', type: 'number', value: 2 },
    { name: 'size', label: 'Size', type: 'select', options: ['Small', 'Large'] },
  ]
  await host(
    surface([{ id: 'root', component: 'HireForm', fields, submitLabel: 'Hire', action: { event: { name: 'send' } } }]),
  )
  await page.getByLabel('Large').click()
  await page.getByRole('button', { name: 'Hire' }).click()
  await page.getByText('This field is required.').waitFor()
  await page.getByLabel('Rider').pressSequentially('Ida')
  await page.getByRole('button', { name: 'Hire' }).click()
  const sent = (await page.evaluate('actions')).map(({ message }) => message.action.context)
  expect(sent).toEqual([{ rider: 'Ida', days: '2', size: 'Large' }])
})
