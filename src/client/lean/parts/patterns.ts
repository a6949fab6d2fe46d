export { matches } from '../../../../catalog/basic/pattern.ts'
export { hydrate } from '../main.ts'
