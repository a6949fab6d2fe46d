import { expect, onTestFinished, test } from 'vitest'
import { launch, watchErrors } from '../support/browser.ts'
import { button, column, surface, text, write } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

test('the playground shows every format of what is picked, pasted or dropped, and loads nothing from elsewhere', async () => {
  const [browser, server] = await Promise.all([launch(), startNode()])
  onTestFinished(async () => void (await Promise.all([browser.close(), server.stop()])))
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } })
  const errors = watchErrors(page)
  const foreign = []
  page.on(
    'request',
    (request) =>
      request.url().startsWith('http') && !request.url().startsWith(server.url) && foreign.push(request.url()),
  )
  const pane = (name) => page.getByRole('region', { name, exact: true })
  const shows = (name, words) => expect.poll(() => pane(name).innerText(), { timeout: 15_000 }).toContain(words)

  await page.goto(server.url)
  await shows('Text', 'Design Suite Pro')
  await page.getByLabel('Example').selectOption({ label: 'Product Card' })
  await shows('HTML', 'Wireless Headphones')

  const input = [
    ...surface(column(text('n', { path: '/n' }, { bold: true }), button('go', 'Go', 'launch')), { n: 'first' }),
    write('/n', 'second'),
  ]
  await page.getByLabel('Messages').fill(input.map((message) => JSON.stringify(message)).join('\n'))
  await shows('HTML', 'second')
  await shows('Data model', '"n": "second"')
  await shows('Diagnostics', 'bold')
  await page.getByRole('button', { name: 'Go' }).click()
  await shows('Actions', '"name": "launch"')
  await page.getByLabel('Step').fill('3')
  await page.getByLabel('Theme').selectOption('dark')
  await page.getByLabel('Width').fill('320')
  await shows('Text', 'first')
  await shows('curl', 'format=png&theme=dark&width=320&until=3')
  await expect
    .poll(() =>
      pane('PNG')
        .locator('img')
        .evaluate((image: any) => image.naturalWidth),
    )
    .toBe(640)

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['no messages'], 'notes.txt'))
    return transfer
  })
  await page.dispatchEvent('.app', 'drop', { dataTransfer })
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('holds no A2UI')
  expect([errors, foreign]).toEqual([[], []])
})
