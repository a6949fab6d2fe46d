import { A2uiError, clip } from '../../shared/diagnostics.ts'

/** An image that cannot be drawn. Its message ends the sentence "The image is shown as a placeholder: …". */
export class ImageError extends Error {
  override name = 'ImageError'
}

/** Any failure to fetch or read an image, in the words of an `ImageError`. */
export function reasonOf(error: unknown): string {
  if (error instanceof A2uiError) return `it is ${error.message.charAt(0).toLowerCase()}${error.message.slice(1, -1)}`
  const { message, cause } = error as Error
  return clip((cause as Error | undefined)?.message ?? message, 240)
}
