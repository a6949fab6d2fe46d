export { parseTemplate } from '../../../surface/expressions.ts'
export { hydrate } from '../main.ts'
