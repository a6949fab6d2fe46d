import type * as z from 'zod'
import type { Component } from '../../src/view/index.ts'

export type FormEntry = [Component, NonNullable<Component['chat']>]

/** Pairs a component with its form, whose props are typed by that component's schema. */
export const form = <Props extends z.ZodObject>(
  component: Component<Props>,
  chat: NonNullable<Component<Props>['chat']>,
): FormEntry => [component, chat] as FormEntry

/** For a component whose text says all that its view does. */
export const asText = (component: Component): FormEntry => [
  component,
  (props, context) => component.text?.(props, context),
]

/** A service fetches each image itself. */
export const isRemote = (url: string | undefined): url is string => /^https?:/i.test(url ?? '')

/** Plain text, to go inside Markdown. After a backslash, an opening bracket would begin a formula. */
export const literal = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[!-/:-@[-`{-~]/g, (mark) => ('(['.includes(mark) ? `&#${mark.charCodeAt(0)};` : `\\${mark}`))

export const bold = (text: string | undefined): string => (text?.trim() ? `**${literal(text)}**` : '')
