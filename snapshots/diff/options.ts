import * as z from 'zod'
import { OPTIONS } from '../../src/settings/options.ts'

export const TOLERANCE = {
  threshold: z
    .number('a share of the pixels, from 0 to 1')
    .min(0)
    .max(1)
    .optional()
    .describe('The share of pixels that may differ, from 0 to 1. By default, none'),
  masks: z.array(z.string(), 'a list of component ids').optional().describe('Ids of components not to compare'),
}

const { width, height, scale, theme, locale, timeZone, surface, until, open, strict } = OPTIONS

export const diffOptions = z.strictObject({
  ...{ width, height, scale, theme, locale, timeZone, surface, until, open, strict },
  ...TOLERANCE,
})

export type DiffOptions = z.input<typeof diffOptions>
