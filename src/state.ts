import type { Version } from './protocol.ts'

/** What the server drew a surface with. The browser needs the same to arrive at the same DOM. */
export interface SurfaceSettings {
  idPrefix: string
  width: number
  locale: string
  timeZone?: string
  open: string[]
  /** The inputs whose secret value was removed. */
  concealed: string[]
  actions?: string[]
  strict: boolean
}

/** All that hydration needs. Each of the `surfaces` of the `json` format is one. */
export interface SurfaceState {
  surfaceId: string
  version: Version
  /** The shortest batch that rebuilds the surface. */
  messages: object[]
  settings: SurfaceSettings
}
