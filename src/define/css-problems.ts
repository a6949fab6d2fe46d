/** CSS that Satori ignores or refuses, with what to use instead. */
const UNDRAWABLE: [RegExp, string][] = [
  [/display\s*:\s*(inline-table|table[\w-]*|ruby[\w-]*)/, 'use grid or flex'],
  [/\b(subgrid|masonry)\b/, 'use a plain grid'],
  [/(?<![\w-])(columns|column-count|column-width)\s*:/, 'use grid'],
  [/(?<![\w-])(writing-mode|text-orientation)\s*:/, 'use a transform'],
  [
    /(?<![\w-])(font-stretch|font-variation-settings|border-image|shape-outside|hyphens|zoom|unicode-bidi)\s*:/,
    'do without it',
  ],
  [/::(marker|first-line|first-letter)/, 'use an element of its own'],
  [/@(font-face|import)/, 'give fonts to a theme'],
  [/\b(image-set|cross-fade)\(|url\(\s*["']?(https?:|\/)/, 'use the Picture primitive'],
]

/** What a picture will leave out of a component's CSS. Each message names the component. */
export function cssProblems({ name, css }: { name: string; css?: string | string[] }): string[] {
  const source = [css ?? []]
    .flat()
    .join('\n')
    .replace(/\/\*.*?\*\//gs, '')
  return UNDRAWABLE.flatMap(([pattern, advice]) => {
    const found = pattern.exec(source)?.[0].replace(/\s*:$/, '')
    return found
      ? `The CSS of ${name} has \`${found}\`, which pictures cannot draw. For the same look everywhere, ${advice}.`
      : []
  })
}
