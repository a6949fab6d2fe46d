// Mermaid diagrams. Every statement is either understood or named in a warning, so that none is silently left out.
import type { Typeset } from '../passage.ts'
import { drawGraph } from './draw/graph.ts'
import { MAX_PLACES, type Meter } from './draw/ranks.ts'
import { drawSequence } from './draw/sequence.ts'
import { type Graph, isSideways } from './graph.ts'
import { readClasses } from './read/class.ts'
import { readEntities } from './read/er.ts'
import { readFlowchart } from './read/flowchart.ts'
import { readSequence } from './read/sequence.ts'
import { MAX_LENGTH, readSource } from './read/source.ts'
import { readStates } from './read/state.ts'
import { atMost, Refusal, type Statement } from './refusal.ts'
import type { Diagram, Drawing } from './result.ts'
import { graphWords, sequenceWords } from './words.ts'

type Kind = (statements: Statement[], meter: Meter) => Omit<Diagram, 'title'>

/** A drawing that is no wider than this fits a phone, and needs no narrower layout. */
const NARROW = 340
const MAX_LABELS = 800
const WORK_PER_PLACE = 15
const EMPTY = 'it is empty. Give it at least one node or participant'

const withNarrower = (first: Drawing, other: Drawing | false): Drawing[] =>
  other && other.width < 0.85 * first.width ? [first, other] : [first]

const graphKind =
  (read: (statements: Statement[]) => Graph): Kind =>
  (statements, meter) => {
    const graph = read(statements)
    if (!graph.nodes.size) throw new Refusal(EMPTY)
    graph.checkDepth()
    const first = drawGraph(graph, meter)
    const turns = first.width > NARROW && meter.places < MAX_PLACES / 3
    const other = turns && drawGraph(graph, meter, isSideways(graph.direction) ? 'TB' : 'LR')
    return { drawings: withNarrower(first, other), words: graphWords(graph) }
  }

const sequenceKind: Kind = (statements) => {
  const sequence = readSequence(statements)
  if (!sequence.participants.length) throw new Refusal(EMPTY)
  const first = drawSequence(sequence, 220)
  return {
    drawings: withNarrower(first, first.width > NARROW && drawSequence(sequence, 90)),
    words: sequenceWords(sequence),
  }
}

const KINDS: [RegExp, Kind][] = [
  [/^(graph|flowchart(-elk)?)$/i, graphKind(readFlowchart)],
  [/^sequenceDiagram$/i, sequenceKind],
  [/^stateDiagram(-v2)?$/i, graphKind(readStates)],
  [/^classDiagram(-v2)?$/i, graphKind(readClasses)],
  [/^erDiagram$/i, graphKind(readEntities)],
]

function draw(source: string, meter: Meter): Diagram {
  const { kind, title, descriptions, statements } = readSource(source)
  const drawKind = KINDS.find(([names]) => names.test(kind))?.[1]
  if (!drawKind)
    throw new Refusal(
      `its kind, ${JSON.stringify(kind.slice(0, 40))}, is not drawn. Use flowchart, sequenceDiagram, stateDiagram-v2, classDiagram or erDiagram`,
    )
  const { drawings, words } = drawKind(statements, meter)
  atMost(drawings[0]?.labels.length ?? 0, MAX_LABELS, 'lines of text')
  return { ...(title && { title }), drawings, words: [...(title ? [title] : []), ...descriptions, ...words] }
}

export function typeset(source: string): Typeset<Diagram> {
  const meter = { places: 0 }
  const work = (): number => Math.ceil(Math.min(source.length, MAX_LENGTH) / 4) + meter.places * WORK_PER_PLACE
  try {
    const result = draw(source, meter)
    return { work: work(), result }
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : 'it could not be laid out. Simplify its groups and edges'
    return { work: work(), problem: `A Mermaid diagram is shown as its source, because ${cause}.` }
  }
}
