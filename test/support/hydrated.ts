import { hydrate } from 'a2ui-ssr/client'
import { onTestFinished } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { addElement, drawn } from './dom.ts'

/** The state of a surface, as a page would get it. */
export const rendered = async (input, options?, config?) =>
  JSON.parse(JSON.stringify((await createRenderer(config).json(input, options)).surfaces[0]))

/** Draws a surface as the server does, and hydrates it. `sent` gathers the context of each action. */
export async function hydrated(input, { renderOptions, rendererConfig, ...options }: any = {}) {
  const state = await rendered(input, renderOptions, rendererConfig)
  const element = addElement(state.html)
  const sent = []
  element.addEventListener('a2ui-action', ({ detail }: any) => sent.push((detail.action ?? detail.userAction).context))
  const store: any = hydrate(element, state, options)
  onTestFinished(() => store.dispose())
  await drawn()
  async function push(...messages) {
    const result = store.push(messages)
    await drawn()
    return result
  }
  return { store, state, root: element.firstElementChild, sent, push }
}
