// What is stored of a card that can be answered, and of its answer. Both go when the card's tokens expire.
import type { Write } from '../actions/view-controls.ts'
import type { StoredSurface } from '../protocol/stored-state.ts'
import type { RenderOptions } from '../settings/options.ts'
import type { Answerer } from './config.ts'

/** Raise this, and add a migration to `decode` in snapshots/answers.ts, whenever the meaning of a record changes. */
export const FORMAT_VERSION = 1

export interface CardRecord {
  /** The part of its tokens' id that all share. */
  id: string
  /** Seconds since 1970. */
  expires: number
  /** Its place among the cards of its message, on which its inputs' names depend. */
  index: number
  /** Its message held nothing else, so nothing is lost if the answered card replaces that. */
  isAlone: boolean
  /** Secrets are already gone. */
  surface: StoredSurface
  options: Pick<RenderOptions, 'theme' | 'width' | 'locale' | 'timeZone' | 'open' | 'unknown' | 'context' | 'recipient'>
  /** The words on each button, by its `buttonKey`. */
  labels: Record<string, string>
}

export interface Decision {
  /** The `buttonKey` of the button that won, and its words. */
  button: string
  label: string
  /** Milliseconds since 1970. */
  at: number
  by?: Answerer
  /** What was entered, apart from secrets. */
  writes: Write[]
}

export const cardIdOf = (tokenId: string): string => tokenId.split('.')[0] as string
