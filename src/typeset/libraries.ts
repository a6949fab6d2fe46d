// The build makes one file of each folder here, with its packages. A server or a browser imports it on first use.

import type { HighlightedCode } from './code/result.ts'
import type { Diagram } from './diagrams/result.ts'
import type { Formula } from './maths/result.ts'
import type { Kind, Typeset } from './passage.ts'

export interface Results {
  maths: Formula
  code: HighlightedCode
  diagrams: Diagram
}

export interface Library<OfKind extends Kind> {
  typeset(source: string, variant: string): Typeset<Results[OfKind]>
}

export const LIBRARIES: { [OfKind in Kind]: () => Promise<Library<OfKind>> } = {
  maths: () => import('./maths/index.ts'),
  code: () => import('./code/index.ts'),
  diagrams: () => import('./diagrams/index.ts'),
}
