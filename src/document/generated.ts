// The text of ::before and ::after, with CSS counters.
import type { Element } from 'domhandler'
import type { Declaration } from '../css/parse.ts'

const PIECE = /(["'])((?:\\.|(?!\1).)*)\1|attr\(([\w-]+)\)|counter\(([\w-]+)(?:,\s*([\w-]+))?\s*\)|(\/)/g

const unescaped = (text: string): string =>
  text.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi, (_, code, plain) =>
    code ? String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff)) : plain,
  )

function numeral(count: number, style = ''): string {
  if (style === 'decimal-leading-zero') return String(count).padStart(2, '0')
  if (!/-(alpha|latin)$/.test(style) || count < 1 || count > 26) return String(count)
  return String.fromCharCode(count + (style.startsWith('upper') ? 64 : 96))
}

/** Each counter's value. An element sees those that its parent, and the siblings before it, have made. */
export type Counters = Record<string, { value: number } | undefined>

/** Carries out an element's `counter-reset`, `counter-increment` and `counter-set`, in that order. */
export function count(declarations: Declaration[], counters: Counters): void {
  if (!declarations.some(([name]) => name.startsWith('counter-'))) return
  for (const step of ['reset', 'increment', 'set']) {
    const list = declarations.findLast(([name]) => name === `counter-${step}`)?.[1] ?? ''
    for (const [, name = '', number] of list.matchAll(/([a-z_][\w-]*)(?:\s+(-?\d+))?/gi)) {
      const counter = (step !== 'reset' && counters[name]) || { value: 0 }
      counter.value = step === 'increment' ? counter.value + Number(number ?? 1) : Number(number ?? 0)
      counters[name] = counter
    }
  }
}

/** The text that `content` gives. What follows a slash is for screen readers. */
export function generatedText(content: string, { attribs }: Element, counters: Counters): string {
  let text = ''
  for (const [, , quoted = '', attribute, counter, style, slash] of content.matchAll(PIECE)) {
    if (slash) break
    if (counter) text += numeral(counters[counter]?.value ?? 0, style)
    else text += attribute ? (attribs[attribute] ?? '') : unescaped(quoted)
  }
  return text
}
