import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { hello, write } from '../support/messages.ts'
import { checkCuttings, checkLogs, newScanner } from '../support/scanning.ts'

test('every cutting of a text gives the same values and diagnostics', () => checkCuttings(30_000))
test('no mix of foreign lines hides a card', () => checkLogs(20_000))

// Quadratic time would not finish at this size.
test.each(['[', '[\n', '{"a":', '{a:} ', '{"a\n', '["\\"\n', ' ', '\n', '<a2ui>', '\x1b[', '{a ', '\\'])(
  'a card is found after 500 KB of %j, sent in small pieces',
  (unit) => {
    const { scanner } = newScanner()
    for (let sent = 0; sent < 500_000; sent += unit.length) scanner.push(unit)
    expect(scanner.end(`\nINFO ${JSON.stringify(hello)}`)).toEqual([hello])
  },
)

test('a log of 5 MB draws, but that much A2UI does not', async () => {
  const renderer = createRenderer()
  expect(
    await renderer.text(
      `${"DEBUG state {'component': 'Db', 'rows': [1, 2]}\n".repeat(110_000)}${JSON.stringify(hello)}`,
    ),
  ).toEqual({ text: 'Hello', warnings: [] })
  await expect(renderer.text([...hello, write('/a', 'x'.repeat(2_200_000))])).rejects.toThrow('limits.messageBytes')
})
