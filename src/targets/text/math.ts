// MathML on one line, as in (a + b)/2. Its bare text would turn a half into 12.
import { type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'

const SPACED = /^[=<>≤≥≠≈≡+−±×·÷→⇒∈-]$/

const grouped = (text = ''): string => (/^([\d.,]+|\p{L}+|.|\([^()]*\))$/u.test(text) ? text : `(${text})`)

function read(element: Element): string {
  const { name, attribs, children } = element
  if (/^(annotation(-xml)?|mphantom)$/.test(name)) return ''
  if (/^m(i|n|o|s|text)$/.test(name)) {
    const text = DomUtils.textContent(element)
      .replace(/\u2061/g, ' ')
      .replace(/[\u2062-\u2064]/g, '')
    return name === 'mo' && element.prev && SPACED.test(text.trim()) ? ` ${text} ` : text
  }
  const parts = children.filter(isTag).map(read)
  const [first, second, third] = parts.map((part) => grouped(part.trim()))
  if (name === 'mfrac') {
    const fraction =
      Number.parseFloat(attribs.linethickness ?? '') === 0 ? `${first} over ${second}` : `${first}/${second}`
    // Beside a number or a letter, a bare fraction would be read as a part of it.
    const touches = [element.prev, element.next].some((other) => other && isTag(other) && other.name !== 'mo')
    return touches ? `(${fraction})` : fraction
  }
  if (/^m(sup|over)$/.test(name)) return `${first}^${second} `
  if (/^m(sub|under)$/.test(name)) return `${first}_${second} `
  if (/^m(subsup|underover)$/.test(name)) return `${first}_${second}^${third} `
  if (name === 'msqrt') return `√${grouped(parts.join('').trim())} `
  if (name === 'mroot') return `${first}^(1/${second}) `
  if (name === 'mspace') return ' '
  if (name === 'mfenced') return `${attribs.open ?? '('}${parts.join(', ')}${attribs.close ?? ')'}`
  return parts.join(name === 'mtable' ? '; ' : name === 'mtr' ? ', ' : '')
}

export const mathText = (math: Element): string =>
  read(math)
    .replace(/\s+/g, ' ')
    .replace(/ (?=[),;\]])/g, '')
    .trim()
