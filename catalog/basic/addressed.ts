import { safeLink, type TextContext } from '../../src/view/index.ts'

/** The text form of a file: its words, and its address wherever the text spells those out. A `data:` URI is none. */
export const addressed = (words: string, url: string, { addresses }: TextContext): string =>
  addresses && safeLink(url) ? `${words} (${url})` : words
