import * as z from 'zod'
import { readSchema, type Schema } from './schema.ts'

/** The stock browser runtime replaces this file with its results, which it finds by `_name`, and so ships no Zod. */
export const fromZod = (schema: z.ZodType, _name: string): Schema =>
  readSchema(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))
