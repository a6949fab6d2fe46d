import { isObject } from '../shared/json.ts'
import { flatten, type Node } from '../surface/node.ts'
import { loadLibrary, typeset } from '../typeset/index.ts'
import type { Passage } from '../typeset/passage.ts'
import { markdownPassages } from '../view/markdown/parse.ts'
import type { Job } from './job.ts'

/** Any text among a component's props may be drawn as Markdown. Its children and actions are no plain objects. */
function passagesIn(value: unknown): Passage[] {
  if (typeof value === 'string') return markdownPassages(value)
  const holdsProps = Array.isArray(value) || (isObject(value) && Object.getPrototypeOf(value) === Object.prototype)
  return holdsProps ? Object.values(value).flatMap(passagesIn) : []
}

const passagesOf = ({ component, parsed }: Node): Passage[] => component?.passages?.(parsed) ?? passagesIn(parsed)

/** Views cannot wait, so formulas, code and diagrams are typeset first. Here their work is counted, and they are warned of. */
export async function typesetPassages({ cards, budget, diagnostics }: Job): Promise<void> {
  for (const { surface, root, prose } of cards)
    for (const node of flatten(root))
      for (const passage of passagesOf(node)) {
        await loadLibrary(passage.kind)
        const { work = 0, problem } = typeset(passage) ?? {}
        budget.spend('typesetWork', work)
        if (!problem) continue
        const messageIndex = surface.components.get(node.id)?.messageIndex
        diagnostics.report(
          'not_typeset',
          problem,
          prose ? {} : { messageIndex, surfaceId: surface.id, componentId: node.id },
        )
      }
}
