import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { LiveComponent } from '../../../src/view/live.ts'
import { Glyph } from '../glyph.tsx'
import type { schema } from '../modal.tsx'

function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect()
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom)
}

/** The engines know no `dialog`, so a picture has a `div` in its place. */
export const modalView =
  (tag: 'dialog' | 'div'): LiveComponent<typeof schema>['view'] =>
  ({ trigger, content }, { isOpen, typeOf, aria, paged, say }) => {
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
    const Dialog = tag as 'dialog'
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
            aria-label={say('Dialog')}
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
              <button type="button" class="a2ui-dialog-close" aria-label={say('Close')} onClick={close}>
                <Glyph name="close" />
              </button>
            </div>
          </Dialog>
        )}
      </div>
    )
  }

export const liveModal: LiveComponent<typeof schema> = {
  name: 'Modal',
  layout: { bare: true, opens: true },
  view: modalView('dialog'),
  labelsItself: true,
}
