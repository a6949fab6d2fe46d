import { Validator } from '@seriousme/openapi-schema-validator'
import Ajv from 'ajv/dist/2020.js'
import { expect, test } from 'vitest'
import { createApp } from '../../src/entries/node.ts'
import { button, column, hello, surface, text } from '../support/messages.ts'
import { scratch } from '../support/processes.ts'

const app = createApp({ store: scratch(), log: false })
const api = await (await app.request('/openapi.json')).json()

test('it is valid OpenAPI 3.1', async () => {
  expect(await new Validator().validate(api)).toEqual({ valid: true })
})

test('it describes every route of the API, and no other', () => {
  const shape = (method, path) => `${method.toLowerCase()} ${path.replace(/\{\w+\}(\.\w+)*|:\w+/g, '*')}`
  const served = app.routes.filter(({ method, path }) => method !== 'ALL' && /^\/(v1|healthz)/.test(path))
  const described = Object.entries(api.paths).flatMap(([path, item]) => Object.keys(item).map((m) => shape(m, path)))
  expect(new Set(described)).toEqual(new Set(served.map(({ method, path }) => shape(method, path))))
})

test('the bounds that it states are those that are enforced', async () => {
  const bounded = api.paths['/v1/render'].post.parameters.filter(({ schema }) => schema.maximum)
  expect(bounded.map(({ name }) => name)).toEqual(['width', 'height', 'scale', 'until', 'expiresIn'])
  for (const { name, schema } of bounded) {
    const send = (value) => app.request(`/v1/render?${name}=${value}`, { method: 'POST', body: JSON.stringify(hello) })
    expect([(await send(schema.maximum)).status, (await send(schema.maximum + 1)).status], name).toEqual([200, 400])
  }
})

const card = surface(
  column(text('a', 'Hi', { bold: true }), { id: 'i', component: 'Icon', name: 'add' }, button('b', 'Go', 'go')),
)

test.each([
  ['post', '/v1/render', card, 200],
  ['post', '/v1/render?format=email', card, 200],
  ['post', '/v1/render?format=png&envelope=true', card, 200],
  ['post', '/v1/render?format=eml&envelope=true', card, 200],
  ['post', '/v1/render?strict=true', card, 'default'],
  ['post', '/v1/validate', card, 200],
  ['post', '/v1/diff', { before: hello, after: card }, 200],
  ['post', '/v1/snapshots?expiresIn=60', card, 201],
  ['get', '/v1/catalogs', undefined, 200],
  ['get', '/healthz', undefined, 200],
])('the answer to %s %s has the shape that it states', async (method, url, body, status) => {
  const { schema } = api.paths[url.split('?')[0]][method].responses[status].content['application/json']
  const validate = new Ajv({ strict: false }).compile({ ...schema, components: api.components })
  validate(await (await app.request(url, { method, body: JSON.stringify(body) })).json())
  expect(validate.errors).toBeNull()
})
