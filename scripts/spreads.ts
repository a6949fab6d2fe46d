import { parse } from 'acorn'
import { simple } from 'acorn-walk'

/**
 * For `{ ...old, key }`, Node 20 makes a new hidden class on every call. That fills the old heap, and slows all code
 * that reads such an object: about 5% of a picture's time. A spread of nothing in front avoids it, and changes no result.
 */
export function withoutLeadingSpreads(code: string): string {
  const starts = [0]
  simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === 'SpreadElement' && second) starts.push(first.start)
    },
  })
  return starts
    .sort((a, b) => a - b)
    .map((start, index) => code.slice(start, starts[index + 1]))
    .join('...null, ')
}
