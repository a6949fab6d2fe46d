import * as z from 'zod'
import manifest from '../package.json' with { type: 'json' }
import { snapshotOptions } from '../snapshots/record.ts'
import { definitionOf, FORMATS, type Format } from '../src/render/formats.ts'
import { mapValues } from '../src/shared/json.ts'
import { actionBody } from './actions.ts'
import { catalogQuery, listQuery } from './catalogs.ts'
import { diffBody, diffQuery } from './diff.ts'
import { renderQuery, validateQuery } from './render.ts'
import { RESPONSES } from './responses.ts'
import { streamQuery } from './stream.ts'

interface Operation {
  id: string
  summary: string
  query?: z.ZodObject
  body?: z.ZodType
  status?: number
  /** What a success may hold: a format's body, or one of the API's own JSON shapes. */
  gives: (Format | keyof typeof RESPONSES)[]
  /** Describes the server-sent events that a success holds. */
  events?: string
  needsKey?: boolean
}

const agentOutput = z.string().describe('Whatever the agent or the transcript store produced, with any content type')
const storing = { query: snapshotOptions, body: agentOutput, status: 201, needsKey: true }

const OPERATIONS: Record<`${string} /${string}`, Operation> = {
  'post /v1/render': {
    id: 'render',
    summary: 'Renders agent output',
    query: renderQuery,
    body: agentOutput,
    gives: [...FORMATS, 'Envelope'],
    needsKey: true,
  },
  'post /v1/stream': {
    id: 'stream',
    summary: 'Renders agent output as it arrives',
    query: streamQuery,
    body: agentOutput,
    gives: [],
    events:
      'Each has JSON as its data: `css` {css}, `surface` (an entry of `surfaces` in Rendered), `delete` {surfaceId}, and last `done` {warnings} or `error` (a Failure)',
    needsKey: true,
  },
  'post /v1/validate': {
    id: 'validate',
    summary: 'Lists every problem under strict rules',
    query: validateQuery,
    body: agentOutput,
    gives: ['Validation'],
    needsKey: true,
  },
  'post /v1/actions': {
    id: 'readAction',
    summary:
      "Turns a token, or Slack's or Teams' payload, into the action's message. 403 refuses the token, and 422 the entries",
    body: actionBody,
    gives: ['Action'],
    needsKey: true,
  },
  'get /v1/answer/{token}': {
    id: 'getAnswerPage',
    summary: 'The card of a token, as a form. It changes nothing',
    gives: ['html'],
  },
  'post /v1/answer/{token}': {
    id: 'answer',
    summary:
      "That form's target. 200 once the answer is recorded, 409 if another stands, 422 for a failed check, 502 if the host did not take it",
    gives: ['html'],
  },
  'post /v1/slack': {
    id: 'answerFromSlack',
    summary: "A Slack app's request URL. 401 without Slack's signature",
    gives: [],
  },
  'post /v1/teams': {
    id: 'answerFromTeams',
    summary: "A Teams bot's messaging endpoint. 401 without the Bot Framework's token",
    gives: [],
  },
  'post /v1/diff': {
    id: 'diff',
    summary: 'Compares two agent outputs',
    query: diffQuery,
    body: diffBody,
    gives: ['Diff', 'png'],
    needsKey: true,
  },
  'post /v1/snapshots': { id: 'createSnapshot', summary: 'Stores a snapshot', gives: ['Snapshot'], ...storing },
  'post /v1/snapshots/{id}/messages': {
    id: 'appendToSnapshot',
    summary: "Stores a new snapshot: an old one's messages and these. Options that are not given are the old one's",
    gives: ['Snapshot'],
    ...storing,
  },
  'get /v1/snapshots/{id}.png': { id: 'getSnapshotPng', summary: "A snapshot's picture", gives: ['png'] },
  'get /v1/snapshots/{id}.preview.png': {
    id: 'getSnapshotPreview',
    summary: "A snapshot's link preview, 1200 × 630",
    gives: ['png'],
  },
  'get /v1/snapshots/{id}.html': { id: 'getSnapshotHtml', summary: "A snapshot's page", gives: ['html'] },
  'get /v1/snapshots/{id}.txt': { id: 'getSnapshotText', summary: "A snapshot's text", gives: ['text'] },
  'get /v1/snapshots/{id}.json': {
    id: 'getSnapshotJson',
    summary: "A snapshot's markup, whole data model and warnings",
    gives: ['json'],
    needsKey: true,
  },
  'delete /v1/snapshots/{id}': {
    id: 'deleteSnapshot',
    summary: 'Deletes a snapshot',
    status: 204,
    gives: [],
    needsKey: true,
  },
  'get /v1/catalogs': { id: 'listCatalogs', summary: 'Lists the catalogs', query: listQuery, gives: ['Catalogs'] },
  'get /v1/catalogs/{name}': {
    id: 'getCatalog',
    summary: "A catalog's JSON Schema",
    query: catalogQuery,
    gives: ['JsonSchema'],
  },
  'get /v1/catalogs/{name}/prompt': {
    id: 'getCatalogPrompt',
    summary: 'A system prompt that teaches an agent the catalog',
    query: catalogQuery,
    gives: ['text'],
  },
  'get /v1/catalogs/{name}/components/{component}': {
    id: 'getComponent',
    summary: "One component's JSON Schema",
    query: catalogQuery,
    gives: ['JsonSchema'],
  },
  'get /v1/image-hosts': {
    id: 'listImageHosts',
    summary: 'Lists the hosts that images may come from',
    gives: ['ImageHosts'],
    needsKey: true,
  },
  'get /healthz': { id: 'health', summary: 'Answers while the server is up', gives: ['Health'] },
}

function jsonSchema(schema: z.ZodType, io: 'input' | 'output' = 'input'): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io })
  return rest
}

const isFormat = (name: string): name is Format => FORMATS.includes(name as Format)

function content(gives: Operation['gives']): object {
  const shapes = gives
    .flatMap((name) => (isFormat(name) ? (definitionOf(name).jsonShape?.name ?? []) : name))
    .map((name) => ({ $ref: `#/components/schemas/${name}` }))
  const mediaTypes = gives.filter(isFormat).map((format) => definitionOf(format).contentType.replace(/;.*/, ''))
  return {
    ...Object.fromEntries(mediaTypes.map((type) => [type, {}])),
    ...(shapes.length && { 'application/json': { schema: shapes.length > 1 ? { oneOf: shapes } : shapes[0] } }),
  }
}

function parameters(path: string, query: z.ZodObject | undefined): object[] {
  return [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, option]) => {
      const { description, ...schema } = jsonSchema(option)
      return { name, in: 'query', description, schema }
    }),
  ]
}

function describe(
  path: string,
  { id, summary, query, body, status = 200, gives, events, needsKey }: Operation,
): object {
  return {
    operationId: id,
    summary,
    security: needsKey ? [{ apiKey: [] }] : [],
    parameters: parameters(path, query),
    requestBody: body && {
      required: true,
      content: { [body === agentOutput ? 'text/plain' : 'application/json']: { schema: jsonSchema(body) } },
    },
    responses: {
      [status]: events
        ? { description: events, content: { 'text/event-stream': { schema: { type: 'string' } } } }
        : { description: 'Done', content: gives.length ? content(gives) : undefined },
      default: {
        description:
          '400 unreadable, 401 no key, 403 another site, 404, 413 over a limit, 422 refused or nothing to draw, 503 busy',
        content: content(['Failure']),
      },
    },
  }
}

/** The API's description. Its parameters come from the very schemas that check requests. */
export async function openApi(serverUrl: string): Promise<object> {
  const shapes: Record<string, z.ZodType> = { ...RESPONSES }
  for (const { jsonShape } of FORMATS.map(definitionOf)) if (jsonShape) shapes[jsonShape.name] = await jsonShape.load()
  const paths: Record<string, Record<string, object>> = {}
  for (const [route, operation] of Object.entries(OPERATIONS)) {
    const [method, path] = route.split(' ') as [string, string]
    paths[path] = { ...paths[path], [method]: describe(path, operation) }
  }
  return {
    openapi: '3.1.0',
    info: { title: manifest.name, version: manifest.version, description: manifest.description },
    servers: [{ url: serverUrl }],
    paths,
    components: {
      schemas: mapValues(shapes, (schema) => jsonSchema(schema, 'output')),
      securitySchemes: { apiKey: { type: 'http', scheme: 'bearer', description: 'A2UI_API_KEY, when it is set' } },
    },
  }
}
