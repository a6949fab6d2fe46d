// Takumi ignores `dir` on an inline element, so a phone number on a mirrored surface is isolated by hand.
import type { Node } from '@takumi-rs/core'

/** An emoji takes the direction of the character before it, so a left-to-right mark follows the isolate's start. */
const START = '\u2066\u200E'
const END = '\u2069'

/** With letter spacing, a mark that has no width would make its line wrap. */
const mark = (text: string): Node => ({
  type: 'text',
  text,
  preset: { display: 'inline' },
  style: { letterSpacing: 0 },
})

/** A line break ends an isolate. */
function restartOnEachLine(node: Node): void {
  if (node.type === 'text') node.text = node.text.replaceAll('\n', `\n${START}`)
  else if (node.type === 'container') node.children?.forEach(restartOnEachLine)
}

export function leftToRight(children: Node[]): Node[] {
  children.forEach(restartOnEachLine)
  return [mark(START), ...children, mark(END)]
}
