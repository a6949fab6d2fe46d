import type { ComponentChildren, VNode } from 'preact'
import { safeLink } from '../../shared/safe-urls.ts'
import type { Passage } from '../../typeset/passage.ts'
import { classes } from '../environment.ts'
import { Box } from '../primitives/box.tsx'
import { keepFigures } from '../primitives/figures.tsx'
import { Table } from '../primitives/table.tsx'
import { turnsWhenMirrored } from '../text-direction.ts'
import { CodeLines } from '../typeset/code.tsx'
import { DiagramBlock } from '../typeset/diagrams.tsx'
import { Maths } from '../typeset/maths.tsx'
import { MarkdownImage } from './image.tsx'
import { parseMarkdown } from './parse.ts'
import { markdownText, nodeText } from './plain-text.ts'
import { headingLevel, type MarkdownReader, markdownView, type Scene } from './text-view.tsx'
import { type MarkdownElement, type MarkdownNode, marker, partsOf, rowsOf } from './tree.ts'

function draw(nodes: MarkdownNode[], scene: Scene): ComponentChildren[] {
  const drawn: ComponentChildren[] = []
  for (const child of nodes.flatMap((node) => (typeof node === 'string' ? node : drawElement(node, scene)))) {
    // Neighbouring texts are one node in parsed HTML, and hydration would have to split it.
    if (typeof child === 'string' && typeof drawn.at(-1) === 'string') drawn.push(drawn.pop() + child)
    else if (child !== '') drawn.push(child)
  }
  return drawn.flatMap((child) => (typeof child === 'string' ? keepFigures(child) : child))
}

/** The words of a paragraph, a heading, an item or a cell. Among Arabic ones, `15 March` keeps its own order. */
function drawWords(element: MarkdownElement, scene: Scene): ComponentChildren {
  const words = draw(element.children, scene)
  return scene.mirrored && turnsWhenMirrored(nodeText(element)) ? <span dir="ltr">{words}</span> : words
}

/** An item's blocks, with its marker on the line of its first words. */
function withMarker(item: MarkdownElement, mark: string): MarkdownNode[] {
  const [first, ...others] = partsOf(item)
  return first?.tag === 'p' ? [{ ...first, children: [mark, ...first.children] }, ...others] : [mark, ...item.children]
}

function drawList(list: MarkdownElement, scene: Scene): VNode {
  const Tag = list.tag as 'ol'
  const items = partsOf(list)
  const tasks = items.some(({ checked }) => checked !== undefined)
  return (
    <Tag class={classes('a2ui-md-block a2ui-md-list', tasks ? 'a2ui-md-tasks' : `a2ui-md-${Tag}`)} start={list.start}>
      {items.map((item, index) => (
        <li class="a2ui-md-item">{draw(tasks ? withMarker(item, `${marker(list, index)} `) : item.children, scene)}</li>
      ))}
    </Tag>
  )
}

/** In a table, an image is a thumbnail. */
const CELL_IMAGE_WIDTH = 120

function drawTable(table: MarkdownElement, scene: Scene): VNode {
  const [header = [], ...rows] = rowsOf(table).map(partsOf)
  const cells = (row: MarkdownElement[]): ComponentChildren[] =>
    row.map((cell) => drawWords(cell, { ...scene, imageWidth: CELL_IMAGE_WIDTH }))
  return (
    <div class="a2ui-md-block">
      <Table head={cells(header)} rows={rows.map(cells)} align={header.map(({ align }) => align ?? null)} />
    </div>
  )
}

function drawLink({ href: address = '', children }: MarkdownElement, scene: Scene): ComponentChildren {
  const href = scene.inline ? undefined : safeLink(address)
  return href ? (
    <a class="a2ui-md-link" href={href} target="_blank" rel="noopener noreferrer nofollow">
      {children.length ? draw(children, { ...scene, inline: true }) : href}
    </a>
  ) : (
    draw(children, scene)
  )
}

function drawElement(element: MarkdownElement, scene: Scene): ComponentChildren {
  const inner = (): ComponentChildren => draw(element.children, scene)
  const { passage } = element
  if (passage?.kind === 'maths')
    return <Maths passage={passage as Passage<'maths'>}>{drawElement({ ...element, passage: undefined }, scene)}</Maths>
  if (passage?.kind === 'diagrams')
    return (
      <DiagramBlock passage={passage as Passage<'diagrams'>}>
        {drawElement({ ...element, passage: undefined }, scene)}
      </DiagramBlock>
    )
  const level = headingLevel(element)
  if (level) {
    const Tag = element.tag as 'h1'
    return <Tag class={`a2ui-md-block a2ui-md-heading a2ui-h${Math.min(level, 5)}`}>{drawWords(element, scene)}</Tag>
  }
  switch (element.tag) {
    case 'p':
      return <p class="a2ui-md-block">{drawWords(element, scene)}</p>
    case 'line':
      return drawWords(element, scene)
    case 'blockquote':
      return <blockquote class="a2ui-md-block a2ui-md-quote">{inner()}</blockquote>
    case 'ul':
    case 'ol':
      return drawList(element, scene)
    case 'pre':
      return (
        <div class="a2ui-md-block">
          <Box class="a2ui-md-code">
            <CodeLines
              source={nodeText(element)}
              passage={element.passage?.kind === 'code' ? (element.passage as Passage<'code'>) : undefined}
            />
          </Box>
        </div>
      )
    case 'table':
      return drawTable(element, scene)
    case 'hr':
      return <hr class="a2ui-md-block a2ui-md-rule" />
    case 'strong':
      return <strong class="a2ui-md-strong">{inner()}</strong>
    case 'em':
      return <em class="a2ui-md-em">{inner()}</em>
    case 's':
      return <del class="a2ui-md-del">{inner()}</del>
    case 'code':
      return <code class="a2ui-md-span">{inner()}</code>
    case 'br':
      return <br />
    case 'a':
      return drawLink(element, scene)
    case 'img':
      return (
        <MarkdownImage src={element.href ?? ''} alt={nodeText(element)} most={scene.imageWidth}>
          {drawLink(element, scene)}
        </MarkdownImage>
      )
    default:
      return inner()
  }
}

const markdownReader: MarkdownReader = {
  parse: parseMarkdown,
  draw,
  words: (text) => markdownText(text, { addresses: false }),
}

/** Text with Markdown. Raw HTML in it stays text, and only http, https, mailto and tel links are kept. */
export const Markdown = markdownView(markdownReader)
