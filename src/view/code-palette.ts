/** The colours of code on a light ground. Each is a token of the theme. */
export const LIGHT_CODE = {
  'code-keyword': '#8035c2',
  'code-string': '#12703e',
  'code-constant': '#a04600',
  'code-name': '#1857c4',
  'code-comment': '#5d6573',
  'code-deleted': '#b8221b',
}

export const DARK_CODE: typeof LIGHT_CODE = {
  'code-keyword': '#cfa3ff',
  'code-string': '#85d6a0',
  'code-constant': '#f5b26f',
  'code-name': '#86b9ff',
  'code-comment': '#97a0af',
  'code-deleted': '#ff8a80',
}
