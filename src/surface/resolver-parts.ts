import { validate } from '../define/validate.ts'
import { hint } from '../shared/diagnostics.ts'
import type { ResolverParts } from './batch-context.ts'
import { parseTemplate } from './expressions.ts'
import { inferSchema } from './infer.ts'
import { becomeStandIn } from './stand-in.ts'

export const resolverParts: ResolverParts = { parseTemplate, validate, hint, inferSchema, becomeStandIn }
