import { type LiveComponent, Stack } from '../../../src/view/live.ts'
import type { schema } from '../layout.tsx'

export const liveRow: LiveComponent<typeof schema> = {
  name: 'Row',
  layout: { kind: 'row', bare: true },
  view: (props) => (
    <Stack direction="row" justify={props.justify ?? props.distribution} align={props.align ?? props.alignment}>
      {props.children}
    </Stack>
  ),
}

export const liveColumn: LiveComponent<typeof schema> = {
  name: 'Column',
  layout: { kind: 'column', bare: true },
  view: (props) => (
    <Stack justify={props.justify ?? props.distribution} align={props.align ?? props.alignment}>
      {props.children}
    </Stack>
  ),
}
