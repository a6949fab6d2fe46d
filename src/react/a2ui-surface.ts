import { createElement, type ReactElement, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import { followChunks } from './follow-chunks.ts'
import { followSurface } from './follow-surface.ts'
import type { A2uiSurfaceProps, Follower } from './props.ts'
import { recorderElement } from './touch.ts'

export type { A2uiSurfaceProps }

const subscribeToNothing = () => (): void => {}

/** True on a server, and while React hydrates what that drew. */
const useIsServerDrawn = (): boolean =>
  useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  )

function Host(props: A2uiSurfaceProps): ReactElement {
  const element = useRef<HTMLDivElement>(null)
  const [failure, setFailure] = useState<Error>()
  const recorder = useIsServerDrawn() ? recorderElement(props.nonce) : ''
  // React writes the markup again whenever this object is a new one. After the first render, the follower owns it.
  const [markup] = useState({ __html: props.surface ? props.surface.html + recorder : '' })
  const [follower] = useState<Follower>(() => (props.chunks ? followChunks : followSurface)(props, setFailure))
  useEffect(() => follower.connect(element.current as HTMLElement), [follower])
  useEffect(() => follower.update(props))
  if (failure) throw failure
  return createElement('div', {
    ref: element,
    className: props.className,
    dangerouslySetInnerHTML: markup,
    // A browser writes markup back in its own spelling.
    suppressHydrationWarning: true,
  })
}

/**
 * Shows a surface that the server drew, and brings it to life when it is touched. The page needs the render's `css` once.
 *
 * @example
 * <A2uiSurface surface={surfaces[0]} onAction={(message) => send(message)} />
 */
export function A2uiSurface(props: A2uiSurfaceProps): ReactElement {
  const { surface, chunks } = props
  if (surface && chunks) throw new TypeError('A2uiSurface takes `surface` or `chunks`, not both.')
  if (surface && (typeof surface.html !== 'string' || !surface.settings))
    throw new TypeError("A2uiSurface's `surface` must be one entry of `surfaces`, from the json format or a stream.")
  return createElement(Host, { ...props, key: chunks ? 'chunks' : `surface:${surface?.surfaceId}` })
}
