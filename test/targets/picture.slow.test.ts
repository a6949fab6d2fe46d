import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { samePixels } from '../support/pixels.ts'
import { cli } from '../support/processes.ts'

const renderer = createRenderer()
const kitchenSink = readFileSync(new URL('../fixtures/kitchen-sink.json', import.meta.url))

test('a picture is the same whatever was drawn before it', async () => {
  const cold = cli(['render', '--format', 'png'], { input: kitchenSink }).bytes
  for (const options of [{ theme: 'dark' }, { scale: 1.5 }, { width: 333 }]) await renderer.png(kitchenSink, options)
  expect(samePixels((await renderer.png(kitchenSink)).png, cold)).toBe(true)
})
