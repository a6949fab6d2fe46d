// The text form of a component that states none: its content and its children, in the schema's order.
import { alternativeFor } from '../define/fit.ts'
import type { Schema } from '../define/schema.ts'
import { isObject, own } from '../shared/json.ts'
import { ActionRef, Node } from '../surface/node.ts'

/** Props that only arrange or style. A name counts by its last word, so `rowGap` and `padding_top` do too. */
const LAYOUT_WORD =
  /^(gap|gutter|spacing|padding|margin|inset|radius|elevation|shadow|opacity|flex|grow|shrink|basis|span|align|alignment|justify|orientation|wrap|overflow|thickness|css|styles?|variant)$/
const LAYOUT_NAME =
  /^(class ?name|class|z index|aspect ratio|(font|line|letter|icon|border|stroke|max|min) (size|weight|family|height|width|lines|color))$/
/** These are content on a product's card, and layout on a box. Content is what an author makes `dynamic`. */
const DOUBTFUL_WORD = /^(size|width|height|colou?r|background|columns|cols|rows|lines|level|icon|direction|key|id)$/

function isLayout(prop: string, value: unknown, { bindable }: Schema): boolean {
  const name = prop
    .replace(/([a-z])([A-Z])|_/g, (_, before, after) => (before ? `${before} ${after}` : ' '))
    .toLowerCase()
  const word = name.replace(/ (top|right|bottom|left|start|end|x|y|horizontal|vertical)$/, '').replace(/.* /, '')
  const isScalar = typeof value !== 'object'
  return (
    LAYOUT_NAME.test(name) ||
    LAYOUT_WORD.test(word) ||
    (isScalar && !bindable && name === word && DOUBTFUL_WORD.test(word))
  )
}

const isPrintable = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number'

export function defaultText(node: Node, childText: (child: Node) => string): string {
  function linesOf(value: unknown, given: Schema): string[] {
    const schema = (given.anyOf && alternativeFor(value, given.anyOf)) ?? given
    if (value instanceof Node) return [childText(value)]
    if (value instanceof ActionRef || schema.role === 'checks' || schema.enum || schema.format === 'uri') return []
    if (Array.isArray(value)) return value.flatMap((item) => linesOf(item, schema.items ?? {}))
    if (!isObject(value)) return isPrintable(value) ? [String(value)] : []
    return Object.keys({ ...schema.properties, ...value }).flatMap((prop) => {
      const inner = own(schema.properties, prop) ?? {}
      return !inner.role && isLayout(prop, value[prop], inner) ? [] : linesOf(value[prop], inner)
    })
  }

  // A transform's result is what the view shows, unless it is a Date or the like, which only its input can spell.
  const transformed = Object.entries(node.parsed).filter(([, value]) => isPrintable(value))
  return linesOf({ ...node.props, ...Object.fromEntries(transformed) }, node.component?.props ?? {})
    .filter(Boolean)
    .join('\n')
}
