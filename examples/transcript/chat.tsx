/** @jsxRuntime automatic */
/** @jsxImportSource react */
import type { RenderedSurface } from 'a2ui-ssr'
import type { ActionMessage } from 'a2ui-ssr/client'
import { A2uiSurface } from 'a2ui-ssr/react'
import { type ReactElement, useEffect, useRef, useState } from 'react'

export interface View {
  turns: { role: string; text: string }[]
  card?: RenderedSurface
  stage: 'asked' | 'proposed' | 'decided'
}

/** The turn that holds the card, which changes in place. */
const PROPOSAL = 1

export function Chat({ first }: { first: View }): ReactElement {
  const [{ turns, card, stage }, setView] = useState(first)
  const lastTurn = useRef<HTMLLIElement>(null)

  useEffect(() => {
    if (stage !== 'asked') return
    const events = new EventSource('/reply')
    events.addEventListener('view', ({ data }) => setView(JSON.parse(data)))
    events.addEventListener('surface', ({ data }) => setView((view) => ({ ...view, card: JSON.parse(data) })))
    return () => events.close()
  }, [stage])

  // The button that had the focus is gone, so the answer takes it.
  useEffect(() => {
    if (stage === 'decided' && first.stage !== 'decided') lastTurn.current?.focus()
  }, [stage, first])

  async function send(message: ActionMessage): Promise<void> {
    const headers = { 'content-type': 'application/json' }
    const response = await fetch('/actions', { method: 'POST', headers, body: JSON.stringify(message) })
    if (!response.ok) throw new Error(await response.text())
    setView(await response.json())
  }

  return (
    <ol aria-label="Conversation">
      {turns.map(({ role, text }, index) => (
        <li key={index} className={role} tabIndex={-1} ref={index === turns.length - 1 ? lastTurn : undefined}>
          <p>{text}</p>
          {index === PROPOSAL && card && <A2uiSurface surface={card} onAction={send} />}
        </li>
      ))}
    </ol>
  )
}
