import type { ComponentChildren, HTMLAttributes, VNode } from 'preact'
import { primitive } from '../environment.ts'
import { Framed, useFrame } from '../frame.tsx'

export interface BoxProps extends HTMLAttributes<HTMLDivElement> {
  /** The width that its padding and borders take, which its children's `context.width` leaves out. */
  inset?: number
  children?: ComponentChildren
}

export const useBoxContent = ({ inset = 0, children }: BoxProps): VNode => (
  <Framed width={Math.max(48, useFrame().width - inset)}>{children}</Framed>
)

/** A block whose class may give it padding, a border and a background in every format. */
export const Box = primitive(
  ({ inset, children, ...rest }: BoxProps): VNode => <div {...rest}>{useBoxContent({ inset, children })}</div>,
)
