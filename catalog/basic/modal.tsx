import * as z from 'zod'
import { type Action, Box, child, defineComponent, Stack } from '../../src/view/index.ts'
import { glyphCss } from './glyph.tsx'
import { liveModal, modalView } from './live/modal.tsx'

export const schema = z.object({ trigger: child(), content: child() })

export const Modal = defineComponent({
  ...liveModal,
  schema,
  view(props, context) {
    const { isOpen, aria, paged, node, say } = context
    if (!paged) return liveModal.view(props, context)
    // A trigger that is a link takes the click for itself, so the content starts open.
    const isLink = Boolean((node.children[0]?.props.action as Action | undefined)?.href)
    return (
      <details class="a2ui-modal" open={isOpen() || isLink}>
        <summary class="a2ui-modal-trigger">{props.trigger}</summary>
        <dialog class="a2ui-dialog a2ui-dialog-inline" open aria-label={say('Dialog')} {...aria}>
          <div class="a2ui-dialog-body">{props.content}</div>
        </dialog>
      </details>
    )
  },
  picture: modalView('div'),
  text: ({ trigger, content }, { text, isOpen, expanded }) =>
    expanded || isOpen() ? `${text(trigger)}\n${text(content)}` : text(trigger),
  email: ({ trigger, content }) => (
    <Stack>
      {trigger}
      {content && <Box class="a2ui-card">{content}</Box>}
    </Stack>
  ),
  css: [
    glyphCss,
    `
.a2ui-modal, .a2ui-modal-trigger, .a2ui-dialog-body { display: flex; flex-direction: column; min-width: 0; min-height: 0 }
.a2ui-modal-trigger { cursor: pointer }
.a2ui-dialog { padding: 0; border: 1px solid var(--a2ui-outline); border-radius: var(--a2ui-radius); background-color: var(--a2ui-surface); color: var(--a2ui-text) }
.a2ui-dialog-inline { position: static; width: auto; margin: var(--a2ui-gap) 0 0 }
.a2ui-dialog-over { width: min(440px, 100vw - 32px); margin: auto; box-shadow: 0 24px 64px #0005 }
.a2ui-dialog-over:focus-visible { outline: none }
.a2ui-dialog::backdrop { background-color: #0b0d1299 }
.a2ui-dialog-body { position: relative; padding: var(--a2ui-padding); padding-inline-end: 44px }
.a2ui-dialog-close { display: block; position: absolute; top: 12px; inset-inline-end: 10px; width: 28px; height: 28px; padding: 4px; border: 0; color: var(--a2ui-muted); cursor: pointer }
`,
  ],
})
