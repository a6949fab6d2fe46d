// Takumi lacks `max-width: max-content`, by which the items of a fluid row share it. So those widths are measured first.
import type { Node } from '@takumi-rs/core'
import { type Measure, measureNodes } from './measure.ts'

/** Rounding must not wrap the text that was measured. */
const SLACK = 0.02

const sharesByContent = ({ style }: Node): boolean => style?.maxWidth === 'max-content'

export async function fitFluidRows(nodes: Node[], scale: number, measure: Measure): Promise<void> {
  const rows = nodes.flatMap((node) =>
    node.type === 'container' && node.children?.some(sharesByContent) ? [node.children] : [],
  )
  if (!rows.length) return
  const unbounded = rows.flat().filter(sharesByContent)
  for (const item of unbounded) item.style = { ...item.style, maxWidth: 'none' }
  const { boxes } = await measureNodes(rows.flat(), scale, measure, { flexGrow: 0, flexShrink: 0, flexBasis: 'auto' })
  for (const item of unbounded) item.style = { ...item.style, maxWidth: `${(boxes.get(item)?.width ?? 0) + SLACK}px` }
}
