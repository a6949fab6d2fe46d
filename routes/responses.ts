// The shapes of JSON answers, for /openapi.json. They check nothing at run time: a test holds real answers to them.
import * as z from 'zod'

const diagnostics = z.array(
  z
    .object({
      code: z.string(),
      message: z.string().describe('What is wrong, and how to fix it'),
      messageIndex: z.int().optional(),
      surfaceId: z.string().optional(),
      componentId: z.string().optional(),
      path: z.string().optional().describe("A JSON Pointer into the message, or an option's name"),
    })
    .meta({ title: 'Diagnostic' }),
)

const leaf = z.union([z.string(), z.number(), z.boolean(), z.null()]).optional()
const box = z.array(z.number()).length(4).optional().describe('Left, top, width and height in CSS pixels')

export const RESPONSES = {
  Failure: z.object({ error: z.object({ code: z.string(), message: z.string() }), diagnostics }),
  Rendered: z.object({
    surfaces: z.array(
      z.object({
        surfaceId: z.string(),
        version: z.string(),
        catalogId: z.string().nullable(),
        html: z.string(),
        dataModel: z.unknown(),
        messages: z.array(z.looseObject({})).describe('The shortest batch that rebuilds the surface'),
        settings: z.looseObject({}).describe('What `hydrate` needs. Pass it on unchanged'),
      }),
    ),
    css: z.string().describe('The same for every render, so a page needs it once'),
    warnings: diagnostics,
  }),
  Email: z.object({
    subject: z.string(),
    html: z.string(),
    text: z.string(),
    attachments: z.array(
      z.looseObject({
        cid: z.string(),
        filename: z.string(),
        contentType: z.string(),
        content: z.string().describe('In base64'),
      }),
    ),
    warnings: diagnostics,
  }),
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
  Health: z.object({ status: z.literal('ok') }),
}
