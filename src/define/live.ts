// What a browser needs of a definition. The small runtime joins these to JSON Schemas that the build has compiled.
import type { FunctionComponent } from 'preact'
import type * as z from 'zod'
import type { ComponentOptions, ProblemContext } from './component.ts'
import type { FunctionOptions } from './function.ts'

/** A component without its schema, its CSS, and its forms for pictures, email, chat and text. */
export type LiveComponent<Props extends z.ZodObject = z.ZodObject> = Pick<
  ComponentOptions<Props>,
  'name' | 'view' | 'layout' | 'problem' | 'labelsItself'
>

/** A function without its name and its schema. */
export type LiveFunction<Args extends z.ZodObject = z.ZodObject> = Omit<FunctionOptions<Args>, 'name' | 'args'>

/** A live view is given these, so that the small runtime can pass ones that fetch the parser when a text needs it. */
export interface MarkdownKit {
  Markdown: FunctionComponent<{ text: string; level?: number; class?: string }>
  markdownProblem(text: string, context?: ProblemContext): string | undefined
}
