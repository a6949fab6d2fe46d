import type { VNode } from 'preact'
import type { Child } from '../define/props.ts'
import type { Node } from '../surface/node.ts'
import { useSay } from './environment.ts'
import { Box } from './primitives/box.tsx'
import { Stack } from './primitives/stack.tsx'
import { Table } from './primitives/table.tsx'
import { nameTag } from './state-boxes.tsx'
import { summarise } from './summary.ts'

/** What is drawn for a component that has neither a view nor a stand-in. */
export function UnknownBox(node: Node, children: Child[]): VNode {
  const { headings, figure, paragraphs, facts, tables } = summarise(node, useSay())
  const horizontal = /Row$|Group$|Segmented/.test(node.type) || node.props.direction === 'horizontal'
  // A box around boxes keeps only a rule at its side, or deep layouts would be all padding.
  const group = children.length > 0 && !headings.length && !tables.length
  return (
    <Box
      class={group ? 'a2ui-box-group' : tables.length ? 'a2ui-box a2ui-box-wide' : 'a2ui-box'}
      inset={group ? 12 : 26}
    >
      {nameTag(node.type)}
      {headings.map((text) => (
        <div class="a2ui-box-heading">{text}</div>
      ))}
      {figure && <div class="a2ui-box-figure">{figure}</div>}
      {paragraphs.map((text) => (
        <div class="a2ui-box-text">{text}</div>
      ))}
      {facts.map(([name, value]) => (
        <div class="a2ui-box-fact">
          <span class="a2ui-box-quiet">{`${name}:`}</span>
          {` ${value}`}
        </div>
      ))}
      {tables.map(({ head, rows, more }) => (
        <div class="a2ui-box-part">
          <Table head={head} rows={rows} />
          {more !== '' && <div class="a2ui-box-fact a2ui-box-quiet">{more}</div>}
        </div>
      ))}
      {children.length > 0 && (
        <div class="a2ui-box-part">
          <Stack direction={horizontal ? 'row' : 'column'}>{children}</Stack>
        </div>
      )}
    </Box>
  )
}
