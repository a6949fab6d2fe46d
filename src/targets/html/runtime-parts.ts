import { DATA_IDENTITY, LYNX_IDENTITY } from '../../../catalog/identities.ts'
import { type PartName, partsCalled, WIDGETS } from '../../protocol/runtime-parts.ts'
import { isObject } from '../../shared/json.ts'
import { flatten, type Node } from '../../surface/node.ts'
import { mayHoldTable } from '../../surface/weights.ts'
import type { Card } from '../../view/card.ts'
import { parseSimple } from '../../view/markdown/simple.ts'
import { keepFigures } from '../../view/primitives/figures.tsx'

const hasMarkdown = ({ component, parsed: { text } }: Node): boolean =>
  component?.name === 'Text' && typeof text === 'string' && !parseSimple(text)

/** Whether the words of a basic component, or of its options or tabs, hold a figure that must be kept whole. */
const hasFigures = ({ parsed }: Node): boolean =>
  [parsed, parsed.options, parsed.tabs]
    .flat()
    .filter(isObject)
    .flatMap(({ text, label, title, description }) => [text, label, title, description])
    .some((words) => typeof words === 'string' && keepFigures(words).some(isObject))

/** The parts that a surface is known to need, to be fetched along with the runtime. The runtime finds any others. */
export function partsOf({ surface, root }: Card): PartName[] {
  const wires = [...surface.components.values()].map(({ wire }) => wire)
  const uses = (id: string): boolean => wires.some(({ catalogId = surface.catalogId }) => catalogId === id)
  const hasUnknown = [...surface.components.values()].some(({ component }) => !component)
  const needs: [PartName, boolean][] = [
    ['markdown', flatten(root).some(hasMarkdown)],
    ['columns', mayHoldTable(root)],
    ['figures', flatten(root).some(hasFigures)],
    ['widgets', wires.some(({ component }) => WIDGETS.includes(component as string))],
    ['data', uses(DATA_IDENTITY.id)],
    // An unknown name is looked for among Lynx's too.
    ['lynx', uses(LYNX_IDENTITY.id) || hasUnknown],
    ['stand-ins', hasUnknown],
    ['updates', hasUnknown],
  ]
  return [...needs.filter(([, isNeeded]) => isNeeded).map(([name]) => name), ...partsCalled(wires)]
}
