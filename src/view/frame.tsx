import { type ComponentChildren, createContext, type VNode } from 'preact'
import { useContext, useMemo } from 'preact/hooks'

/** What changes on the way down the tree. */
export interface Frame {
  width: number
  inline: boolean
}

const FrameContext = createContext<Frame>({ width: 0, inline: false })

export const useFrame = (): Frame => useContext(FrameContext)

/** Changes the frame for its children. The value is kept while it is equal, or all of them would re-render. */
export function Framed({ children, ...change }: Partial<Frame> & { children: ComponentChildren }): VNode {
  const outer = useFrame()
  const { width = outer.width, inline = outer.inline } = change
  return (
    <FrameContext.Provider value={useMemo(() => ({ width, inline }), [width, inline])}>
      {children}
    </FrameContext.Provider>
  )
}
