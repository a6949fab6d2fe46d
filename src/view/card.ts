import type { Role } from '../input/conversation.ts'
import type { Node } from '../surface/node.ts'
import type { Surface } from '../surface/surface.ts'
import type { ActionLink } from './button-address.ts'

/** A surface with its resolved tree, ready to be written in any format. */
export interface Card {
  surface: Surface
  root: Node
  concealed: string[]
  readOnly?: boolean
  /** It is for a page that runs no script. */
  scriptless?: boolean
  /** Where its action buttons lead, in the formats that link them. */
  link?: ActionLink
  /** On the answer page: what it had when it was sent, and its tokens must have again. */
  sent?: { id: string; expires: number; index: number }
  /** In a transcript: a later turn changed or deleted it. */
  superseded?: boolean
  /** In a transcript: the user sent one of its actions. */
  answered?: boolean
  /** In a transcript: it is no surface of the agent's, but what someone said or sent, or a note. */
  prose?: Role | 'note'
  /** In a transcript: it is the first of a turn. */
  opensTurnOf?: Role
  /** The path of each Material symbol that it names, once they are loaded. */
  icons?: Map<string, string>
}

/** Its place among the cards of its message, on which its inputs' names depend. */
export const indexOf = (cards: Card[], card: Card): number => card.sent?.index ?? cards.indexOf(card)
