import type { VNode } from 'preact'
import type { LiveComponent } from '../../../src/view/live.ts'
import type { Props, schema } from '../list.tsx'

export const MARKER_GAP = 6

/** What stands before an item. It is drawn as text, since an engine gives no marker to an item that is a flex box. */
export const markerOf = ({ listStyle }: Props, index: number): string =>
  listStyle === 'none' ? '' : listStyle === 'ordered' ? `${index + 1}.` : '•'

/** Room for the longest marker, so that all the items start in one line. */
export const markerWidth = (props: Props): number =>
  props.listStyle === 'ordered' ? 6 + 10 * String(props.children.length).length : 12

export function drawList(props: Props, scrolls: boolean): VNode {
  const { children: items, direction, align: alignment = 'stretch', listStyle } = props
  const Tag = (listStyle === 'ordered' ? 'ol' : 'ul') as 'ul'
  return (
    <Tag
      class={`a2ui-list a2ui-list-${direction} a2ui-align-${alignment}${scrolls ? ' a2ui-list-scrolls' : ''}`}
      tabIndex={scrolls ? 0 : undefined}
    >
      {items.map((item, index) =>
        listStyle === 'none' ? (
          <li key={item.key} class="a2ui-list-item">
            {item}
          </li>
        ) : (
          <li key={item.key} class="a2ui-list-item a2ui-list-marked">
            <div
              class="a2ui-list-marker"
              style={`min-width:${markerWidth(props)}px`}
              aria-hidden={listStyle === 'unordered' || undefined}
            >
              {markerOf(props, index)}
            </div>
            <div class="a2ui-list-content">{item}</div>
          </li>
        ),
      )}
    </Tag>
  )
}

export const liveList: LiveComponent<typeof schema> = {
  name: 'List',
  layout: (props) => ({
    fills: true,
    inset: props.listStyle === 'none' ? 0 : markerWidth(props) + MARKER_GAP,
    bare: true,
  }),
  view: (props) => drawList(props, props.direction === 'horizontal'),
}
