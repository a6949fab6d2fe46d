import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { card, told } from '../support/told.ts'

test('of the calls that a client makes, only those that ran are drawn', async () => {
  const server = new McpServer({ name: 'server', version: '1' })
  const tool = { inputSchema: { messages: z.any() } }
  const content = [{ type: 'text', text: JSON.stringify(card('answer')) }]
  server.registerTool('show', tool, () => ({ content }))
  server.registerTool('broken', tool, () => Promise.reject(new Error('Down')))
  server.registerTool('refusing', tool, () => ({ content, isError: true }))
  const wire = []
  const ends = InMemoryTransport.createLinkedPair()
  for (const end of ends) {
    const send = end.send.bind(end)
    end.send = (message) => {
      wire.push(message)
      return send(message)
    }
  }
  const client = new Client({ name: 'client', version: '1' })
  await Promise.all([server.connect(ends[0]), client.connect(ends[1])])
  const call = (name) => client.callTool({ name, arguments: { messages: card(name) } })

  await call('broken')
  expect(told(await call('show'))).toEqual(['[answer]'])
  expect(told(await call('refusing'))).toEqual(['(failed)'])
  expect(told(wire)).toEqual(['(failed broken Down)', '[show]', '[answer]', '(failed refusing)'])
  await client.close()
})
