import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { allExamples } from '../support/messages.ts'

const renderer = createRenderer()

test('`messages` rebuilds the surface of every example', async () => {
  for (const { messages, name } of allExamples) {
    const { surfaces } = await renderer.json(messages)
    expect((await renderer.html(surfaces.flatMap((one) => one.messages))).html, name).toBe(
      (await renderer.html(messages)).html,
    )
  }
})
