import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PAGES, withTables } from '../../scripts/doc-tables.ts'
import { ANSWER_ERRORS, ERRORS, INPUT_PROBLEMS, WARNINGS } from '../../src/shared/codes.ts'

const listed = [ERRORS, ANSWER_ERRORS, INPUT_PROBLEMS, WARNINGS].flatMap((codes) => Object.entries<any>(codes))
const source = ['src', 'routes', 'snapshots', 'catalog']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n')

test.each(Object.keys(PAGES))('%s is up to date (if not, run `npm run docs`)', (page) => {
  const text = readFileSync(page, 'utf8')
  expect(text).toBe(withTables(page, text))
})

test('a stale table is written again, and the words around it stay', () => {
  const text = `Before.\n${readFileSync('docs/limits.md', 'utf8')}After.\n`
  const stale = text.replace(/\| `depth`.*\n/, '')
  expect(stale).not.toBe(text)
  expect(withTables('docs/limits.md', stale)).toBe(text)
})

test('a page that has lost its markers is an error', () => {
  expect(() => withTables('docs/limits.md', '# Limits\n')).toThrow('<!-- end of limits -->')
})

test('each listed code is listed once, and the product can give it', () => {
  const codes = listed.map(([code]) => code)
  expect(codes).toEqual([...new Set(codes)])
  // A comparison only reads a code.
  expect(codes.filter((code) => !new RegExp(`(?<![=!]== )'${code}'`).test(source))).toEqual([])
})

test('each error is thrown with the status that is listed for it', () => {
  const statuses = Object.fromEntries(listed.map(([code, { status }]) => [code, status]))
  const thrown = [...source.matchAll(/(?:new A2uiError|super)\(\s*(\d+),\s*'(\w+)'/g)]
  expect(thrown.length).toBeGreaterThan(20)
  // Strict mode refuses every problem with the input as a 422.
  const expected = (code) => statuses[code] ?? (code in INPUT_PROBLEMS ? 422 : undefined)
  expect(thrown.filter(([, status, code]) => Number(status) !== expected(code)).map(([text]) => text)).toEqual([])
})
