// All that a host writes. The answer page, the signatures and the refusal of repeats are the app's.
import { type AppConfig, createApp, createRenderer, type Results } from 'a2ui-ssr'
import type { Hono } from 'hono'

type Messages = Pick<Results, 'email' | 'slack' | 'teams'>

export function createHost(settings: AppConfig): { app: Hono; ask(card: object[], whom: string): Promise<Messages> } {
  const config: AppConfig = {
    actions: ['approve', 'reject'],
    // A real host saves the answer here, under its `id`. If this throws, the person is asked to try again.
    onAnswer: (answer) => console.log('Answered:', JSON.stringify(answer)),
    ...settings,
  }
  const renderer = createRenderer(config)
  const ask = async (card: object[], recipient: string): Promise<Messages> => ({
    email: await renderer.email(card, { recipient }),
    slack: await renderer.slack(card, { recipient }),
    teams: await renderer.teams(card, { recipient }),
  })
  return { app: createApp(config), ask }
}
