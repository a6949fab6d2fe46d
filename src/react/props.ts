import type { MountOptions } from '../client/mount.ts'
import type { Catalog } from '../define/catalog.ts'
import { importAfresh } from '../shared/import-afresh.ts'
import type { RenderedSurface } from '../targets/html/json.ts'

type Catalogs = Catalog | Catalog[]

/** What `mount` takes beyond `hydrate`, such as `theme`, is for `chunks`. A `surface` was drawn with its own. */
export interface A2uiSurfaceProps extends Omit<MountOptions, 'catalogs'> {
  /** The server's catalogs, or a function that loads them along with the runtime: `() => import('./catalog.js')`. */
  catalogs?: Catalog[] | (() => Catalogs | Promise<Catalogs | { default: Catalogs }>)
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

/** Fetches a runtime and the catalogs side by side. */
export async function loadRuntime<Runtime>(
  load: () => Promise<Runtime>,
  { catalogs = [] }: A2uiSurfaceProps,
): Promise<Runtime & { catalogs: Catalog[] }> {
  const [runtime, given] = await Promise.all([
    importAfresh(load),
    typeof catalogs === 'function' ? catalogs() : catalogs,
  ])
  const loaded = [given && 'default' in given ? given.default : given].flat()
  if (!loaded.every((one) => one?.components instanceof Map))
    throw new TypeError(
      "A2uiSurface's `catalogs` gave something else. Return a list of catalogs, or the module that `a2ui-ssr catalog build` wrote.",
    )
  return { ...runtime, catalogs: loaded }
}

/** The runtime's options. Callbacks go to the latest props, so a host need not keep them stable. */
export function runtimeOptions(latest: () => A2uiSurfaceProps, catalogs: Catalog[]): MountOptions {
  const { surface, chunks, done, className, ...options } = latest()
  return {
    ...options,
    catalogs,
    onMessage: options.onMessage && ((...message) => latest().onMessage?.(...message)),
    onAction: (...action) => (isLocked(latest()) ? undefined : latest().onAction?.(...action)),
  }
}
