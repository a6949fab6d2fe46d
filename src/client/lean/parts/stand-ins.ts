export { createStandIns } from '../../../../catalog/stand-ins/index.ts'
export { hydrate } from '../main.ts'
