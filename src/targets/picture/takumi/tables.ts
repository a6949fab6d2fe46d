// Takumi lays tables out, but ignores <col>, and its cells neither inherit their alignment nor have a default one.
import { attributeOf, styleOf } from '../plain-html/element.ts'
import { displayOf, readTable } from '../plain-html/table-model.ts'
import { childrenOf, type Element } from '../tree.ts'

export function styleCells(table: Element): void {
  if (!/^(inline-)?table$/.test(displayOf(table))) return
  const { cells, rows, cols } = readTable(table)
  for (const { element, row, column, columns } of cells) {
    const style = styleOf(element)
    const parents = [rows[row]?.element, rows[row]?.group].filter((part) => part !== undefined)
    const aligns = [element, ...parents].map((part) => styleOf(part).verticalAlign ?? attributeOf(part, 'valign'))
    style.verticalAlign = aligns.find((value) => value && value !== 'inherit') ?? 'middle'
    if (element.type === 'th' && ![...parents, table].some((part) => styleOf(part).textAlign))
      style.textAlign ??= 'center'
    const col = cols[column]
    if (!col) continue
    const { width = attributeOf(col, 'width')?.replace(/\d$/, '$&px'), backgroundColor } = styleOf(col)
    if (width && columns === 1) Object.assign(style, { width, boxSizing: 'border-box' })
    if (backgroundColor && !parents.some((part) => styleOf(part).backgroundColor))
      style.backgroundColor ??= backgroundColor
  }
  table.props.children = (childrenOf(table) as Element[]).filter((part) => !displayOf(part).startsWith('table-column'))
}
