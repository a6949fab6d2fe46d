import { createParser } from 'eventsource-parser'
import { useEffect, useState } from 'preact/hooks'
import { request } from './api.ts'
import type { Boot, Choices } from './state.ts'

export interface Replay {
  /** How many characters of the input have arrived. */
  arrived: number
  markup: string
}

const STEPS = 24
const STEP_MS = 160

function markupOf(events: string): string {
  const surfaces = new Map<string, string>()
  createParser({
    onEvent({ event, data }) {
      const { surfaceId, html } = JSON.parse(data)
      if (event === 'surface') surfaces.set(surfaceId, html)
      if (event === 'delete') surfaces.delete(surfaceId)
    },
  }).feed(events)
  return [...surfaces.values()].join('')
}

/**
 * Plays the input as if it were arriving. A browser cannot read an answer while it sends, so each step posts all that
 * has arrived so far. Another input stops it.
 */
export function useReplay(boot: Boot, choices: Choices): [Replay | undefined, (input?: string) => void] {
  const [playing, play] = useState<string>()
  const [replay, setReplay] = useState<Replay>()
  const { input, theme, width, key } = choices
  useEffect(() => {
    if (playing !== input) return play(undefined)
    const controller = new AbortController()
    const url = `${boot.base}/v1/stream?${new URLSearchParams({ theme, width: String(width) })}`
    async function run(): Promise<void> {
      setReplay({ arrived: 0, markup: '' })
      for (let step = 1; step <= STEPS; step++) {
        const arrived = Math.ceil((input.length * step) / STEPS)
        const response = await request(url, key, controller.signal, input.slice(0, arrived))
        setReplay({ arrived, markup: markupOf(await response.text()) })
        await new Promise((resolve) => setTimeout(resolve, STEP_MS))
      }
    }
    // A refusal or a dead server is reported by the render of the whole input.
    const stop = (): unknown => controller.signal.aborted || play(undefined)
    run().then(stop, stop)
    return () => {
      controller.abort()
      setReplay(undefined)
    }
  }, [boot, playing, input, theme, width, key])
  return [replay, play]
}
