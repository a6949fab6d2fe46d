import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import * as z from 'zod'
import { type Action, Box, child, defineComponent, Stack } from '../../src/view/index.ts'
import { Glyph, glyphCss } from './glyph.tsx'

function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect()
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom)
}

export const Modal = defineComponent({
  name: 'Modal',
  layout: { bare: true, opens: true },
  schema: z.object({ trigger: child(), content: child() }),
  view({ trigger, content }, { isOpen, typeOf, aria, target, paged, node }) {
    // Opened by the server, it lies in the flow, where a picture's height can follow it. A click opens it over the page.
    const [state, setState] = useState<'closed' | 'inline' | 'over'>(paged || isOpen() ? 'inline' : 'closed')
    const dialog = useRef<HTMLDialogElement>(null)
    // A selection that is dragged past the edge ends in a click on the backdrop too.
    const pressedBackdrop = useRef(false)
    useLayoutEffect(() => {
      const element = dialog.current
      if (state !== 'over' || !element) return
      element.showModal()
      // The browser focuses the first control, which in a long text is at the end.
      if (element.scrollHeight <= element.clientHeight) return
      element.focus()
      element.scrollTop = 0
    }, [state])
    if (paged && target === 'html') {
      // A trigger that is a link takes the click for itself, so the content starts open.
      const isLink = Boolean((node.children[0]?.props.action as Action | undefined)?.href)
      return (
        <details class="a2ui-modal" open={isOpen() || isLink}>
          <summary class="a2ui-modal-trigger">{trigger}</summary>
          <dialog class="a2ui-dialog a2ui-dialog-inline" open aria-label="Dialog" {...aria}>
            <div class="a2ui-dialog-body">{content}</div>
          </dialog>
        </details>
      )
    }
    const open = (): void => setState('over')
    const close = (): void => dialog.current?.close()
    const openByKey = (event: KeyboardEvent): void => {
      if (event.target !== event.currentTarget || (event.key !== 'Enter' && event.key !== ' ')) return
      event.preventDefault()
      open()
    }
    const asButton =
      typeOf(trigger) === 'Button'
        ? {}
        : ({ role: 'button', tabIndex: 0, 'aria-haspopup': 'dialog', onKeyDown: openByKey } as const)
    const Dialog = (target === 'html' ? 'dialog' : 'div') as 'dialog'
    return (
      <div class="a2ui-modal">
        {/* biome-ignore lint/a11y: the trigger is a button, or this is made one */}
        <div class="a2ui-modal-trigger" onClick={open} {...asButton}>
          {trigger}
        </div>
        {state !== 'closed' && (
          <Dialog
            key={state}
            ref={dialog}
            class={`a2ui-dialog a2ui-dialog-${state}`}
            open={state === 'inline' || undefined}
            aria-label="Dialog"
            {...aria}
            onClose={() => setState('closed')}
            tabIndex={state === 'over' ? -1 : undefined}
            onPointerDown={(event) => {
              pressedBackdrop.current = isOnBackdrop(event)
            }}
            onClick={(event) => pressedBackdrop.current && isOnBackdrop(event) && close()}
          >
            <div class="a2ui-dialog-body">
              {content}
              <button type="button" class="a2ui-dialog-close" aria-label="Close" onClick={close}>
                <Glyph name="close" />
              </button>
            </div>
          </Dialog>
        )}
      </div>
    )
  },
  text: ({ trigger, content }, { text, isOpen, expanded }) =>
    expanded || isOpen() ? `${text(trigger)}\n${text(content)}` : text(trigger),
  email: ({ trigger, content }) => (
    <Stack>
      {trigger}
      {content && <Box class="a2ui-card">{content}</Box>}
    </Stack>
  ),
  labelsItself: true,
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
