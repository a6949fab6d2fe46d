// What a conversation holds beside words and A2UI.

/** The person pressed a button of a surface. */
export interface ActionNote {
  type: 'action'
  name: string
  surfaceId?: string
  sourceComponentId?: string
  timestamp?: string
  /** The words that the agent gave for the chat to show. */
  userMessage?: string
  /** It may hold a secret, so it serves only to fill in the card's own fields. */
  context?: Record<string, unknown>
}

/** A file or an image. `url` may be a data URI. */
export interface FileNote {
  type: 'file'
  name?: string
  mediaType?: string
  url?: string
}

export interface SourceNote {
  type: 'source'
  title?: string
  url?: string
}

/** The stream failed, or a tool call did not run. */
export interface ErrorNote {
  type: 'error'
  cause: 'stream' | 'denied' | 'failed'
  /** In the words of the stream or the tool. */
  message?: string
  toolName?: string
  callId?: string
}

export type Note = ActionNote | FileNote | SourceNote | ErrorNote
