import type { Patch } from './patch.ts'

/** Each saves time or memory, and leaves the look as it is. test/targets/shortcuts.slow.test.ts holds them to that. */
export const SHORTCUTS: Patch[] = [
  {
    reason: "Cards use the same few styles again and again, and computing them was a third of Satori's time.",
    file: 'src/handler/compute.ts',
    edits: [
      {
        find: 'export default async function compute(',
        replace: `const compute = host.rememberStyles(computeStyle)
          export default compute
          async function computeStyle(`,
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
    reason: '`Intl.Segmenter` is slow, and most ASCII text can be split without it.',
    file: 'src/utils.ts',
    edits: [
      {
        find: /const cacheKey = `\$\{granularity\}/,
        replace: `const pieces = host.splitAscii(content, granularity)
          if (pieces) return pieces
          $&`,
      },
    ],
  },
  {
    reason: 'Satori writes a mask for every element, though only one that clips or shows an image uses it.',
    file: 'src/builder/overflow.ts',
    edits: [
      {
        find: "overflowClipPath = '' } else if",
        replace: "if (!style.clipPath || style.clipPath === 'none') return '' } else if",
      },
    ],
  },
  {
    reason: 'Most elements paint nothing of their own, and few have a shadow. Satori works out the shapes of all.',
    file: 'src/builder/rect.ts',
    edits: [
      {
        find: 'const isImage = !!src',
        replace: `$&
          if (
            !src && !debug && opacity === 1 && style.overflow !== 'hidden' &&
            !(style.backgroundColor || style.backgroundImage || style.maskImage || style.clipPath || style.transform) &&
            !(style.borderTopWidth || style.borderRightWidth || style.borderBottomWidth || style.borderLeftWidth) &&
            !(style.boxShadow || style._backdropFilters?.length)
          ) {
            if (drawn) drawn.shapes = false
            return ''
          }`,
      },
      { find: 'const shadow = boxShadow(', replace: 'const shadow = style.boxShadow && boxShadow(' },
    ],
  },
  {
    reason: "Satori copies a text's whole style to find its fonts, and lists those fonts anew for each character.",
    file: 'src/font.ts',
    edits: [
      { find: '...synthesisStyle }', replace: 'fontSynthesis, fontSynthesisWeight, fontSynthesisStyle }' },
      {
        find: 'allowsSynthesis(synthesisStyle)',
        replace: 'allowsSynthesis({ fontSynthesis, fontSynthesisWeight, fontSynthesisStyle })',
      },
      {
        find: 'const _fonts = [',
        replace: `const known = word && cachedFontResolver.get(word.charCodeAt(0))
          if (known) return known
          $&`,
      },
      {
        find: "[ [style.fontFamily].flat().join(','), style.fontWeight, style.fontStyle, ].join('|')",
        replace: "style.fontFamily + '|' + style.fontWeight + '|' + style.fontStyle",
      },
      { find: 'shapedRunCache.delete(key) shapedRunCache.set(key, cached)', replace: '' },
    ],
  },
  {
    reason: "Satori builds the names of a box's sides for every element, and a name that is built is slow to look up.",
    file: 'src/layout-engine/encode.ts',
    edits: ['margin*', 'padding*', 'border*Width'].map((name) => ({
      find: `for (const edge of ['Left', 'Right', 'Top', 'Bottom'] as const) { length(style[\`${name.replace('*', `\${edge}`)}\`], 0) }`,
      replace: ['Left', 'Right', 'Top', 'Bottom']
        .map((edge) => `length(style.${name.replace('*', edge)}, 0);`)
        .join(''),
    })),
  },
  {
    reason: 'Satori copies the whole tree to call its components, and ours has none.',
    file: 'src/satori.ts',
    edits: [{ find: 'element = await resolveComponents(element)', replace: '' }],
  },
  {
    reason:
      'Node 20 makes a new hidden class for each copy that gains a key, which slows all code that reads the copy.',
    file: 'src/text/index.ts',
    edits: [
      {
        find: '{ ...layoutText(containerWidth), lastBaseline }',
        replace: 'Object.assign(layoutText(containerWidth), { lastBaseline })',
      },
    ],
  },
  {
    reason: "The same holds for the copy of a paragraph's context.",
    file: 'src/text/inline.ts',
    edits: [
      {
        find: 'buildTextNodes(paragraph.text, { ...context, parent: context.inline.container, textNode: paragraph.node, blockParagraph: true, })',
        replace:
          'buildTextNodes(paragraph.text, Object.assign({}, context, { parent: context.inline.container, textNode: paragraph.node, blockParagraph: true }))',
      },
    ],
  },
  {
    reason: "A blur filter over a card's shadow takes resvg many times as long as all the rest.",
    file: 'src/builder/shadow.ts',
    edits: [
      {
        find: 'const shadowStyle = style.boxShadow[i]',
        replace: `$&
          const stacked = !shadowStyle.inset && host.stackedShadow(shape, shadowStyle)
          if (stacked) {
            shadow += stacked
            continue
          }`,
      },
    ],
  },
]
