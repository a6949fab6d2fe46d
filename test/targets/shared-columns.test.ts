import { expect, test } from 'vitest'
import { capture } from '../../snapshots/diff/capture.ts'
import { nodePlatform } from '../../src/platform/node.ts'
import { resolveConfig } from '../../src/settings/config.ts'
import { allExamples, surface, text } from '../support/messages.ts'

const config = resolveConfig({}, nodePlatform())

/** The boxes of each row's cells, in a picture of this width. */
async function cellsOf(input, width, rowIds) {
  const { parts } = await capture(config, input, { width, scale: 1 })
  return parts.flatMap(({ id }, index) =>
    rowIds.test(id) ? [parts.filter(({ parent }) => parent === index).map(({ box }) => box)] : [],
  )
}
const lefts = (cells) => cells.map(([left]) => left)

test.each([320, 360, 480])('the financial grid lines up at %i px, with every number on one line', async (width) => {
  const { body } = allExamples.find(({ name }) => name.includes('financial'))
  const [header, ...rows] = await cellsOf(body, width, /^(header-row|row-template)$/)
  expect(rows.map(lefts)).toEqual(Array(3).fill(lefts(header)))
  expect(new Set(lefts(header)).size).toBe(width < 480 ? 3 : 4)
  for (const [left, , size, height] of rows.flatMap((cells) => cells.slice(1))) {
    expect(height).toBe(18)
    expect(left + size).toBeLessThanOrEqual(width - 36)
  }
})

test.each(['stretch', 'start'])(
  'a header shares its columns across a divider with a list aligned to %s',
  async (align) => {
    const cells = (prefix, values) => values.map((value, index) => text(`${prefix}${index}`, value, { weight: 1 }))
    const input = surface(
      [
        { id: 'root', component: 'Column', children: ['head', 'rule', 'list'] },
        { id: 'head', component: 'Row', children: ['h0', 'h1', 'h2'] },
        { id: 'rule', component: 'Divider' },
        { id: 'list', component: 'List', align, children: { path: '/rows', componentId: 'line' } },
        { id: 'line', component: 'Row', children: ['c0', 'c1', 'c2'] },
        ...cells('h', ['Sum', 'Item', 'Count']),
        ...cells('c', [{ path: 'sum' }, 'Tea', '2']),
      ],
      { rows: [{ sum: '$4' }, { sum: '$1,234,567,890.00' }] },
    )
    const [header, ...rows] = await cellsOf(input, 360, /^(head|line)$/)
    expect(rows.map(lefts)).toEqual([lefts(header), lefts(header)])
    expect(header[0][2]).toBeGreaterThan(header[1][2])
  },
)

test('rows of pictures are tiles, and keep their low height', async () => {
  const row = (id) => ({ id, component: 'Row', children: ['tile', 'tile', 'tile'] })
  const input = surface([
    { id: 'root', component: 'Column', children: ['first', 'second'] },
    row('first'),
    row('second'),
    { id: 'tile', component: 'Column', weight: 1, children: ['photo'] },
    { id: 'photo', component: 'Image', url: 'data:image/png;base64,AAAA' },
  ])
  const [cells] = await cellsOf(input, 360, /^first$/)
  expect(cells.map((box) => box[3])).toEqual([140, 140, 140])
})
