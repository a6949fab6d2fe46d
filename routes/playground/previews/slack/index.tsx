// Slack publishes no renderer, so this is a plain likeness of the blocks that we write.
import type { KnownBlock } from '@slack/types'
import { render, type VNode } from 'preact'
import type { Draw } from '../viewers.tsx'
import { Chart } from './chart.tsx'
import { Element, Undrawn } from './elements.tsx'
import { RichText } from './rich-text.tsx'
import { Table } from './table.tsx'

const row = (name: string, elements: { type: string }[] = []): VNode => (
  <div class={name}>
    {elements.map((element) => (
      <Element element={element} />
    ))}
  </div>
)

function Block({ block }: { block: KnownBlock }): VNode {
  switch (block.type) {
    case 'header':
      return <h3>{block.text.text}</h3>
    case 'divider':
      return <hr />
    case 'rich_text':
      return <RichText block={block} />
    case 'image':
      return <Element element={block} />
    case 'context':
      return row('slack-context', block.elements)
    case 'actions':
      return row('slack-actions', block.elements)
    case 'section':
      return (
        <div class="slack-section">
          <div>
            {block.text && <p>{block.text.text}</p>}
            {block.fields && row('slack-fields', block.fields)}
          </div>
          {block.accessory && <Element element={block.accessory} />}
        </div>
      )
    case 'input':
      return (
        <fieldset>
          <legend>{block.label.text}</legend>
          <Element element={block.element} label={block.label.text} />
          {block.hint && <small>{block.hint.text}</small>}
        </fieldset>
      )
    case 'card':
      return (
        <div class="slack-box">
          {block.hero_image && <Element element={block.hero_image} />}
          <b>{block.title?.text}</b>
          {block.subtitle && <small>{block.subtitle.text}</small>}
          {block.body && <p>{block.body.text}</p>}
          {block.actions && row('slack-actions', block.actions)}
        </div>
      )
    case 'table':
    case 'data_table':
      return <Table block={block} />
    case 'data_visualization':
      return <Chart block={block} />
    default:
      return <Undrawn part={block} />
  }
}

export const draw: Draw<{ blocks: KnownBlock[] }> = (host, { blocks }) =>
  render(
    // The key gives a new message fresh inputs.
    <div class="slack-message" key={JSON.stringify(blocks)}>
      {blocks.map((block) => (
        <Block block={block} />
      ))}
    </div>,
    host,
  )
