import type { MountOptions } from '../client/mount.ts'
import type { RenderedSurface } from '../targets/html/json.ts'

/** What `mount` takes beyond `hydrate`, such as `theme`, is for `chunks`. A `surface` was drawn with its own. */
export interface A2uiSurfaceProps extends MountOptions {
  /** An entry of the json format's `surfaces`, or the latest `surface` event of a stream. */
  surface?: RenderedSurface
  /** In place of `surface`: all that the agent has sent so far, in any container. Only new chunks are read. */
  chunks?: readonly (string | Uint8Array | object)[]
  /** Says that `chunks` is complete. */
  done?: boolean
  /** Controls show their values, look inactive, and send nothing. */
  readOnly?: boolean
  className?: string
}

/** Keeps an element's content in step with the props, outside React. */
export interface Follower {
  /** Returns a function that lets go. StrictMode connects again after that. */
  connect(element: HTMLElement): () => void
  update(props: A2uiSurfaceProps): void
}

export const isLocked = ({ readOnly, surface }: A2uiSurfaceProps): boolean =>
  Boolean(readOnly || surface?.settings.readOnly)

/** The runtime's options. Callbacks go to the latest props, so a host need not keep them stable. */
export function runtimeOptions(latest: () => A2uiSurfaceProps): MountOptions {
  const { surface, chunks, done, className, ...options } = latest()
  return {
    ...options,
    onMessage: options.onMessage && ((...message) => latest().onMessage?.(...message)),
    onAction: (...action) => (isLocked(latest()) ? undefined : latest().onAction?.(...action)),
  }
}
