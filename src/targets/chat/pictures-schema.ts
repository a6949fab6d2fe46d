import * as z from 'zod'

export const picturesSchema = (): z.ZodType =>
  z
    .array(z.object({ id: z.string(), url: z.string(), expiresAt: z.string().optional() }))
    .optional()
    .describe('The pictures that the server stored for this message, if any. Each is a snapshot')
