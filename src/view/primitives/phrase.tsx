import type { ComponentChildren } from 'preact'
import { useEnvironment } from '../environment.ts'
import { turnsWhenMirrored } from '../text-direction.ts'

/** Plain text that keeps its own order on a mirrored surface, where `15 March` would otherwise read `March 15`. */
export function Phrase({ text = '' }: { text?: string }): ComponentChildren {
  const { direction } = useEnvironment()
  return direction === 'rtl' && turnsWhenMirrored(text) ? <span dir="ltr">{text}</span> : text || null
}
