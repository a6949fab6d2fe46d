export { dataCatalog as catalog } from '../../../../catalog/data/index.ts'
export { hydrate } from '../main.ts'
