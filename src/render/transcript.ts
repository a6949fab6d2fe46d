// A transcript is a list of drawings like any other: prose becomes a drawing too, so every format can draw it.
import type { Role } from '../input/conversation.ts'
import type { Reading } from '../input/reading.ts'
import { Budget } from '../shared/limits.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import { Node } from '../surface/node.ts'
import { emptySurface, type Surface } from '../surface/surface.ts'
import { type Card, replay } from '../transcript/replay.ts'
import { concealThroughout } from '../transcript/secrets.ts'
import { markdownProblem } from '../view/markdown/parse.ts'
import { type PROSE_KINDS, Prose } from '../view/prose.tsx'
import type { Drawing, Job } from './job.ts'

export interface DrawnTurn {
  role: Role
  text: string
  cards: Drawing[]
}

const NOTES = { changed: 'Updated later', deleted: 'Removed later' }

function proseDrawing(kind: (typeof PROSE_KINDS)[number], text: string): Drawing {
  const root = new Node('prose', 'prose', { path: '' })
  const props = { kind, text }
  // With wiring, its element does not pass for one of the agent's components.
  const wiring = { ownerKey: root.key }
  Object.assign(root, { kind: 'component', type: Prose.name, component: Prose, props, parsed: props, wiring })
  return { surface: emptySurface('', 'v0.9'), root, concealed: [], prose: kind, readOnly: true }
}

/** Fills a job with each turn's prose and cards. `resolveCard` gives nothing for a surface that is not to be drawn. */
export function resolveTranscript(
  job: Job,
  reading: Reading,
  batch: BatchContext,
  resolveCard: (surface: Surface, superseded: boolean) => Drawing | undefined,
): void {
  const { budget, report } = batch
  const replayed = replay(reading, job.surfaces, batch, job.options.until)
  job.lap('apply')
  concealThroughout(replayed, { ...batch, budget: new Budget(budget.limits) }, job.regional)

  function drawCard({ surface, fate }: Card): Drawing[] {
    const drawing = resolveCard(surface, Boolean(fate))
    return drawing ? [drawing, ...(fate ? [proseDrawing('note', NOTES[fate])] : [])] : []
  }

  job.turns = replayed.turns.map(({ role, text, cards }) => {
    budget.spend('textLength', text.length)
    const problem = markdownProblem(text, budget)
    if (problem) report('invalid_message', problem)
    const drawings = [...(text ? [proseDrawing(role, text)] : []), ...cards.flatMap(drawCard)]
    if (drawings[0]) drawings[0].opensTurnOf = role
    job.drawings.push(...drawings)
    return { role, text, cards: drawings.filter(({ prose }) => !prose) }
  })
}
