import type { Words } from '../words/say.ts'
import type { PartName } from './runtime-parts.ts'
import type { Version } from './versions.ts'

/** What to draw a component as, in place of a guess. */
export interface StandInMapping {
  /** One of the built-in components, such as `Metric`. */
  as: string
  /** For each prop of ours: the name of yours, a dotted path into it, or a fixed `{ value }`. Others keep their names. */
  props?: Record<string, string | { value: unknown }>
  /** Props of yours to leave out. */
  hide?: string[]
}

/** What the server drew a surface with. The browser needs the same to arrive at the same DOM. */
export interface SurfaceSettings {
  idPrefix: string
  width: number
  locale: string
  timeZone?: string
  /** Those of our own words that a browser may show, where they differ from English. */
  words?: Words
  open: string[]
  /** The inputs whose secret value was removed. */
  concealed: string[]
  /** Where in the data a secret value was removed. No action may send the blank that is there now. */
  concealedPaths?: string[]
  actions?: string[]
  /** The config's mappings. Left out when a component with no view is a labelled box. */
  standIns?: Record<string, StandInMapping>
  strict: boolean
  /** The props of the catalog's wrapper. */
  context?: Record<string, unknown>
  /** Controls show their values, look inactive, and send nothing. */
  readOnly?: boolean
  /** The path of each Material symbol that the surface names. */
  icons?: Record<string, string>
  /** Those of the config's `imageHosts` that the surface names. A reader is not told the others. */
  imageHosts?: string[]
  /** Where the other symbols are. */
  assetsUrl?: string
  /** What the loader fetches along with the lean runtime. */
  parts?: PartName[]
}

/** Enough to rebuild a surface. */
export interface StoredSurface {
  version: Version
  /** The shortest batch that rebuilds the surface. */
  messages: object[]
  /** The paths that must stay blank, and those that had a value. It holds no secret itself. */
  secrets?: { paths: string[]; removed: string[] }
}

/** All that hydration needs. Each of the `surfaces` of the `json` format is one. */
export interface SurfaceState extends StoredSurface {
  surfaceId: string
  settings: SurfaceSettings
}
