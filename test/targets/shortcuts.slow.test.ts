import { readFileSync } from 'node:fs'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import { beforeAll, expect, test, vi } from 'vitest'
import { writeFactory } from '../../scripts/engines/factory.ts'
import { BIDI } from '../../scripts/engines/satori-bidi-patches.ts'
import { CORRECTIONS, LOADING } from '../../scripts/engines/satori-patches.ts'
import { satoriBundle } from '../../scripts/engines/satori-source.ts'
import { percentDifferent } from '../support/pixels.ts'

const PICTURE = '../../src/targets/picture'
const FIXTURES = ['kitchen-sink', 'scripts']
/** In percent of all pixels. Satori rounds outlines more coarsely than we do, which shades a few edges differently. */
const TOLERANCE = 0.025

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url))

/** Runs `draw` with a renderer in which some modules are replaced. */
async function withModules(replacements, draw) {
  vi.resetModules()
  for (const [path, factory] of Object.entries<any>(replacements)) vi.doMock(path, factory)
  try {
    return await draw((await import('../../src/entries/node.ts')).createRenderer())
  } finally {
    for (const path of Object.keys(replacements)) vi.doUnmock(path)
  }
}

const plain = {}
const differenceOf = async (renderer, name) =>
  percentDifferent((await renderer.png(fixture(name))).png, plain[name].png, 0.1)

// The plain side has a Satori built with no shortcut, Satori's own SVG and resvg as published.
beforeAll(async () => {
  const built = 'satori-without-shortcuts'
  await writeFactory(built, satoriBundle([...LOADING, ...CORRECTIONS, ...BIDI]), '()')
  await initWasm(readFileSync(new URL('../../dist/wasm/resvg.wasm', import.meta.url)))
  const replacements = {
    '../../generated/satori.js': () => import(new URL(`../../generated/${built}.js`, import.meta.url).href),
    [`${PICTURE}/satori/simplify.ts`]: () => ({ simplify: (svg) => svg }),
  }
  await withModules(replacements, async (renderer) => {
    for (const name of FIXTURES) {
      const { svg } = await renderer.svg(fixture(name))
      plain[name] = { svg, png: new Resvg(svg, { fitTo: { mode: 'zoom', value: 2 } }).render().asPng() }
    }
  })
})

test('the shortcuts draw what Satori and resvg draw without them', () =>
  withModules({}, async (renderer) => {
    const ourGlyph = / d="M[\d. -]+m/
    for (const name of FIXTURES) {
      expect(await differenceOf(renderer, name)).toBeLessThan(TOLERANCE)
      // The two sides really took different paths.
      const { svg } = await renderer.svg(fixture(name))
      expect([ourGlyph.test(svg), ourGlyph.test(plain[name].svg)]).toEqual([true, false])
      expect([/<(mask|clipPath)/.test(svg), /<(mask|clipPath)/.test(plain[name].svg)]).toEqual([false, true])
    }
  }))

test.each([
  [
    'outlines stand half a pixel too low',
    'outlines.ts',
    ({ glyphPath }) => ({ glyphPath: (font, id, x, y, ...rest) => glyphPath(font, id, x, y + 0.5, ...rest) }),
  ],
  [
    'remembered styles lose their weight',
    'style-memo.ts',
    ({ rememberStyles }) => ({
      rememberStyles: (compute) =>
        rememberStyles(async (...given) => (await compute(...given)).map((style) => ({ ...style, fontWeight: 400 }))),
    }),
  ],
  [
    'a stamp in ten is left out',
    'stamps.ts',
    ({ applyStamps }) => ({
      applyStamps: (pixels, all) =>
        applyStamps(
          pixels,
          all.filter((_, index) => index % 10),
        ),
    }),
  ],
])('the comparison fails if %s', (_, file, spoil) => {
  const spoilt = async (load) => {
    const original = await load()
    return { ...original, ...spoil(original) }
  }
  return withModules({ [`${PICTURE}/satori/${file}`]: spoilt }, async (renderer) => {
    expect(await differenceOf(renderer, 'kitchen-sink')).toBeGreaterThan(TOLERANCE)
  })
})
