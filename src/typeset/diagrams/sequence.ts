import type { Head } from './graph.ts'

export interface Participant {
  label: string
  isActor?: boolean
  /** Those in one box share this object. */
  box?: { label: string }
}

export interface Message {
  kind: 'message'
  from: Participant
  to: Participant
  text: string
  dashed: boolean
  start?: Head
  end?: Head
}

export interface Note {
  kind: 'note'
  side: 'left' | 'right' | 'over'
  about: Participant[]
  text: string
}

/** A frame, such as `alt`, with a branch for itself and for each `else`. */
export interface Block {
  kind: 'block'
  branches: { keyword: string; text: string; steps: Step[] }[]
}

export interface Change {
  kind: 'activate' | 'deactivate' | 'create' | 'destroy'
  who: Participant
}

export type Step = Message | Note | Block | Change

export interface Sequence {
  participants: Participant[]
  steps: Step[]
}
