// Every change that the build makes to Satori's source. `host` is what src/targets/picture/satori/instance.ts hands in.
import type { Patch } from './patch.ts'
import { BIDI } from './satori-bidi-patches.ts'

/** What it takes to start Satori in workerd, and in a small bundle. */
export const LOADING: Patch[] = [
  {
    reason: 'HarfBuzz reads `location`, which workerd lacks.',
    file: 'harfbuzzjs/hb.js',
    edits: [{ find: 'self.location.href', replace: '""' }],
  },
  {
    reason: 'HarfBuzz compiles inlined wasm, and workerd compiles none at run time. It gets a compiled module.',
    file: 'harfbuzzjs/hb.js',
    edits: [
      { find: /var wasmBase64="[^"]+"/, replace: 'var wasmBase64=""' },
      {
        find: 'await WebAssembly.instantiate(binary,imports)',
        replace: '{ instance: new WebAssembly.Instance(host.harfbuzz, imports) }',
      },
    ],
  },
  {
    reason: 'HarfBuzz compiles a small module to call back into JavaScript. It gets that compiled too.',
    file: 'harfbuzzjs/hb.js',
    edits: [{ find: 'new WebAssembly.Module(bytes)', replace: 'host.callback' }],
  },
  {
    reason: 'Satori carries Tailwind for its `tw` attribute. Browsers ignore that attribute, so pictures must too.',
    file: 'src/satori.ts',
    edits: [{ find: "import getTw from './handler/tailwind.js'", replace: 'const getTw = () => () => ({})' }],
  },
]

/** Each makes a picture more like a browser's. */
export const CORRECTIONS: Patch[] = [
  {
    reason: "HarfBuzz's y axis points up and SVG's down, so the dots and vowels of Arabic land on the wrong side.",
    file: 'src/font.ts',
    edits: [{ find: 'cursorY + shapedGlyph.dy * scale', replace: 'cursorY - shapedGlyph.dy * scale' }],
  },
  {
    reason:
      'Where it rounds a descent down, Chromium on Linux lifts the baseline by a pixel, to leave descenders room.',
    file: 'src/font.ts',
    edits: [
      {
        find: 'return asc + Math.floor((height(resolvedFont) - asc - desc) / 2)',
        replace: '$& - (desc < -descender(resolvedFont) ? 1 : 0)',
      },
    ],
  },
  {
    reason: 'Satori moves each word of a wrapped text to a whole CSS pixel, which spaces words unevenly.',
    file: 'src/text/index.ts',
    edits: [{ find: 'leftOffset = Math.round(leftOffset) lineLeft = Math.round(lineLeft)', replace: '', times: 2 }],
  },
  {
    reason: "Satori's rules for breaking lines are older than some emoji, so they part those from their skin tones.",
    file: 'src/utils.ts',
    edits: [
      {
        find: 'const word = content.slice(last, bk.position)',
        replace: `if (!bk.required && /^\\p{Emoji_Modifier}/u.test(content.slice(bk.position, bk.position + 2))) { bk = breaker.nextBreak(); continue }
          const word = content.slice(last, bk.position)`,
      },
    ],
  },
  {
    reason: 'Satori lacks `object-fit: none`.',
    file: 'src/builder/rect.ts',
    edits: [
      {
        find: "} else if (style.objectFit === 'fill') {",
        replace: `} else if (style.objectFit === 'none') {
          imageWidth = naturalWidth
          imageHeight = naturalHeight
          imageX += objPosX - (imageWidth * objPosX) / containerInnerWidth
          imageY += objPosY - (imageHeight * objPosY) / containerInnerHeight
          preserveAspectRatio = 'none'
        $&`,
      },
    ],
  },
  {
    reason: "Satori takes an image's own size from its data, which for an SVG is a PNG of a size that we chose.",
    file: 'src/handler/compute.ts',
    edits: [
      {
        find: /imageWidth, imageHeight\] = await resolveImageData\(\s*props\.src\s*\)/,
        replace: '$&\nif (props.ownSize) [imageWidth, imageHeight] = props.ownSize',
      },
    ],
  },
]

/** Each saves time or memory, and leaves the look as it is. test/targets/shortcuts.slow.test.ts holds them to that. */
const SHORTCUTS: Patch[] = [
  {
    reason: "Cards use the same few styles again and again, and computing them was a third of Satori's time.",
    file: 'src/handler/compute.ts',
    edits: [
      {
        find: 'export default async function compute(',
        // The name goes to the wrapper, since the same file calls it to check each declaration of a stylesheet.
        replace: `const compute = host.rememberStyles(computeStyle)
          export default compute
          async function computeStyle(`,
      },
    ],
  },
  {
    reason: 'Satori checks each declaration of the stylesheet again for every picture.',
    file: 'src/satori.ts',
    edits: [
      {
        find: 'getStyleError({ [name]: value }, options.convertColors ?? true)',
        replace: "host.declarationErrors.ensure(name + ':' + value, () => $&)",
      },
    ],
  },
  {
    reason: 'Satori has HarfBuzz write each shaped word as JSON, and parses that. The numbers can be read in place.',
    file: 'src/harfbuzz.ts',
    edits: [
      {
        find: 'const result = buffer.json(hbFont)',
        replace: `const positions = buffer.getGlyphPositions()
          const result = buffer.getGlyphInfos().map(({ codepoint, cluster }, index) => {
            const { x_advance, y_advance, x_offset, y_offset } = positions[index]
            return { g: codepoint, cl: cluster, ax: x_advance, ay: y_advance, dx: x_offset, dy: y_offset }
          })`,
      },
    ],
  },
  {
    reason: 'Satori traces a glyph at each use, and keeps it parsed for good. We trace it once, in a form to stamp.',
    file: 'src/font.ts',
    edits: [
      { find: 'const glyph = font.glyphs.get(shapedGlyph.g)', replace: '' },
      { find: 'if (glyph && glyph.path) {', replace: '{' },
      {
        find: 'glyphPathData( glyph.path.commands, gX, gY, fontSize / (glyph.path.unitsPerEm || 1000), skew )',
        replace: 'host.glyphPath(font, shapedGlyph.g, gX, gY, scale, skew)',
      },
      { find: 'glyph.getPath(gX, gY,', replace: 'host.readGlyph(font, shapedGlyph.g).getPath(gX, gY,' },
    ],
  },
  {
    reason: '`Intl.Segmenter` is slow, and in ASCII each character is a grapheme.',
    file: 'src/utils.ts',
    edits: [
      {
        find: "if (granularity === 'grapheme') {",
        replace: `if (granularity === 'grapheme' && /^[ -~]*$/.test(content)) {
          result = content.split('')
        } else $&`,
      },
    ],
  },
  {
    reason: 'Satori remembers the words of 500 texts, so a longer picture ran `Intl.Segmenter` on every plain label.',
    file: 'src/utils.ts',
    edits: [
      {
        find: "if (granularity === 'grapheme') {",
        replace: `if (granularity === 'word' && /^[A-Za-z0-9 ]*$/.test(content)) {
          result = content.match(/ +|[^ ]+/g) ?? []
        } else $&`,
      },
    ],
  },
]

export const SATORI_PATCHES: Patch[] = [...LOADING, ...CORRECTIONS, ...BIDI, ...SHORTCUTS]
