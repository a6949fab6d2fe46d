// Keeps each picture of a message once, at an address that the service can fetch.
import { whyImageCannotShow } from '../../assets/public-images.ts'
import type { ChatPicture } from '../../settings/config.ts'
import { A2uiError } from '../../shared/diagnostics.ts'
import { describeLimit } from '../../shared/limits.ts'
import type { ChatNeeds } from '../needs.ts'
import { ImageError } from '../picture/image-error.ts'
import type { Place, Stored } from './place.ts'

/** About the width that either service gives a message. */
export const WIDEST = 480
export const SCALE = 2

export type Painted = Omit<ChatPicture, 'alt' | 'expiresIn'>

export const NO_STORE =
  'For a picture, give the server a store, an https A2UI_PUBLIC_URL on the internet and, if it is public, a key; or give the renderer `storePicture`.'

/** The cause stays out of the message, since it can hold paths or credentials. */
async function keep({ config }: ChatNeeds, picture: ChatPicture): Promise<string | undefined> {
  try {
    return await config.storePicture?.(picture)
  } catch (cause) {
    throw new A2uiError(503, 'store_failed', '`storePicture` failed. Check the store, and try again.', { cause })
  }
}

async function paintAndKeep({ job, service }: Place, alt: string, paint: () => Promise<Painted>): Promise<Stored> {
  try {
    const url = await keep(job, { ...(await paint()), alt, expiresIn: job.options.expiresIn })
    const reason = whyImageCannotShow(url ?? '', service)
    return reason
      ? { failure: `Its stored picture is of no use, since ${reason}. Store it at a public address.` }
      : { url }
  } catch (error) {
    if (error instanceof ImageError) return { failure: `It could not be converted: ${error.message}.` }
    throw error
  }
}

/** `paint` runs only for a `key` that is new, and only if the picture can be kept. */
export async function stored(place: Place, key: string, alt: string, paint: () => Promise<Painted>): Promise<Stored> {
  const { storePicture, limits } = place.job.config
  if (!storePicture) return { failure: NO_STORE }
  const known = place.pictures.get(key)
  if (known) return known
  if (place.pictures.size >= limits.chatPictures)
    return { failure: `It is past ${describeLimit(limits, 'chatPictures')}. Send less.` }
  const outcome = await paintAndKeep(place, alt, paint)
  place.pictures.set(key, outcome)
  return outcome
}
