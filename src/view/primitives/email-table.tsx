import type { ComponentChildren, VNode } from 'preact'

/**
 * A table that is only layout. Outlook for Windows lays mail out with Word, which knows no flex or grid,
 * and takes cell spacing and alignment from attributes rather than from CSS.
 */
export function LayoutTable({
  children,
  ...attributes
}: {
  children: ComponentChildren
  width?: string
  align?: string
  class?: string
  style?: string
}): VNode {
  return (
    <table role="presentation" {...{ cellpadding: '0', cellspacing: '0', border: 0 }} {...attributes}>
      {children}
    </table>
  )
}

/** A cell with the presentational attributes that Preact's types leave out. */
export const Cell = 'td' as unknown as (props: {
  children?: ComponentChildren
  bgcolor?: string
  dangerouslySetInnerHTML?: { __html: string }
  align?: string
  valign?: string
  width?: string | number
  class?: string
  style?: string
}) => VNode

/** A message is also read on phones, which have less than the width that was asked for. */
export const roomInMail = (width: number): number => Math.min(width, Math.max(width * 0.75, 328))
