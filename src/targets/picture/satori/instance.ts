import type { SatoriOptions } from 'satori/standalone'
import createSatori from '../../../../generated/satori.js'
import type { Platform } from '../../../platform/platform.ts'
import type { Element } from '../tree.ts'
import { exclusively, onMemoryNeeded, releaseIdleMemory } from '../wasm-queue.ts'
import { paragraphLevels, pieceLevels, splitByClass } from './bidi-levels.ts'
import { reorderLines } from './bidi-lines.ts'
import { glyphPath, readGlyph } from './outlines.ts'
import { stackedShadow } from './shadows.ts'
import { splitAscii } from './split-ascii.ts'
import { rememberStyles } from './style-memo.ts'

/** Satori keeps the fonts that it has parsed. Past this many, the instance is let go. */
const MAX_FONTS = 128

const bidi = { splitByClass, pieceLevels, paragraphLevels, reorderLines }

let satori: ReturnType<typeof createSatori> | undefined
const parsedFonts = new Set<unknown>()

function dropSatori(): void {
  satori = undefined
  parsedFonts.clear()
}

/** Lays a tree out as SVG. One at a time, since each run of Satori clears an image cache that all share. */
export async function runSatori(platform: Platform, root: Element, options: SatoriOptions): Promise<string> {
  const [layout, harfbuzz, callback] = await Promise.all([
    platform.wasm('layout'),
    platform.wasm('harfbuzz'),
    platform.wasm('callback'),
  ])
  return exclusively(async () => {
    if (parsedFonts.size + options.fonts.filter(({ data }) => !parsedFonts.has(data)).length > MAX_FONTS) dropSatori()
    if (!satori) {
      // The other engine may still hold its memory.
      releaseIdleMemory()
      satori = createSatori({
        harfbuzz,
        callback,
        rememberStyles,
        glyphPath,
        readGlyph,
        splitAscii,
        stackedShadow,
        bidi,
      })
      onMemoryNeeded(dropSatori)
      await satori.init(layout)
    }
    for (const { data } of options.fonts) parsedFonts.add(data)
    try {
      return await satori.default(root as never, options)
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) dropSatori()
      throw error
    } finally {
      if (parsedFonts.size > MAX_FONTS) dropSatori()
    }
  })
}
