import type { ComponentChildren, VNode } from 'preact'
import { type Environment, EnvironmentContext, FrameContext } from './environment.ts'

/** What goes inside a surface's root element, on the server and in the browser. */
export function SurfaceContent({
  environment,
  width,
  children,
}: {
  environment: Environment
  width: number
  children: ComponentChildren
}): VNode {
  return (
    <EnvironmentContext.Provider value={environment}>
      <FrameContext.Provider value={{ width, inline: false }}>{children}</FrameContext.Provider>
    </EnvironmentContext.Provider>
  )
}
