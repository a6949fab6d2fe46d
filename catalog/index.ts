import type { Catalog } from '../src/view/index.ts'
import { basicCatalog, basicCatalogV1 } from './basic/index.ts'

export const builtInCatalogs: Catalog[] = [basicCatalog, basicCatalogV1]
