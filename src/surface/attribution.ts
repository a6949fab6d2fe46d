import { safeSource } from '../shared/safe-urls.ts'
import { oneLine } from '../shared/strings.ts'
import { clip } from '../shared/wording.ts'
import type { BatchContext } from './batch-context.ts'
import type { Surface } from './surface.ts'

/** Who made a surface, as its theme says. */
export interface Attribution {
  name?: string
  icon?: string
}

const MAX_NAME_LENGTH = 100

/** The usable parts of a surface's `agentDisplayName` and `iconUrl`, or nothing if it has none. */
export function attributionOf(surface: Surface | undefined): Attribution | undefined {
  const { agentDisplayName, iconUrl } = surface?.theme ?? {}
  const name = typeof agentDisplayName === 'string' ? clip(oneLine(agentDisplayName), MAX_NAME_LENGTH) : undefined
  const icon = typeof iconUrl === 'string' ? safeSource(iconUrl) : undefined
  return name || icon ? { name: name || undefined, icon } : undefined
}

/** Reports whatever `attributionOf` leaves out. */
export function checkAttribution(surface: Surface, { report }: BatchContext): void {
  const { agentDisplayName: name, iconUrl } = surface.theme ?? {}
  const at = { surfaceId: surface.id }
  if (iconUrl && !attributionOf(surface)?.icon)
    report('invalid_url', "The theme's `iconUrl` is not an address that can be used. Give an absolute https: URL.", at)
  if (name && (typeof name !== 'string' || oneLine(name).length > MAX_NAME_LENGTH))
    report(
      'invalid_message',
      `The theme's \`agentDisplayName\` is not shown whole. Give a string of up to ${MAX_NAME_LENGTH} characters.`,
      at,
    )
}
