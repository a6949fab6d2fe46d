// Every change that the build makes to Satori's source. `host` is what src/targets/picture/satori/instance.ts hands in.
import type { Patch } from './patch.ts'
import { BIDI } from './satori-bidi-patches.ts'
import { SHORTCUTS } from './satori-shortcuts.ts'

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
      'Satori chooses a face by weight before style, and so slants an upright face where a browser takes an italic.',
    file: 'src/font.ts',
    edits: [
      {
        find: 'if (matchedWeight !== nextWeight) {',
        replace: 'if (matchedStyle === nextStyle && matchedWeight !== nextWeight) {',
      },
    ],
  },
  {
    reason:
      "Where it rounds a descent down, Chromium on Linux lifts the baseline by a pixel. It does so under our `geometricPrecision`, and not in an app's own page.",
    file: 'src/font.ts',
    edits: [
      {
        find: 'return asc + Math.floor((height(resolvedFont) - asc - desc) / 2)',
        replace: '$& - (resolvedFont.isOurs && desc < -descender(resolvedFont) ? 1 : 0)',
      },
      { find: 'if (!this.defaultFont)', replace: 'font.isOurs = /^(a2ui|noto)-/.test(name); $&' },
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
    reason:
      'Satori starts a `nowrap` span on any line that has room for its first word, and breaks one that is too wide.',
    file: 'src/text/inline.ts',
    edits: [
      {
        find: 'let canBreak = false',
        replace: `$&
          const widthToBreak = (at) => {
            let total = words[at].width
            while (!words[at].canBreakAfter && words[at + 1] && !words[at + 1].forceBreak) total += words[++at].width
            return total - words[at].trailing
          }
          const isUnbreakable = ({ segments, width }) =>
            segments.some((one) => one.width > width / 2 && NO_SOFT_WRAP.includes(one.item.run?.style.whiteSpace))`,
      },
      { find: 'line.width + word.width - word.trailing >', replace: 'line.width + widthToBreak(i) >' },
      { find: 'allowBreakWord && !line.words.length &&', replace: '$& !isUnbreakable(word) &&' },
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

export const SATORI_PATCHES: Patch[] = [...LOADING, ...CORRECTIONS, ...BIDI, ...SHORTCUTS]
