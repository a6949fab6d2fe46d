import { flatten, type Node } from './node.ts'

/** Four weights or more make a table's row, which is set smaller. */
export const isDense = (nodes: (Node | undefined)[]): boolean => nodes.filter((node) => node?.weight).length > 3

/** The smallest table has two rows of two weighted cells. */
export const mayHoldTable = (root: Node): boolean => flatten(root).filter(({ weight }) => weight).length >= 4
