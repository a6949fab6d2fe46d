// The element around a text. Its Markdown is read and drawn by a reader, which a browser may load only when it must.
import type { ComponentChildren, VNode } from 'preact'
import { classes, type Environment, fromKit, primitive, useEnvironment } from '../environment.ts'
import { useFrame } from '../frame.tsx'
import { hasRightToLeft, textDirection } from '../text-direction.ts'
import type { ParsedMarkdown } from './parse.ts'
import type { MarkdownElement, MarkdownNode } from './tree.ts'

export interface MarkdownReader {
  parse(text: string): ParsedMarkdown
  draw(nodes: MarkdownNode[], scene: Scene): ComponentChildren
  /** The text without its marks. */
  words(text: string): string
}

export interface MarkdownProps {
  text: string
  /** Draws a single paragraph as a heading of this level. */
  level?: number
  class?: string
}

/** Without this, a word that is wider than its box would stick out of it. */
const LONG_WORD = /[^\s\u0E00-\u0E7F\u2E80-\uD7FF]{15}/

/** A number or a date does not make a word long, unless no line could hold it. */
const DIGITS = /\b\d[\d.,:-]{0,26}\b/g

export interface Scene {
  /** Inside a button or a link, where a link would be a control within a control. */
  inline: boolean
  /** Its lines run from the right. */
  mirrored: boolean
  /** The widest that an image may be, where that is less than the text. */
  imageWidth?: number
}

/** A text with no Markdown in it, and the class that keeps its line breaks. */
export const unformatted = (
  text: string,
  keepFigures: Environment['keepFigures'],
): { content: ComponentChildren; class?: string } => ({
  content: keepFigures(text.trim()),
  class: text.includes('\n') ? 'a2ui-lines' : undefined,
})

export const headingLevel = ({ tag }: MarkdownElement): number | undefined =>
  /^h\d$/.test(tag) ? Number(tag[1]) : undefined

export const markdownView = (reader: MarkdownReader): ((props: MarkdownProps) => VNode) =>
  primitive(({ text, level, class: name, ...rest }: MarkdownProps): VNode => {
    const environment = useEnvironment()
    const { direction, keepFigures } = environment
    const { inline } = useFrame()
    // On a mirrored surface, `+1 555 0100` and an English sentence keep their own order. A line stays on the right.
    const foreign = direction === 'rtl' && text.trim() !== '' && !hasRightToLeft(text)
    const scene = { inline, mirrored: !foreign && (textDirection(text) ?? direction) === 'rtl' }
    const { blocks } = reader.parse(text)
    const only = blocks?.length === 1 ? blocks[0] : undefined
    const single = only && (only.tag === 'p' || headingLevel(only)) ? only : undefined
    const depth = level ?? (single && headingLevel(single))
    const isBlocks = blocks && !single && !inline
    const Tag = (inline ? 'span' : isBlocks || !text.trim() ? 'div' : depth ? `h${depth}` : 'p') as 'p'
    const raw = blocks ? undefined : fromKit(environment, unformatted)(text, keepFigures)
    const content = single
      ? reader.draw(single.children, scene)
      : isBlocks
        ? reader.draw(blocks, scene)
        : (raw?.content ?? keepFigures(reader.words(text)))
    const style = classes(
      'a2ui-text',
      depth && !inline && `a2ui-h${Math.min(depth, 5)}`,
      LONG_WORD.test(text.replace(DIGITS, '0')) && 'a2ui-long',
      raw?.class,
      !text.trim() && 'a2ui-empty',
      name,
    )
    return (
      <Tag {...rest} class={style} dir={foreign && isBlocks ? 'ltr' : textDirection(text)}>
        {foreign && !isBlocks ? <span dir="ltr">{content}</span> : content || null}
      </Tag>
    )
  })
