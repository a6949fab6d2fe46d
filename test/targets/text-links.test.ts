import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { button, column, surface, text } from '../support/messages.ts'

const renderer = createRenderer()

test.each([
  ['[Pay](https://example.com/pay)', 'Pay (https://example.com/pay)'],
  ['See https://example.com or <ada@example.com>', 'See https://example.com or ada@example.com'],
  ['[https://bank.example](https://example.com/)', 'https://bank.example (https://example.com/)'],
  ['[![Logo](https://example.com/a.png)](https://example.com/)', 'Logo (https://example.com/)'],
  ['[Call](tel:+15550100), not [this](/relative)', 'Call (tel:+15550100), not this'],
  ['~~$20~~ $15', '~$20~ $15'],
])('%s is written as %s', async (source, written) => {
  expect((await renderer.text(surface([text('root', source)]))).text).toBe(written)
})

test("a subject, a preview and a chat button's label have no addresses, and an email's text part has", async () => {
  const messages = surface(
    column(text('title', '# [Dues](https://example.com/dues)'), button('pay', '[Pay](https://example.com/pay)', 'pay')),
  )
  const email = await renderer.email(messages)
  expect(email.subject).toBe('Dues')
  expect(email.text).toContain('Dues (https://example.com/dues)')
  const slack = await renderer.slack(messages, { link: 'https://example.com/app' })
  expect(slack.text).not.toContain('example.com')
  expect(JSON.stringify(slack.blocks)).not.toContain('example.com/pay')
})
