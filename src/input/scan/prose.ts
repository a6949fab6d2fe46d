import { EXPRESS, meantAsA2ui } from './signs.ts'
import { Span } from './span.ts'
import { Tape } from './tape.ts'
import { opensJson } from './text-scanner.ts'

const OPENER = /(?:`{3,9}[\w-]{0,20}|<([\w-]{1,40})>|-{3}a2ui\w{0,20}-{3})$/i
const EXPRESS_BLOCK = new RegExp(`${EXPRESS.source}.*?(?:</a2ui>|$)`, 'gs')

/** Some of a model's text, and the A2UI that follows it. */
export interface Stretch {
  words: string
  block: string
}

function aroundBlocks(text: string): Stretch[] {
  const tape = new Tape()
  tape.append(text)
  tape.ended = true
  const stretches: Stretch[] = []
  let from = 0
  for (let at = 0; at < text.length; ) {
    if (!'{['.includes(text.charAt(at)) || !opensJson(tape, at).next().value) {
      at++
      continue
    }
    const span = new Span(tape, at)
    span.read().next()
    const announced =
      span.end === text.length && /(?:<a2ui[\w-]*>|-a2ui\w*---)[\s`a-z]*$/i.test(text.slice(Math.max(0, at - 40), at))
    const block = text.slice(at, span.end)
    if (announced || meantAsA2ui(block)) {
      stretches.push({ words: text.slice(from, at), block })
      from = span.end
    }
    at = span.end
  }
  return [...stretches, { words: text.slice(from), block: '' }]
}

/** A block in the Express notation is not read, so it only parts the words around it. */
const aroundExpress = ({ words, block }: Stretch): Stretch[] =>
  words
    .split(EXPRESS_BLOCK)
    .map((piece, index, { length }) => ({ words: piece, block: index < length - 1 ? '' : block }))

/** Cuts a model's text at its blocks of A2UI, and drops their fences, tags or delimiters. Other code blocks stay. */
export function stretchesOf(text: string): Stretch[] {
  const closers: string[] = []
  const opened: string[] = []
  return aroundBlocks(text)
    .flatMap(aroundExpress)
    .map(({ words, block }, index, { length }) => {
      let rest = words.trim()
      while (closers.length && rest.startsWith(closers.at(-1) as string))
        rest = rest.slice(closers.pop()?.length).trimStart()
      if (index === length - 1) return { words: rest, block }
      for (let opener = OPENER.exec(rest.slice(-48)); opener; opener = OPENER.exec(rest.slice(-48))) {
        const closer = opener[1] ? `</${opener[1]}>` : /^`+/.exec(opener[0])?.[0]
        rest = rest.slice(0, -opener[0].length).trimEnd()
        if (closer) opened.push(closer)
      }
      for (const closer of opened.splice(0).reverse()) closers.push(closer)
      return { words: rest, block }
    })
}
