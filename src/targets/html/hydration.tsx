import type { VNode } from 'preact'
import { builtInCatalogs } from '../../../catalog/index.ts'
import loader from '../../../generated/loader.json' with { type: 'json' }
import { COMMON_ICONS } from '../../assets/common-icons.ts'
import { requireAsset } from '../../platform/platform.ts'
import { dataUri } from '../../shared/base64.ts'
import type { Card } from '../../view/card.ts'
import type { PageNeeds } from '../needs.ts'
import { stateOf } from './json.ts'
import { partsOf } from './runtime-parts.ts'

/** The loader as a source of a content security policy. */
export const LOADER_HASH = `'sha256-${loader.sha256}'`

const builtInViews = new Set(
  builtInCatalogs.flatMap(({ components, functions }) => [
    ...[...components.values()].map(({ component }) => component),
    ...[...functions.values()].map(({ implementation }) => implementation),
  ]),
)

/** The folder of the runtime that comes in parts. A host's own runtime is one file. */
const leanUrl = ({ assetsUrl, clientUrl, ownRuntime }: PageNeeds['config']): string | undefined =>
  assetsUrl && !clientUrl && !ownRuntime ? `${assetsUrl}/lean/` : undefined

/** The stock runtime has only the built-in catalogs, and would replace custom components with boxes. */
function needsOwnRuntime({ catalogs }: PageNeeds['config'], { surface }: Card): boolean {
  const wires = JSON.stringify([...surface.components.values()].map(({ wire }) => wire))
  return (
    [...surface.components.values()].some(({ component }) => component && !builtInViews.has(component)) ||
    catalogs.some(({ functions }) =>
      [...functions].some(
        ([name, { implementation }]) => implementation && !builtInViews.has(implementation) && wires.includes(name),
      ),
    )
  )
}

/** The element that holds a surface's state. With `<` escaped, nothing in it can end the element or open a comment. */
export function stateElement(job: PageNeeds, card: Card, idPrefix: string): string {
  if (!job.config.clientUrl && !job.config.ownRuntime && needsOwnRuntime(job.config, card)) {
    const message =
      'The surface has custom components or functions, so it stays static. Export each catalog from a file apart from the config, or set `clientUrl`.'
    job.diagnostics.report('not_hydrated', message, { surfaceId: card.surface.id })
    return ''
  }
  const state = stateOf(job, card, idPrefix)
  // A page that carries its own runtime has nowhere to fetch an icon from.
  if (!job.config.assetsUrl && !job.config.clientUrl)
    state.settings.icons = { ...COMMON_ICONS, ...state.settings.icons }
  if (leanUrl(job.config)) state.settings.parts = partsOf(card)
  const json = JSON.stringify(state).replaceAll('<', '\\u003c')
  return `<script type="application/json" data-a2ui-state>${json}</script>`
}

/** Without an address for its assets, a page carries the runtime itself. */
export async function loaderElement(config: PageNeeds['config']): Promise<VNode> {
  const { clientUrl, assetsUrl, platform } = config
  const runtime =
    clientUrl ??
    (assetsUrl ? `${assetsUrl}/client.js` : dataUri('text/javascript', await requireAsset(platform, 'client.js')))
  return (
    <script data-runtime={runtime} data-lean={leanUrl(config)} dangerouslySetInnerHTML={{ __html: loader.source }} />
  )
}
