import { A2uiError, clip } from '../../shared/diagnostics.ts'

/** Throws whatever went wrong in an engine as an error that says what to try. */
export function drawFailed(cause: unknown, output = 'picture'): never {
  const message = `The ${output} could not be drawn: ${clip(String((cause as Error)?.message ?? cause), 200)}. If it fails again, check the CSS of any custom components, or ask for HTML.`
  throw new A2uiError(422, 'draw_failed', message, { cause })
}
