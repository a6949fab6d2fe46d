import { validate } from '../define/validate.ts'
import { hint } from '../shared/diagnostics.ts'
import type { ResolverParts } from './batch-context.ts'
import { interpolate } from './expressions.ts'
import { inferSchema } from './infer.ts'
import { shareColumns } from './shared-columns.ts'
import { becomeStandIn } from './stand-in.ts'

export const resolverParts: ResolverParts = { interpolate, shareColumns, validate, hint, inferSchema, becomeStandIn }
