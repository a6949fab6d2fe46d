import type { ComponentChildren } from 'preact'
import { useEnvironment } from '../environment.ts'
import { turnsWhenMirrored } from '../text-direction.ts'

/**
 * Plain text whose figures are never broken, and that keeps its own order on a mirrored surface, where `15 March` would
 * otherwise read `March 15`.
 */
export function Phrase({ text = '' }: { text?: string }): ComponentChildren {
  const { direction, keepFigures } = useEnvironment()
  const words = text ? keepFigures(text) : null
  return direction === 'rtl' && turnsWhenMirrored(text) ? <span dir="ltr">{words}</span> : words
}
