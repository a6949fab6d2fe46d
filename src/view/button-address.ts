import type { Action } from '../define/props.ts'
import type { ActionRef, Node } from '../surface/node.ts'

/** Whose button it is, and what it does in the app. */
export interface ButtonOrigin {
  node?: Node
  action?: ActionRef | Action
}

/** Where each action that a view was given came from. */
export const origins = new WeakMap<Action, ButtonOrigin>()

/** The `link` option, filled in for one button. */
export type ActionLink = (origin: ButtonOrigin) => string | undefined

/** Where a button that runs no script leads: to its action's URL, or else to the `link` option. */
export const buttonAddress = (origin: ButtonOrigin, link: ActionLink | undefined): string | undefined =>
  origin.action?.inert ? undefined : (origin.action?.href ?? link?.(origin))

/** As `buttonAddress`, for an action that a view was given or made itself. */
export const actionAddress = (action: Action | undefined, link: ActionLink | undefined): string | undefined =>
  buttonAddress((action && origins.get(action)) ?? { action }, link)
