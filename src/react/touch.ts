import recorder from '../../generated/recorder.json' with { type: 'json' }
import { isEntered } from '../client/early-input.ts'
import type { Touch } from '../client/early-touch.ts'

/** The element around a surface, as recorder.ts leaves it. */
export type Recorded = HTMLElement & { a2uiTakeTouches?(): Touch[] }

export function recorderElement(nonce: string | undefined): string {
  const attribute = nonce ? ` nonce="${nonce.replace(/[^\w+/=-]/g, '')}"` : ''
  return `<script${attribute}>${recorder.source}</script>`
}

/** Whether the markup holds a focus or an entry that new markup would lose. */
export const wasTouched = (element: HTMLElement): boolean =>
  element.matches(':focus-within') || [...element.querySelectorAll<HTMLInputElement>('input, textarea')].some(isEntered)
