import type { ComponentChildren } from 'preact'

/** A diagnostic's message for a page. It marks names and values with backticks. */
export const withCode = (message: string): ComponentChildren =>
  message.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))
