import fc from 'fast-check'
import { expect, test } from 'vitest'
import { splitAscii } from '../../src/targets/picture/satori/split-ascii.ts'

const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
const texts = fc.string({
  unit: fc.oneof(fc.constantFrom(..."aZ19 .,:;'"), fc.constantFrom(...PRINTABLE)),
  maxLength: 12,
})

test.each(['word', 'grapheme'] as const)('ASCII is split into each %s as Intl.Segmenter splits it', (granularity) => {
  const segmenter = new Intl.Segmenter('en', { granularity })
  fc.assert(
    fc.property(texts, (text) => {
      const pieces = splitAscii(text, granularity)
      fc.pre(pieces !== undefined)
      expect(pieces).toEqual([...segmenter.segment(text)].map(({ segment }) => segment))
    }),
    { seed: 1, numRuns: 2000 },
  )
})
