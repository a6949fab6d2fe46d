import { liveFormats } from '../../../../catalog/basic/live/formats.ts'
import schemas from '../../../../generated/format-schemas.json' with { type: 'json' }
import { functionEntries } from '../entries.ts'

export const entries = functionEntries(liveFormats, schemas)

export { interpolate } from '../../../surface/expressions.ts'
export { hydrate } from '../main.ts'
