import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDeclarations, parseSheet } from '../../src/css/parse.ts'
import { scopeCss } from '../../src/css/scope.ts'

const written = (declarations) => declarations.map((pair) => pair.join('=')).join('|')
const rulesOf = (css) =>
  parseSheet(css).rules.map(({ conditions, selector, declarations }) =>
    [...conditions, selector, written(declarations)].join(' » '),
  )

test.each([
  ['COLOR : Red ; --Tone:Red', 'color=Red|--Tone=Red'],
  ['--a:;--b: ;top:;left:0', '--a= |--b= |left=0'],
  ['content:"a;}/*b*/";top:0', 'content="a;}/*b*/"|top=0'],
  ['content:"\uf72e\\"";top:0', 'content="\uf72e\\""|top=0'],
  ['background:url(//a.test/b;c//d);top:0', 'background=url(//a.test/b;c//d)|top=0'],
  ['--a:{b:c;d:e};top:0', '--a={b:c;d:e}|top=0'],
  ['margin:1px/**/2px /* gap */ 3px', 'margin=1px 2px 3px'],
  ['color:red !important', 'color=red !important'],
  ['oops;*zoom:1;width:1);top:0', 'top=0'],
  ['content:"broken\n;top:0', 'top=0'],
  ['color:rgb(0 0 0', 'color=rgb(0 0 0)'],
  ['content:"open', 'content="open"'],
  ['top:0;left:1\\', 'top=0'],
])('the style %j is read as a browser reads it', (style, expected) => {
  expect(written(parseDeclarations(style))).toBe(expected)
})

test.each([
  ['.w-1\\/2,.\\[\\&\\>a\\]\\:b,.\\32 xl{top:0}', ['.w-1\\/2', '.\\[\\&\\>a\\]\\:b', '.\\32 xl']],
  [':is(a,b),[title="c,&"]{top:0}', [':is(a,b)', '[title="c,&"]']],
  ['.a{a:hover,> b,&.c,.d &{top:0}}', ['.a a:hover', '.a > b', '.a.c', '.d .a']],
  ['.a .b{.c &{top:0}}', ['.c :is(.a .b)']],
  ['p{.c&{top:0}}', ['.c:is(p)']],
  ['.a,.b{& + &{top:0}}', [':is(.a,.b) + :is(.a,.b)']],
  ['\uFEFF@charset "utf-8";@import url(a;b);@page{margin:0}a{top:0', ['a']],
  ['a,,b{top:0}}c{top:0}d{top:0}', ['d']],
])('%j has the selectors %j', (css, selectors) => {
  expect(rulesOf(css)).toEqual(selectors.map((selector) => `${selector} » top=0`))
})

test('declarations keep their place among nested rules', () => {
  expect(rulesOf('a{top:1px;@MEDIA (width>1px){top:2px}top:3px}')).toEqual([
    'a » top=1px',
    '@media (width>1px) » a » top=2px',
    'a » top=3px',
  ])
})

test('layers are named in order, and definitions are kept whole', () => {
  const { rules, layers, definitions } = parseSheet('@layer b, a;@layer a{@layer c{p{top:0}}}@keyframes k{0%,to{top:0')
  expect(layers.slice(1)).toEqual(['b', 'a', 'a.c'])
  expect(rules[0].layer).toBe('a.c')
  expect(definitions).toEqual(['@keyframes k{0%,to{top:0;}}'])
})

test("a rule that is nested in a list of the page's selectors still styles the surface", () => {
  expect(scopeCss(':root,:host{&.dark{--ink:white}}', '.mine')).toMatch(
    /\.a2ui-page:has\(>[^{]*:where\(\.mine\)\)\{--ink:white\}.*@scope/,
  )
})

test('nesting can exhaust neither the stack nor the memory', () => {
  expect(parseDeclarations(`top:0;${'a{'.repeat(20_000)}`)).toEqual([['top', '0']])
  expect(() => parseSheet(`a{${'&,&{'.repeat(60)}top:0`)).toThrow('Nest fewer')
})

test('no style, however broken, reaches past its own rule when it is written out', () => {
  const piece = fc.constantFrom(...'a: --b: c ; { } ( ) [ ] " \' \\ / * /* */ url( , @d 1'.split(' '), ' ', '\n')
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const style = parseDeclarations(`--v:${pieces.join('')}`).map((pair) => pair.join(':'))
      expect(rulesOf(`a{${style.join(';')}}b{top:0}`).at(-1)).toBe('b » top=0')
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('the shortcut for simple styles gives what the tokenizer gives', () => {
  const piece = fc.constantFrom(...';top: ;--B: a -1.5% #fff f(a,b) f( url( ) , ;'.split(' '), ' ')
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const style = `left:${pieces.join('')}`
      expect(parseDeclarations(style)).toEqual(parseDeclarations(`/* no shortcut */${style}`))
    }),
    { seed: 1, numRuns: 1000 },
  )
})
