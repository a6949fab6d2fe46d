import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Node } from '../surface/node.ts'
import { useEnvironment } from './environment.ts'

/** What an input's view shares with the actions that read it. It outlasts the view, as in another tab. */
export interface FieldState {
  /** The person has been in it, or has tried to send it. */
  touched?: boolean
  /** It shows its failure. This follows `touched`, but waits for a press to end. */
  speaks?: boolean
  /** What the control itself holds against a value, apart from the agent's checks. */
  refuse?(value: unknown): string | undefined
  /** Why an action waits for it, while it is empty. */
  demand?: string
  /** Set while the view is in the page. */
  redraw?(): void
}

export function useFieldState(uid: string): FieldState {
  const state = useEnvironment().live?.field(uid) ?? {}
  const [, setDrawn] = useState({})
  useLayoutEffect(() => {
    const redraw = (): void => setDrawn({})
    state.redraw = redraw
    return () => {
      if (state.redraw === redraw) state.redraw = undefined
    }
  }, [state])
  return state
}

/** Keeps the data at what a control shows, where the control cannot show what the agent gave. */
export function useShownAsData<Value>(node: Node, given: Value, show: (value: Value) => Value): void {
  const { live } = useEnvironment()
  const mended = useRef(new Set<Value>()).current
  useLayoutEffect(() => {
    // The agent would not hear of it where each edit is sent. And two controls that cannot agree on one value must not mend it for ever.
    if (show(given) === given || node.wiring?.onChange || mended.has(given)) return
    mended.add(given)
    setTimeout(() => mended.clear())
    queueMicrotask(() => live?.assume(node, 'value', show))
  })
}
