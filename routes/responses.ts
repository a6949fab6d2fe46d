// The shapes of JSON answers, for /openapi.json. They check nothing at run time: a test holds real answers to them.
// A format's own shape comes from the table of formats.
import * as z from 'zod'
import { envelopeSchema } from '../src/render/envelope.ts'
import { diagnosticsSchema } from '../src/shared/diagnostics-schema.ts'

const diagnostics = diagnosticsSchema()
const leaf = z.union([z.string(), z.number(), z.boolean(), z.null()]).optional()
const box = z.array(z.number()).length(4).optional().describe('Left, top, width and height in CSS pixels')

const action = z.object({
  name: z.string(),
  surfaceId: z.string(),
  sourceComponentId: z.string(),
  timestamp: z.string(),
  context: z.looseObject({}),
  userMessage: z.string().optional(),
})

export const RESPONSES = {
  Action: z.object({
    version: z.string().optional(),
    action: action.optional(),
    userAction: action.optional().describe('In place of `version` and `action`, for a v0.8 surface'),
    id: z.string().describe('The same for every button of one card, or of one row of a list'),
    expiresAt: z.string().describe('When the button stops working'),
    recipient: z.string().optional().describe('Whom the card was rendered for, if the option was given'),
    metadata: z.looseObject({}).optional().describe('The data model, if the surface has `sendDataModel`'),
  }),
  Failure: z.object({ error: z.object({ code: z.string(), message: z.string() }), diagnostics }),
  Validation: z.object({ valid: z.boolean(), diagnostics }),
  Diff: z.object({
    equal: z.boolean(),
    changedPixels: z.int(),
    totalPixels: z.int(),
    changes: z.array(
      z.object({
        kind: z.enum(['added', 'removed', 'changed', 'resized', 'restyled']),
        componentId: z.string().nullable().describe('Null for the page, or a surface as a whole'),
        component: z.string(),
        surfaceId: z.string().optional(),
        prop: z.string().optional(),
        before: leaf,
        after: leaf,
        message: z.string(),
        boxes: z.object({ before: box, after: box }),
      }),
    ),
    warnings: diagnostics,
  }),
  Envelope: envelopeSchema(diagnostics),
  Snapshot: z.object({
    id: z.string(),
    urls: z.object({ png: z.string(), html: z.string(), text: z.string(), json: z.string() }),
    width: z.int(),
    height: z.int(),
    alt: z.string().max(2_000),
    expiresAt: z.string().optional().describe('In ISO 8601'),
    warnings: diagnostics,
  }),
  Catalogs: z.object({
    catalogs: z.array(
      z.object({
        name: z.string(),
        catalogId: z.string(),
        protocolVersion: z.string(),
        description: z.string().optional(),
        components: z.array(z.string()),
        functions: z.array(z.string()),
      }),
    ),
    capabilities: z.looseObject({}).describe("The protocol's capabilities message"),
  }),
  JsonSchema: z.looseObject({}),
  ImageHosts: z.object({ imageHosts: z.array(z.string()) }),
  Health: z.object({ status: z.literal('ok') }),
}
