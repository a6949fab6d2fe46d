import type { TakumiNode } from '../picture/takumi/nodes.ts'
import type { Element } from '../picture/tree.ts'

const isInline = (node: TakumiNode): boolean => String(node.preset?.display).startsWith('inline')

const flows = ({ props }: Element): boolean => !/flex|grid/.test(props.style?.display ?? '')

const holdsLink = (node: TakumiNode): boolean =>
  node.tagName === 'a' || (node.type === 'container' && Boolean(node.children?.some(holdsLink)))

/** Takumi forgets the links in words that stand beside a block, as above a nested list, unless they have a box. */
export function boxLinkedWords(children: TakumiNode[], parent: Element): TakumiNode[] {
  if (children.every(isInline) || !flows(parent)) return children
  const runs: TakumiNode[][] = []
  for (const child of children) {
    const run = runs.at(-1)
    if (run?.[0] && isInline(run[0]) && isInline(child)) run.push(child)
    else runs.push([child])
  }
  return runs.flatMap((run): TakumiNode[] =>
    run.every(isInline) && run.some(holdsLink)
      ? [{ type: 'container', preset: { display: 'block' }, children: run }]
      : run,
  )
}
