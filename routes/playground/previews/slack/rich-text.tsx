import type { RichTextBlock, RichTextBlockElement, RichTextElement } from '@slack/types'
import type { VNode } from 'preact'
import { safeLink } from '../../../../src/shared/safe-urls.ts'
import { Undrawn } from './elements.tsx'

const TAGS = { code: 'code', bold: 'b', italic: 'i', strike: 's' } as const

function runOf(run: RichTextElement): VNode {
  if (run.type !== 'text' && run.type !== 'link') return <Undrawn part={run} />
  let shown =
    run.type === 'text' ? (
      <span>{run.text}</span>
    ) : (
      <a href={safeLink(run.url)} target="_blank" rel="noreferrer">
        {run.text ?? run.url}
      </a>
    )
  for (const [style, Tag] of Object.entries(TAGS))
    if (run.style?.[style as keyof typeof TAGS]) shown = <Tag>{shown}</Tag>
  return shown
}

function partOf(part: RichTextBlockElement & { offset?: number }): VNode {
  switch (part.type) {
    case 'rich_text_section':
      return <p dir="auto">{part.elements.map(runOf)}</p>
    case 'rich_text_quote':
      return <blockquote>{part.elements.map(runOf)}</blockquote>
    case 'rich_text_preformatted':
      return <pre>{part.elements.map(runOf)}</pre>
    case 'rich_text_list': {
      const items = part.elements.map(({ elements }) => <li>{elements.map(runOf)}</li>)
      const style = { marginInlineStart: `${(part.indent ?? 0) * 20}px` }
      return part.style === 'ordered' ? (
        <ol style={style} start={(part.offset ?? 0) + 1}>
          {items}
        </ol>
      ) : (
        <ul style={style}>{items}</ul>
      )
    }
  }
}

export const RichText = ({ block }: { block: RichTextBlock }): VNode => <div>{block.elements.map(partOf)}</div>
