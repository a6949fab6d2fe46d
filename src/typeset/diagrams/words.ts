// A diagram in words, for text, chat and screen readers. Arrows and UML's own keywords keep it free of prose.
import type { Edge, Graph, Head, Node } from './graph.ts'
import type { Participant, Sequence, Step } from './sequence.ts'

const oneLine = (text: string): string => text.replaceAll('\n', ' ')

const said = (subject: string, text: string): string => (text ? `${subject}: ${oneLine(text)}` : subject)

function nameOf({ id, label, shape, parent }: Node): string {
  if (shape === 'start' || shape === 'end') return `«${shape}»${parent ? ` ${nameOf(parent)}` : ''}`
  return oneLine(label) || (id.includes('\n') ? `«${shape}»` : id)
}

const arrowOf = (start?: Head, end?: Head): string => {
  if (end === 'cross') return start ? '✕—✕' : '—✕'
  return start && end ? '↔' : end ? '→' : start ? '←' : '—'
}

function edgeWords({ from, to, label, start, end, startLabel, endLabel, dashed }: Edge): string {
  if (to.shape === 'note') return said(`«note» ${nameOf(from)}`, to.label)
  const counted = (node: Node, count?: string): string => (count ? `${nameOf(node)} (${oneLine(count)})` : nameOf(node))
  if (/^\d/.test(start ?? '')) return said(`${counted(from, start)} — ${counted(to, end)}`, label)
  const ends = [counted(from, startLabel), counted(to, endLabel)]
  for (const [head, [marked, other]] of [
    [start, ends],
    [end, ends.toReversed()],
  ] as const) {
    if (head === 'triangle' && start !== end)
      return said(`${other} «${dashed ? 'implements' : 'extends'}» ${marked}`, label)
    if (head === 'diamond') return said(`${marked} «is composed of» ${other}`, label)
    if (head === 'hollowDiamond') return said(`${marked} «aggregates» ${other}`, label)
  }
  return said(ends.join(` ${arrowOf(start, end)} `), label)
}

export function graphWords(graph: Graph): string[] {
  const edges = graph.edges.filter(({ hidden }) => !hidden)
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]))
  const nodes = [...graph.nodes.values()].flatMap((node) => {
    const rows = node.sections?.flat().map((cells) => cells.filter(Boolean).join(' ')) ?? []
    const children = graph.childrenOf(node).filter(({ shape }) => !/^(start|end|note)$/.test(shape))
    const holds = [...rows, ...children.map(nameOf)].join('; ')
    if (node.shape === 'note') return joined.has(node) ? [] : said('«note»', node.label)
    if (!holds && !node.stereotype && (joined.has(node) || node.parent)) return []
    return said([node.stereotype, nameOf(node)].filter(Boolean).join(' '), holds)
  })
  return [...nodes, ...edges.map(edgeWords)]
}

export function sequenceWords({ participants, steps }: Sequence): string[] {
  const named = new Set<Participant>()
  const name = (who: Participant): string => {
    named.add(who)
    return oneLine(who.label)
  }
  function stepWords(step: Step): string[] {
    switch (step.kind) {
      case 'message':
        return [said(`${name(step.from)} ${arrowOf(step.start, step.end ?? 'arrow')} ${name(step.to)}`, step.text)]
      case 'note':
        return [said(`«note» ${step.about.map(name).join(', ')}`, step.text)]
      case 'block': {
        const lines = step.branches.flatMap(({ keyword, text, steps }) => [
          `${keyword && `«${keyword}»`} ${oneLine(text)}`.trim(),
          ...steps.flatMap(stepWords),
        ])
        // Chat drops indentation, so a block says where it ends.
        return lines[0] ? [...lines, '«end»'] : lines.slice(1)
      }
      case 'create':
      case 'destroy':
        return [`«${step.kind}» ${name(step.who)}`]
      default:
        return []
    }
  }
  const lines = steps.flatMap(stepWords)
  const boxes = [...new Set(participants.map(({ box }) => box))].flatMap((box) =>
    box?.label
      ? said(
          oneLine(box.label),
          participants
            .filter((who) => who.box === box)
            .map(name)
            .join('; '),
        )
      : [],
  )
  return [...boxes, ...participants.filter((who) => !named.has(who)).map(name), ...lines]
}
