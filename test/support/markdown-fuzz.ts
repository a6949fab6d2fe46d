import fc from 'fast-check'
import { DomUtils, parseDocument } from 'htmlparser2'
import { expect } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { codes, surface, text } from './messages.ts'

const MARKS = [
  ...'* ** _ ~ ~~ ` [ ] ( ) ![ | \\ # > < & &amp; &#0; ： 「 字 w <script> <img> www.a.example https://a.example/'.split(
    ' ',
  ),
  ...[' ', '\t', '\n', '\n\n', '\r\n', '\n- ', '\n  - ', '\n1. ', '\n> ', '\n```\n', '\n- [x] ', '\n|a|b|\n|-|-|\n'],
  ...['](https://a.example)', '](javascript:x)', '<javascript:x>'],
  ...['[1]', '\n\n[1]: https://a.example\n', '[^w]', '\n[^w]: ', '<br>', '\\(', '\\)', '$$', '='],
]
const TAGS = /^(div|p|h[1-6]|ul|ol|li|blockquote|pre|code|hr|w?br|strong|em|del|a|table|thead|tbody|tr|th|td)$/
const FORMULA_TAGS = /^(span|svg|path|text|math|m(i|n|o|text|row|style|space|sub|sup|subsup))$/

/** Draws runs of Markdown's marks, each repeated up to `repeats` times, and checks what must hold for any text. */
export async function fuzzMarkdown(numRuns: number, repeats: number) {
  const renderer = createRenderer()
  const run = fc
    .tuple(fc.array(fc.constantFrom(...MARKS), { maxLength: 8 }), fc.integer({ min: 1, max: repeats }))
    .map(([marks, times]) => marks.join('').repeat(times))
  const property = fc.asyncProperty(fc.array(run, { maxLength: 5 }), async (runs) => {
    const input = surface([text('root', `Opening\n\n${runs.join('')}\n\nClosing`)])
    const { surfaces, warnings } = await renderer.json(input)
    const document = parseDocument(surfaces[0].html)
    const links = DomUtils.getElementsByTagName('a', document)
    expect(DomUtils.findAll(({ name }) => !TAGS.test(name) && !FORMULA_TAGS.test(name), document.children)).toEqual([])
    expect(links.filter(({ attribs }) => !/^(https?|mailto|tel):/.test(attribs.href))).toEqual([])
    expect(links.flatMap(({ children }) => DomUtils.getElementsByTagName('a', children))).toEqual([])
    expect(codes(warnings)).not.toContain('view_failed')
    const plain = await renderer.text(input)
    expect(plain.warnings).toEqual(warnings)
    for (const shown of [DomUtils.textContent(document), plain.text])
      expect([shown.slice(0, 7), shown.slice(-7)]).toEqual(['Opening', 'Closing'])
  })
  await fc.assert(property, { seed: 12, numRuns })
}
