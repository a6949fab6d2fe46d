import type { Failure, RendererMessage } from '../protocol/renderer-messages.ts'
import type { Version } from '../protocol/versions.ts'
import type { ActionMetadata } from './action.ts'

export type OnMessage = (message: RendererMessage, metadata: ActionMetadata) => unknown

/** The protocol's error message. v0.8 states no version. */
export function failureMessage(
  failure: Failure & { path?: string },
  surfaceId: string,
  version: Version,
): RendererMessage {
  const error = { ...failure, surfaceId }
  return version === 'v0.8' ? { error } : { version, error }
}

/** Sends after the push has returned, so that a host may push again from inside its callback. */
export function sendSoon(onMessage: OnMessage | undefined, message: RendererMessage, metadata: ActionMetadata): void {
  Promise.resolve()
    .then(() => onMessage?.(message, metadata))
    .catch((error) => console.error('onMessage failed:', error))
}
