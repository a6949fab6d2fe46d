import fc from 'fast-check'
import { expect, test } from 'vitest'
import { matchRows } from '../../src/client/match-rows.ts'

/** Where each row of `before` is in `after`, or null. */
function places(before, after, mayStay = false) {
  const pairs = matchRows([before], after, () => mayStay)
  return before.map((_, at) => (pairs.has(`${at}`) ? Number(pairs.get(`${at}`)) : null))
}

test.each(['id', '_id', 'uuid', 'key'])('a row is known by its `%s`, whatever else changes', (key) => {
  const row = (id, title) => ({ [key]: id, title })
  expect(places([row(0, 'A'), row(1, 'B')], [row(1, 'A'), row(0, 'B')])).toEqual([1, 0])
})

test.each([
  ['its content, in any order of keys', [{ a: 1, b: 2 }], [{ a: 2 }, { b: 2, a: 1 }], [1]],
  ['its content, apart from empty fields', [{ a: 1, note: '' }], [{ a: 2 }, { a: 1, more: null }], [1]],
  ['its first text', [{ n: 1, title: 'A' }], [{ title: 'B' }, { n: 2, title: 'A' }], [1]],
  ['its value', ['a', 'b'], ['b'], [null, 0]],
  ['its place, among rows that are alike', ['a', 'x', 'x'], ['x', 'b', 'x'], [null, 0, 2]],
])('a row with no id is known by %s', (_, before, after, expected) => {
  expect(places(before, after)).toEqual(expected)
})

test('a row that nothing identifies keeps its place only if the caller allows it', () => {
  expect([true, false].map((mayStay) => places([{ n: 1 }], [{ n: 2 }], mayStay))).toEqual([[0], [null]])
})

test('rows with different ids are never the same row', () => {
  expect(places([{ id: 1, title: 'A' }], [{ id: 2, title: 'A' }], true)).toEqual([null])
})

test('a row that was deleted by its path leaves a hole, which is no row', () => {
  expect(places(['a', 'b'], [null, 'b'], true)).toEqual([null, 1])
})

test('the next list may repeat a row with or without what was typed in it', () => {
  const versions = [[{ n: 1, count: 5 }], [{ n: 1, count: 0 }]]
  for (const [row] of versions) expect([...matchRows(versions, [{ n: 2 }, row], () => false)]).toEqual([['0', '1']])
})

test('each row that is left is found, after any reordering and removal', () => {
  const before = [...'ABCDEFGH'].map((title) => ({ title }))
  fc.assert(
    fc.property(fc.shuffledSubarray(before), (after) => {
      const expected = before.map((row) => (after.includes(row) ? after.indexOf(row) : null))
      expect(places(before, structuredClone(after), true)).toEqual(expected)
    }),
    { seed: 1, numRuns: 50 },
  )
})
