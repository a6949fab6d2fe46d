// All that a catalog may import: the built-in ones, and through `a2ui-ssr/catalog` everyone else's.
export { type Catalog, defineCatalog, pickFromCatalog } from '../define/catalog.ts'
export { type CatalogJsonOptions, catalogFromJson } from '../define/catalog-json.ts'
export type { ChatContext, ChatForm } from '../define/chat-form.ts'
export {
  type Component,
  type ComponentOptions,
  defineComponent,
  type TextContext,
  type ViewContext,
} from '../define/component.ts'
export { extendComponent } from '../define/extend.ts'
export { type CatalogFunction, defineFunction, type FunctionContext } from '../define/function.ts'
export type { Layout } from '../define/layout.ts'
export { type Action, action, type Child, checks, child, children, dynamic } from '../define/props.ts'
// For the rules of stand-ins, which see props before a view does.
export type { Schema } from '../define/schema.ts'
export type { StandInMapping } from '../protocol/stored-state.ts'
export { hint, plainName } from '../shared/diagnostics.ts'
export { isObject, type JsonObject, own } from '../shared/json.ts'
export { isLongNumber, readNumber } from '../shared/numbers.ts'
export { safeLink } from '../shared/safe-urls.ts'
export { withoutTerminalCodes } from '../shared/terminal-codes.ts'
export { formatDate, type Regional } from '../surface/format-date.ts'
export { ActionRef, Node } from '../surface/node.ts'
export { describesSecretField } from '../surface/secrets/detect.ts'
export type { Guess, Part, StandIns, Unknown } from '../surface/stand-in.ts'
export { useIcons } from './environment.ts'
export { iconKey } from './icons.ts'
export { markdownProblem } from './markdown/parse.ts'
export { markdownText } from './markdown/plain-text.ts'
export { Markdown } from './markdown/view.tsx'
export { Box } from './primitives/box.tsx'
export { ActionButton } from './primitives/button.tsx'
export { Cell, LayoutTable } from './primitives/email-table.tsx'
export { Phrase } from './primitives/phrase.tsx'
export { Picture } from './primitives/picture.tsx'
export { Raster } from './primitives/raster.tsx'
export { widestBlock } from './primitives/row-shares.tsx'
export { Stack } from './primitives/stack.tsx'
export { Table, useTableLayout } from './primitives/table.tsx'
export { longestWord } from './primitives/width-estimates.ts'
export { textDirection } from './text-direction.ts'
export { safeColor } from './theme.ts'
