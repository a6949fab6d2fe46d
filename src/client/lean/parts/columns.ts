export { shareColumns } from '../../../surface/shared-columns.ts'
export { hydrate } from '../main.ts'
