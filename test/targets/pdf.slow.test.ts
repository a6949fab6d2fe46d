import { extractText } from 'unpdf'
import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { surface, text } from '../support/messages.ts'

test('a table of 1,000 rows keeps every row, under its head on each page', async () => {
  const rows = Array.from({ length: 1000 }, (_, index) => index)
  const messages = surface([text('root', `|Name|Sum|\n|-|-|\n${rows.map((row) => `|Row${row}|1|`).join('\n')}`)])
  const { pdf } = await createRenderer().pdf(messages)
  const { text: pages } = await extractText(pdf)
  expect(pages.join().match(/Row\d+/g)).toEqual(rows.map((row) => `Row${row}`))
  for (const page of pages) expect(page).toContain('Name')
})
