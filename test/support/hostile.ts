// Inputs made to exhaust time or memory. Each names the limit that must stop it, or none if it must be drawn.
import { call, column, create, surface, text, update, write } from './messages.ts'
import { dataUri } from './pixels.ts'

const range = (count) => Array.from({ length: count }, (_, index) => index)
const say = (value, data?) => surface([text('root', value)], data)
const format = (value) => call('formatString', { value })
const checked = (condition, data?) =>
  surface([{ id: 'root', component: 'TextField', label: 'x', checks: [{ condition, message: 'no' }] }], data)
const id = (level) => (level ? `n${level}` : 'root')
const chain = (levels, component, children) => [
  ...range(levels).map((level) => ({ id: id(level), component, children: children(id(level + 1)) })),
  text(id(levels), 'end'),
]
const repeat = (count, item, more = []) =>
  surface([{ id: 'root', component: 'Column', children: { componentId: item.id, path: '/items' } }, item, ...more], {
    items: range(count),
  })
const svg = (body) =>
  surface([
    {
      id: 'root',
      component: 'Image',
      url: dataUri('image/svg+xml', `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">${body}</svg>`),
    },
  ])

export const hostile: [name: string, body: () => unknown, limit?: string][] = [
  ['a tree that doubles at each level', () => surface(chain(30, 'Column', (next) => [next, next])), 'odes'],
  ['a very deep tree', () => surface(chain(200, 'Column', (next) => [next])), 'depth'],
  [
    'rows nested to the limit',
    () => surface([...chain(48, 'Row', (next) => ['label', next]), text('label', 'a few words here')]),
  ],
  [
    'rows nested over many leaves',
    () =>
      surface([...chain(20, 'Row', (next) => [...range(30).map(() => 'label'), next]), text('label', 'a few words')]),
  ],
  ['a template over too much', () => repeat(100_000, text('item', 'x')), 'odes'],
  [
    'a template that holds itself in data',
    () => say(format({ path: '/t' }), { t: '${formatString(value: /t)}' }),
    'functionDepth',
  ],
  ['text that multiplies', () => say(format('${/a}'.repeat(900)), { a: 'x'.repeat(1_000_000) }), 'textLength'],
  [
    'calls that multiply',
    () =>
      say(format({ path: '/a' }), {
        a: '${formatString(value: /b)}'.repeat(300),
        b: '${not(value: true)}'.repeat(300),
      }),
    'functionCalls',
  ],
  ['sparse arrays', () => [...say('x'), ...range(100).map((index) => write(`/a${index}/10000`, 1))], 'dataModelBytes'],
  ['a very long path', () => [...say('x'), write('/a'.repeat(100_000), 1)], 'depth'],
  ['too many messages', () => [...say('x'), ...range(5001).map(() => write('/a', 1))], 'messages'],
  [
    'too many components',
    () => surface([text('root', 'x'), ...range(20_001).map((index) => text(`t${index}`, 'x'))]),
    'components',
  ],
  ['too many surfaces', () => range(1001).map((index) => create({ surfaceId: `s${index}` })), 'surfaces'],
  ['too large a body', () => say('x'.repeat(8_400_000)), 'bodyBytes'],
  ['very deep JSON', () => `${'['.repeat(500_000)}{"createSurface":{}}${']'.repeat(500_000)}`, 'depth'],
  ['very deep JSON that is never closed', () => `{"createSurface":${'{"a":'.repeat(300_000)}{}`, 'depth'],
  ['much broken JSON', () => `[${'{"createSurface":{surfaceId:1}},'.repeat(50_000)}]`, 'repairBytes'],
  ['broken JSON up to the limit', () => `${JSON.stringify(say('x'))}\n{"component": [${'{a:1,} "b" '.repeat(5800)}]}`],
  ['many scraps of JSON', () => `${'{a:} '.repeat(300_000)}${JSON.stringify(say('x'))}`],
  [
    'many messages in separate wrappers',
    () => [...say('x'), ...range(4900).map((index) => ({ data: write('/a', index % 2400) }))],
  ],
  ['a backtracking pattern', () => checked(call('regex', { value: `${'a'.repeat(60)}!`, pattern: '^(a+)+$' }))],
  [
    'a pattern over a long text',
    () => checked(call('regex', { value: { path: '/v' }, pattern: '(?=.*x)(.*)*y' }), { v: 'a'.repeat(200_000) }),
    'functionCalls',
  ],
  [
    'a pattern of many empty repeats',
    () => checked(call('regex', { value: 'a', pattern: '((a?){99999}){99999}' })),
    'functionCalls',
  ],
  ...[
    '*',
    '*a ',
    '_a',
    '**a*',
    '[',
    '[a](',
    '![',
    '`a``',
    '> ',
    '- ',
    '~~a',
    '<a ',
    '\\',
    '|a\n',
    '# ',
    'a@',
    'www.',
    '1. a\n',
    ' ',
  ].map((mark): [string, () => unknown, string?] => {
    const isTall = /\n|#/.test(mark)
    const run = () => say(`x ${mark}\n\n${mark.repeat((isTall ? 66_000 : 12_000) / mark.length)}.`)
    return [`a long run of ${JSON.stringify(mark)}`, run, isTall ? '(picture|markdown)' : undefined]
  }),
  ['many texts full of marks', () => repeat(900, text('item', '*a _b '.repeat(160))), 'markdownPieces'],
  [
    'a long text full of marks',
    () => repeat(9, text('item', `${'*a '.repeat(290)}\n\n`.repeat(110))),
    'markdownPieces',
  ],
  [
    'lists nested by indentation',
    () =>
      say(
        range(150)
          .map((level) => `${' '.repeat(level)}- a`)
          .join('\n'),
      ),
  ],
  ['a table of empty cells', () => say(`${'|a'.repeat(150)}|\n${'|-'.repeat(150)}|\n${'x\n'.repeat(100)}`)],
  ['one very long word', () => say('m'.repeat(9000))],
  ['a wall of Chinese', () => say('龘'.repeat(12_100)), 'pictureTextLength'],
  [
    'rare characters from every font slice',
    () =>
      say(
        range(400)
          .map((index) => String.fromCodePoint(0x4e00 + index * 50, 0xac00 + index * 27))
          .join(''),
      ),
    'fontSlices',
  ],
  ['a wall of emoji', () => say('🎡'.repeat(7000)), 'pictureElements'],
  ['a picture that is too tall', () => repeat(1400, text('item', 'x\n\nx')), 'pixels'],
  [
    'an icon far off the canvas',
    () => surface([{ id: 'root', component: 'Icon', name: { svgPath: 'M99999 99999h9v9z' } }]),
  ],
  [
    'an SVG that uses itself',
    () =>
      svg(
        `<g id="g0"><path d="M0 0h9v9z"/></g>${range(12)
          .map((n) => `<g id="g${n + 1}">${`<use href="#g${n}"/>`.repeat(9)}</g>`)
          .join('')}`,
      ),
  ],
  [
    'an SVG that panics the rasteriser',
    () =>
      svg(
        '<clipPath id="c"><rect width="9" height="9"/></clipPath><rect x="90000" y="90000" width="9" height="9" clip-path="url(#c)"/>',
      ),
  ],
  [
    'an SVG of huge layers',
    () => svg('<g opacity=".5"><rect x="-999" y="-999" width="9999" height="9999"/></g>'.repeat(7)),
  ],
  [
    'an SVG of large blurs',
    () =>
      svg(
        `<filter id="f" x="-99" y="-99" width="999" height="999"><feGaussianBlur stdDeviation="50"/></filter>${'<rect width="90" height="90" filter="url(#f)"/>'.repeat(5)}`,
      ),
  ],
  [
    'prototype keys',
    () =>
      `[${JSON.stringify(create())},{"version":"v0.9","updateDataModel":{"surfaceId":"s","value":{"__proto__":{"polluted":1}}}},${JSON.stringify([write('/__proto__/polluted', 1), update(column(text('a', { path: '/constructor/name' }), { id: 'b', component: 'constructor', toString: 1 }))]).slice(1)}`,
  ],
]
