// What a component gives as its form for Slack and Teams.
import type { ChatButton, ChatChart, ChatContent, ChatGroup, ChatInputElement, ChatService } from './chat.ts'
import type { TextContext } from './component.ts'
import type { Action, Child } from './props.ts'

type Unnamed<Input> = Input extends unknown ? Omit<Input, 'name'> : never

/** A button's token or address is made from its action. */
export type ChatButtonPart = Omit<ChatButton, 'token' | 'url' | 'inputs'> & { action?: Pick<Action, 'href' | 'inert'> }

export type ChatInputPart = Unnamed<ChatInputElement>

export type ChatPart = ChatContent | ChatChart | ChatButtonPart | ChatInputPart | ChatGroup<ChatForm>

/** Parts and children, one under another. A string is plain text, and what is empty is passed over. */
export type ChatForm = ChatPart | Child | string | false | undefined | ChatForm[]

export interface ChatContext extends TextContext {
  service: ChatService
  /** Reports something that the form leaves out. */
  warn(message: string): void
}
