export { defineComponent, loadCatalog } from '../../catalog/authoring.ts'
export { basicCatalog, basicCatalogV1, basicComponents } from '../../catalog/basic/index.ts'
export { dataCatalog, dataComponents } from '../../catalog/data/index.ts'
export { lynxCatalog } from '../../catalog/lynx/index.ts'
export type { CatalogOptions } from '../define/catalog.ts'
export type { Target } from '../define/forms.ts'
export type { FunctionOptions } from '../define/function.ts'
export { catalogPrompt } from '../define/prompt.ts'
export { capabilities, catalogSchema, componentSchema } from '../define/serialise.ts'
export { adoptCatalog } from '../react-catalog/adopt.ts'
export { watchingContexts } from '../react-catalog/contexts.ts'
export { viewWindow } from '../server-dom/window.ts'
export {
  type Action,
  ActionButton,
  action,
  Box,
  type Catalog,
  type CatalogFunction,
  type CatalogJsonOptions,
  type ChatContext,
  type ChatForm,
  type Child,
  type Component,
  type ComponentOptions,
  checks,
  child,
  children,
  defineCatalog,
  defineFunction,
  dynamic,
  extendComponent,
  type FunctionContext,
  type Layout,
  Markdown,
  markdownProblem,
  markdownText,
  Phrase,
  Picture,
  pickFromCatalog,
  Raster,
  Stack,
  safeColor,
  Table,
  type TextContext,
  type ViewContext,
  widestBlock,
} from '../view/index.ts'
