import fc from 'fast-check'
import { encode } from 'fast-png'
import { expect, test } from 'vitest'
import { compare } from '../../snapshots/diff/compare.ts'
import { nodePlatform } from '../../src/platform/node.ts'
import { encodePng, toScanlines } from '../../src/targets/picture/png.ts'
import { countColor, pixelsOf } from '../support/pixels.ts'

const platform = nodePlatform()

/** Rows that are flat, or noisy, or repeat the one above. Enough noisy ones need more than a palette. */
const pictures = fc
  .record({ width: fc.constantFrom(1, 7, 150), kinds: fc.array(fc.nat(4), { minLength: 1, maxLength: 12 }) })
  .map(({ width, kinds }) => {
    const pixel = (kind, x) => (kind < 2 ? [kind * 255, 9, 9, 255] : [x * kind, kind * 60, x * 37, 255])
    const bytes = kinds.flatMap((kind) => Array.from({ length: width }, (_, x) => pixel(kind, x)).flat())
    return { width, height: kinds.length, data: Uint8Array.from(bytes) }
  })

const pixelAt = ({ width, height, data }, x, y) =>
  x < width && y < height ? data.subarray(4 * (y * width + x), 4 * (y * width + x + 1)).join() : undefined

test('changed pixels are counted and drawn alike, whoever wrote the PNGs', () =>
  fc.assert(
    fc.asyncProperty(pictures, pictures, fc.boolean(), async (before, after, isForeign) => {
      const first = isForeign ? encode(before) : await encodePng(platform, toScanlines(before))
      const second = await encodePng(platform, toScanlines(after))
      expect(Buffer.compare(pixelsOf(second).data, after.data)).toBe(0)
      let changed = 0
      for (let y = 0; y < Math.max(before.height, after.height); y++) {
        for (let x = 0; x < Math.max(before.width, after.width); x++)
          if (!pixelAt(before, x, y) || pixelAt(before, x, y) !== pixelAt(after, x, y)) changed++
      }
      const comparison = await compare(platform, { png: first, parts: [] }, { png: second, parts: [] }, {})
      expect(comparison.changedPixels).toBe(changed)
      expect(countColor(await comparison.picture(), [230, 0, 110])).toBe(changed)
    }),
    { seed: 1, numRuns: 60 },
  ))

const boxes = fc.tuple(fc.nat(8), fc.nat(12), fc.nat(150), fc.nat(6))

test('a mask hides its box and one pixel around it, even in rows that repeat', () =>
  fc.assert(
    fc.asyncProperty(pictures, pictures, boxes, boxes, async (before, after, ...masked) => {
      const captureOf = async (picture, box) => ({
        png: await encodePng(platform, toScanlines(picture)),
        parts: [
          { key: '', box: [0, 0, picture.width, picture.height] },
          { key: 'clock', id: 'clock', box },
        ] as any,
      })
      const isMasked = (x, y) =>
        masked.some(([left, top, wide, high]) => x >= left - 1 && x <= left + wide && y >= top - 1 && y <= top + high)
      let changed = 0
      for (let y = 0; y < Math.max(before.height, after.height); y++) {
        for (let x = 0; x < Math.max(before.width, after.width); x++)
          if (!isMasked(x, y) && (!pixelAt(before, x, y) || pixelAt(before, x, y) !== pixelAt(after, x, y))) changed++
      }
      const captures = [await captureOf(before, masked[0]), await captureOf(after, masked[1])] as const
      const comparison = await compare(platform, ...captures, { masks: ['clock'], threshold: 1 })
      expect(comparison.changedPixels).toBe(changed)
      expect(countColor(await comparison.picture(), [230, 0, 110])).toBe(changed)
    }),
    { seed: 1, numRuns: 60 },
  ))
