import * as z from 'zod'
import { Cell, children, defineComponent, LayoutTable, Stack, scrollFadeCss } from '../../src/view/index.ts'
import { align, joinBlocks } from './layout.tsx'
import { drawList, liveList, MARKER_GAP, markerOf, markerWidth } from './live/list.tsx'

export const schema = z.object({
  children: children(),
  direction: z.enum(['vertical', 'horizontal']).default('vertical'),
  align,
  listStyle: z.enum(['ordered', 'unordered', 'none']).default('none'),
})

export type Props = z.output<typeof schema>

/** An item's later lines start under its first. */
export const hanging = (marker: string, text: string): string =>
  `${marker} ${text.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length + 1)}`)}`

export const List = defineComponent({
  ...liveList,
  schema,
  // A picture cannot scroll, so there the items wrap rather than being cut off.
  picture: (props) => drawList(props, false),
  text: (props, context) =>
    joinBlocks(
      props.children.flatMap((item, index) => {
        const [marker, text] = [markerOf(props, index), context.text(item)]
        return text ? (marker ? hanging(marker, text) : text) : []
      }),
    ),
  email: (props) =>
    props.listStyle === 'none' ? (
      <Stack align={props.direction === 'vertical' ? props.align : undefined}>{props.children}</Stack>
    ) : (
      <LayoutTable width="100%">
        {props.children.map((item, index) => {
          const style = index ? 'padding-top:var(--a2ui-gap)' : undefined
          return (
            <tr key={item.key}>
              <Cell valign="top" width={markerWidth(props) + MARKER_GAP} class="a2ui-list-marker-cell" style={style}>
                {markerOf(props, index)}
              </Cell>
              <Cell valign="top" style={style}>
                <Stack align={props.direction === 'vertical' ? props.align : undefined}>{item}</Stack>
              </Cell>
            </tr>
          )
        })}
      </LayoutTable>
    ),
  css: `
.a2ui-list { display: flex; gap: var(--a2ui-gap); width: 100%; min-width: 0; min-height: 0; margin: 0; padding: 0; list-style-type: none }
.a2ui-list:empty { display: none }
.a2ui-list-item { display: flex; flex-direction: column; min-width: 0; min-height: 0; max-width: 100% }
.a2ui-list-vertical { flex-direction: column }
.a2ui-list-vertical > .a2ui-list-item:has(> .a2ui-shared) { align-self: stretch }
.a2ui-list-horizontal { flex-wrap: wrap }
.a2ui-list-horizontal > .a2ui-list-item { flex: none; max-width: 218px }
.a2ui-list-horizontal > .a2ui-list-item > :where(:not(.a2ui-list-marker)) { flex-grow: 1 }
.a2ui-list-horizontal .a2ui-image-mediumFeature, .a2ui-list-horizontal .a2ui-image-header { min-width: 160px; height: 120px }
.a2ui-list-scrolls { flex-wrap: nowrap; overflow-x: auto; scrollbar-width: thin; scrollbar-color: var(--a2ui-faint) transparent }
${scrollFadeCss('.a2ui-list-scrolls')}
.a2ui-list-marked { flex-direction: row; align-items: flex-start; gap: 6px }
.a2ui-list-marker { flex: none; text-align: end; white-space: nowrap; color: var(--a2ui-muted) }
.a2ui-list-marker-cell { white-space: nowrap; color: var(--a2ui-muted) }
.a2ui-list-content { display: flex; flex-direction: column; flex: 1 1 auto; min-width: 0 }
.a2ui-row > .a2ui-list-horizontal { min-width: 160px; max-width: none }
`,
})
