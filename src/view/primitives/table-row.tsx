// A row that shares its columns with others. Its layout depends on weights and column widths alone, never on its
// own content, and so is the same in each of them.
import type { VNode } from 'preact'
import { classes } from '../environment.ts'
import type { Item } from './stack.tsx'

export const weightOf = ({ node }: Item): number => node?.weight ?? 1

export function tableCells(items: Item[], width: number): VNode[] {
  return items.map((item) => (
    <div
      key={item.node?.key}
      class={classes('a2ui-shared-cell', item.node?.layout.kind === 'text' && 'a2ui-shared-text')}
      style={`flex-grow:${weightOf(item)};min-width:${Math.min(item.node?.columnWidth ?? 0, width)}px`}
    >
      {item.content}
    </div>
  ))
}
