import type { VNode } from 'preact'
import { useFrame } from '../frame.tsx'
import { Cell, LayoutTable } from './email-table.tsx'
import type { Align, Item, Justify } from './stack.tsx'

interface Props {
  items: Item[]
  justify: Justify
  align: Align | undefined
  class?: string
}

const HORIZONTAL = { start: undefined, stretch: undefined, center: 'center', end: 'right' }
const VERTICAL = { start: 'top', stretch: 'top', center: 'middle', end: 'bottom' }

/** Components that take all the room that they are given, where others take what their content needs. */
const FILLS = /^(Card|TextField|Slider|DateTimeInput|ChoicePicker|Tabs|List|Video|AudioPlayer)$/

// Gaps are cell padding throughout: Outlook for Windows drops most margins.
export function EmailColumn({ items, align, class: name }: Props): VNode {
  const gapAbove = (index: number): string | undefined => {
    if (!index) return undefined
    return [items[index - 1], items[index]].every((item) => item?.node?.type === 'Text')
      ? 'padding-top:4px'
      : 'padding-top:var(--a2ui-gap)'
  }
  return (
    <LayoutTable width="100%" class={name}>
      {items.map(({ content }, index) => (
        <tr>
          <Cell align={HORIZONTAL[align ?? 'start']} style={gapAbove(index)}>
            {content}
          </Cell>
        </tr>
      ))}
    </LayoutTable>
  )
}

const fills = ({ node }: Item): boolean =>
  Boolean(node?.weight) || node?.kind === 'unknown' || FILLS.test(node?.type ?? '')

/** Table rows never wrap, so a row of more than this is broken up to stay readable at 320 px. */
const perLine = (items: Item[]): number =>
  items.every(({ node }) => node?.kind === 'unknown' || /^(Card|Button)$/.test(node?.type ?? '')) ? 2 : 6

export function EmailRow(props: Props): VNode {
  const { items, justify, align, class: name } = props
  const { inline } = useFrame()
  const size = perLine(items)
  if (items.length > size) {
    const lines = Array.from({ length: Math.ceil(items.length / size) }, (_, line) =>
      items.slice(line * size, (line + 1) * size),
    )
    const wrapped = lines.map((line) => ({
      content: <EmailRow {...props} items={line} class={undefined} />,
      node: undefined,
      width: 0,
    }))
    return <EmailColumn items={wrapped} justify="start" align={undefined} class={name} />
  }
  if (inline) return <span>{items.map(({ content }, index) => [index ? '\u00A0 ' : '', content])}</span>
  const growing = items.filter((item) => justify === 'stretch' || fills(item))
  const total = growing.reduce((sum, { node }) => sum + (node?.weight ?? 1), 0)
  const spread = justify.startsWith('space') && !growing.length
  const side = (index: number): string | undefined => {
    if (!spread || (justify === 'spaceBetween' && index === 0)) return undefined
    return justify === 'spaceBetween' && index === items.length - 1 ? 'right' : 'center'
  }
  const widthOf = (item: Item): string | undefined =>
    growing.includes(item) ? `${Math.round((100 * (item.node?.weight ?? 1)) / total)}%` : undefined
  const small = items.every(({ node }) => /^(Text|Icon|Button|Image)$/.test(node?.type ?? ''))
  const row = (
    <LayoutTable width={spread || growing.length ? '100%' : undefined} class={name}>
      <tr>
        {items.map((item, index) => (
          <Cell
            valign={align ? VERTICAL[align] : small ? 'middle' : 'top'}
            align={side(index)}
            width={widthOf(item)}
            style={index ? 'padding-left:10px' : undefined}
          >
            {spread && /^(Row|Column)$/.test(item.node?.type ?? '') ? <Shrunk>{item.content}</Shrunk> : item.content}
          </Cell>
        ))}
      </tr>
    </LayoutTable>
  )
  // `align` on the table itself would float it in Gmail and Apple Mail, and what follows would run beside it.
  return justify === 'center' || justify === 'end' ? (
    <EmailColumn items={[{ content: row, node: undefined, width: 0 }]} justify="start" align={justify} />
  ) : (
    row
  )
}

/** As narrow as its content, so that its cell's alignment moves it as a whole. */
const Shrunk = ({ children }: { children: Item['content'] }): VNode => (
  <LayoutTable>
    <tr>
      <td>{children}</td>
    </tr>
  </LayoutTable>
)
