import type { ChatService } from '../../define/chat.ts'
import type { Node } from '../../surface/node.ts'
import type { Card } from '../../view/card.ts'
import type { TextEnvironment } from '../../view/text.ts'
import type { View } from '../controls/index.ts'
import type { ChatNeeds } from '../needs.ts'

/** A picture's address, or else sentences that say why it has none and what to do. */
export interface Stored {
  url?: string
  failure?: string
}

/** The surface that is being collected, and the service that it is for. */
export interface Place {
  job: ChatNeeds
  card: Card
  service: ChatService
  texts: TextEnvironment
  /** Its plain views, as they were drawn. */
  views: Map<Node, View>
  /** The names of the inputs so far, in the whole message. */
  inputs: Set<string>
  /** The addresses of the buttons that lead to a page where the card is answered. */
  answerPages: Set<string>
  /** The charts that the service draws itself, in the whole message. */
  charts: Set<object>
  /** What became of each picture so far, by what it shows. */
  pictures: Map<string, Stored>
}

export const SERVICE_NAMES = { slack: 'Slack', teams: 'Teams' }

export function reportLoss({ job, card }: Place, node: Node, message: string): void {
  job.diagnostics.report('chat_loss', message, { surfaceId: card.surface.id, componentId: node.id })
}
