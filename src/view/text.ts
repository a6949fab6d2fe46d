import { Fragment, h } from 'preact'
import type { TextContext } from '../define/component.ts'
import type { Child } from '../define/props.ts'
import type { Node } from '../surface/node.ts'
import { defaultText } from './default-text.ts'
import { type Environment, nodeOf } from './environment.ts'
import { summarise } from './summary.ts'
import { commonContext, viewProps } from './view-input.ts'

/** What a plain view shows, or nothing if it was not drawn. */
export type ViewText = (node: Node, childText: (child: Node) => string) => string | undefined

export type TextEnvironment = Pick<Environment, 'regional' | 'open' | 'concealed' | 'onViewError'> & {
  expanded: boolean
  addresses?: boolean
  viewText?: ViewText
}

/** A text form only passes a child back to its context, and never draws it. */
const handleOf = (node: Node): Child => h(Fragment, { node } as object) as Child

const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n')

function unknownText(node: Node, environment: TextEnvironment): string {
  const { headings, figure, paragraphs, facts, tables } = summarise(node, environment.regional.say)
  return lines(
    `[${node.type}]`,
    ...headings,
    figure,
    ...paragraphs,
    ...facts.map(([name, value]) => `${name}: ${value}`),
    ...tables.flatMap(({ head, rows, more }) => [...[head, ...rows].map((cells) => cells.join(' | ')), more]),
    ...node.children.map((child) => nodeText(child, environment)),
  )
}

/** A node's plain text, made from the tree. Only a plain view's comes from its markup. */
export function nodeText(node: Node, environment: TextEnvironment): string {
  const { component, kind } = node
  if (kind === 'pending') return '…'
  if (kind === 'cut') return ''
  if (!component) return unknownText(node, environment)
  const childText = (child: Node): string => nodeText(child, environment)
  if (!component.text) return environment.viewText?.(node, childText) ?? defaultText(node, childText)
  const context: TextContext = {
    ...commonContext(node, environment),
    expanded: environment.expanded,
    addresses: environment.addresses,
    text: (child) => {
      const inner = nodeOf(child)
      return inner ? nodeText(inner, environment) : ''
    },
  }
  try {
    return component.text(viewProps(node, handleOf), context)
  } catch (error) {
    environment.onViewError(node, error)
    return `[${node.type}]`
  }
}
