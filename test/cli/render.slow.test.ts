import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hello, surface, text } from '../support/messages.ts'
import { pixelsOf } from '../support/pixels.ts'
import { cli, scratch } from '../support/processes.ts'

const cwd = scratch()
const files = { 'a.json': hello, 'odd.json': surface([text('root', 'Odd', { bold: true })]), 'none.json': {} }
for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), JSON.stringify(content))

test('the format comes from the extension, and options from flags', () => {
  expect(cli(['render', 'a.json', '-o', 'out/a.png', '--width', '300', '--time-zone', 'UTC'], { cwd })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  })
  expect(pixelsOf(readFileSync(join(cwd, 'out/a.png'))).width).toBe(600)
})

test('standard input goes to standard output, and warnings to standard error', () => {
  const result = cli(['render', '--format', 'text'], { input: JSON.stringify(files['odd.json']) })
  expect(result).toMatchObject({
    status: 0,
    stdout: 'Odd\n',
    stderr: expect.stringMatching(/^stdin: warning: Text has no `bold`.*component "root"/),
  })
})

test('of several files, one that is refused does not stop the others', () => {
  const { status, stderr } = cli(['render', 'none.json', 'a.json', '-o', 'many', '--format', 'html'], { cwd })
  expect([status, readdirSync(join(cwd, 'many'))]).toEqual([1, ['a.html']])
  expect(stderr).toMatch(/^none\.json: error: The input holds no A2UI[^\n]*\n$/)
})

test.each([
  [['render', 'absent.json'], 'no such file'],
  [['render', 'a.json', '--widht', '3'], 'Did you mean `--width`?'],
  [['render', 'a.json', '--time-zone', 'Mars'], '`--time-zone` cannot be `Mars`'],
  [['render', 'a.json', '-o', 'a.json'], 'would be overwritten'],
  [['render', 'a.json', '-o', 'a.gif'], 'does not tell the format'],
  [['rendr'], 'Did you mean `render`?'],
])('%j is wrong usage, told in plain words', (args, words) => {
  const { status, stderr } = cli(args, { cwd })
  expect([status, stderr.trim().split('\n').length]).toEqual([2, 1])
  expect(stderr).toContain(words)
})

test('validate lists problems, as text or as JSON', () => {
  expect(cli(['validate', 'a.json'], { cwd })).toMatchObject({ status: 0, stdout: 'a.json: valid\n' })
  const { status, stdout } = cli(['validate', 'odd.json', '--json'], { cwd })
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { valid: false, diagnostics: [{ componentId: 'root' }] }])
})
