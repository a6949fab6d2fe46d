import type { Platform } from '../platform/platform.ts'
import { quote, type Report } from '../shared/diagnostics.ts'
import { flatten, type Node } from '../surface/node.ts'
import type { Card } from '../view/card.ts'
import { type Icons, iconKey } from '../view/icons.ts'
import { COMMON_ICONS } from './common-icons.ts'
import { hasIcon, loadIcons } from './icons.ts'

const COMMON: Icons = { paths: new Map(Object.entries(COMMON_ICONS)) }

const iconOf = ({ component, parsed }: Node): string | undefined => component?.icon?.(parsed) || undefined

export function checkIcons({ surface, root }: Card, report: Report): void {
  for (const node of flatten(root)) {
    const name = iconOf(node)
    if (!name || hasIcon(iconKey(name))) continue
    report(
      'invalid_component',
      `There is no icon ${quote(name)}. Use the name of a Material symbol, or an \`svgPath\`.`,
      { messageIndex: surface.components.get(node.id)?.messageIndex, surfaceId: surface.id, componentId: node.id },
    )
  }
}

/** Views cannot wait, so the symbols that they name are read before any is drawn. */
export async function loadNamedIcons(platform: Platform, card: Card): Promise<void> {
  const keys = flatten(card.root)
    .flatMap((node) => iconOf(node) ?? [])
    .map(iconKey)
  card.icons = await loadIcons(platform, keys)
}

/** The common ones are always there, for a view of an app's that calls the Icon's view itself. */
export function iconsOf({ icons = new Map() }: Card): Icons {
  const hasRare = [...icons.keys()].some((key) => !COMMON.paths.has(key))
  return hasRare ? { paths: new Map([...COMMON.paths, ...icons]) } : COMMON
}
