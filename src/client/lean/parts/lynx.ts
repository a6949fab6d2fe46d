export { lynxCatalog as catalog } from '../../../../catalog/lynx/index.ts'
export { hydrate } from '../main.ts'
