import type { ComponentChildren, VNode } from 'preact'
import { type Environment, EnvironmentContext } from './environment.ts'
import { Framed } from './frame.tsx'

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
      <Framed width={width}>{children}</Framed>
    </EnvironmentContext.Provider>
  )
}
