import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { codes, create, hello, surface, text, write } from '../support/messages.ts'
import { proseOf } from '../support/prose.ts'
import { checkCuttings, checkLogs, NOISE, newScanner } from '../support/scanning.ts'

const renderer = createRenderer()
const json = JSON.stringify
const card = json(hello)
const pretty = json(hello, null, 2)
const clean = { text: 'Hello', warnings: [] }
const diagnosticsOf = (input) =>
  renderer.text(input).then(
    ({ warnings }) => warnings,
    (error) => error.diagnostics,
  )

test.each(NOISE)('a card is drawn quietly beside %j', async (noise) => {
  for (const body of [card, pretty, `09:00:01 INFO reply ${card}`, hello.map((message) => json(message)).join('\n')]) {
    expect(await renderer.text(`${noise}\n${body}\n${noise}\n`), body).toEqual(clean)
  }
})

test.each([
  `cut=["a", "b... reply=${card}`,
  pretty.replace(/^/gm, '2031-04-05T06:07:08.123Z '),
  pretty.replace(/"[^"]*"/g, '\x1b[32m$&\x1b[0m'),
  `{"trace":${'['.repeat(9000)}${']'.repeat(9000)},"reply":${card}}`,
  pretty.replace(/^/gm, 'agent-1  | '),
  `level=info msg=${json(pretty)} took=3ms`,
  hello.map((message) => `level=info msg=${json(json(message))}`).join('\n'),
  `HTTP/1.1 200 OK\r\n\r\n${pretty}`,
])('a card is drawn quietly through noise: %#', async (input) => {
  expect(await renderer.text(input)).toEqual(clean)
})

test('deep data in a message is refused, never trimmed', async () => {
  const deep = JSON.parse(`${'['.repeat(60)}${']'.repeat(60)}`)
  await expect(renderer.text(json([...hello, write('/a', deep)]))).rejects.toThrow('limits.depth')
})

test('Express is named: as the error alone, and as a warning beside messages', async () => {
  const express = 'Here:\n<a2ui>\nroot = Column([title])\ntitle = Text("Hi")\n</a2ui>'
  for (const input of [express, json({ content: express })]) {
    await expect(renderer.text(input)).rejects.toThrow(/A2UI Express.*SDK compiles/)
  }
  expect(codes((await renderer.text(`${express}\n${card}`)).warnings)).toEqual(['express_notation'])
})

test('any dropped quote is reported on its own line, and never as cut off', async () => {
  for (const { index } of pretty.matchAll(/"/g)) {
    const line = pretty.slice(0, index).split('\n').length
    const [first] = await diagnosticsOf(pretty.slice(0, index) + pretty.slice(index + 1))
    expect(first, `at ${index}`).toMatchObject({
      code: expect.stringMatching(/^(invalid|repaired)_json$/),
      message: expect.stringContaining(`line ${line}, column`),
    })
  }
})

test('a message that is cut off before its operation is a warning, wherever it stands', async () => {
  expect(codes(await diagnosticsOf(`{"version":"v0.9","updateDa\n${card}\n`))).toEqual(['truncated_input'])
})

test('among JSON lines, a misspelt operation is a warning and a log record is not', async () => {
  const lines = [...hello, { level: 'info' }, { updateData: { surfaceId: 's' } }].map((line) => json(line))
  expect(codes(await diagnosticsOf(lines.join('\n')))).toEqual(['invalid_message'])
})

test('a card in base64 is found beside a large attachment', async () => {
  expect(await renderer.text(json({ file: '.'.repeat(3_000_000), reply: btoa(card) }))).toEqual(clean)
})

test('log records that speak of a component cost nothing', async () => {
  const frugal = createRenderer({ limits: { unpackedBytes: 1000 } })
  expect(await frugal.text(`${'{"msg":"component: db"}\n'.repeat(200)}${card}`)).toEqual(clean)
})

test('objects inside a long string count as containers', async () => {
  const small = createRenderer({ limits: { messageBytes: 1000, containers: 100 } })
  await expect(small.text(json({ reply: `[${'{},'.repeat(500)}${card}]` }))).rejects.toThrow('limits.containers')
})

test('a raw line break in a string is repaired', async () => {
  const { text: drawn, warnings } = await renderer.text(card.replace('Hello', 'Hello\n\nthere'))
  expect([drawn, codes(warnings)]).toEqual(['Hello\nthere', ['repaired_json']])
})

test('no diagnostic quotes broken input', async () => {
  const whole = json(surface([text('root', 'Hello')], { pin: 'hunter2' }))
  for (const input of [
    whole.slice(0, -5),
    whole.replace('"hunter2"', 'hunter2'),
    whole.replace('"hunter2', 'hunter2'),
  ]) {
    const diagnostics = await diagnosticsOf(input)
    expect(json(diagnostics)).toContain('line 1, column')
    expect(json(diagnostics)).not.toContain('hunter')
  }
})

test('a value is given as soon as it is whole, and its whole parts before that', () => {
  const { scanner } = newScanner()
  expect(scanner.push(`Sure: ${card.slice(0, -12)}`)).toEqual([])
  expect(scanner.partial()).toEqual([[create()]])
  expect(scanner.push(card.slice(-12))).toEqual([hello])
  expect([scanner.partial(), scanner.end()]).toEqual([[], []])
  expect(newScanner().scanner.push(`data: ${card}\r\n\r\n`)).toEqual([hello])
})

test('every cutting of a text gives the same values and diagnostics', () => checkCuttings(400))
test('no mix of foreign lines hides a card', () => checkLogs(200))

test.each([
  [`Hi.\n<a2ui-json>\n\`\`\`json\n${pretty}\n\`\`\`\n</a2ui-json>\nBye.`, 'Hi.\n\nBye.'],
  [`Hi.\n---a2ui_JSON---\n${card}`, 'Hi.'],
  [`Hi.\n\`\`\`\n${card}\n${card}\n\`\`\`\n\`\`\`json\n{"a": 1}\n\`\`\``, 'Hi.\n\n```json\n{"a": 1}\n```'],
  ['Hi. <a2ui>root = Text("x")</a2ui> Bye.', 'Hi.\n\nBye.'],
  ['Hi. <a2ui-json>[{"vers', 'Hi.'],
])('prose is what is left without the A2UI: %#', (input, prose) => expect(proseOf(input)).toBe(prose))
