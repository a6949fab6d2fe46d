import { isObject } from '../shared/json.ts'
import { flatten, Node } from '../surface/node.ts'
import { isRightToLeft } from '../words/languages.ts'
import { nodeText, type TextEnvironment } from './text.ts'
import { type Direction, hasRightToLeft } from './text-direction.ts'

/** About a word, in the scripts that put no spaces between them. */
const UNSPACED_WORD = /[\u3040-\u9FFF]{2}|[\u0E00-\u0E7F]{5}/g

function holdsRightToLeft(value: unknown): boolean {
  if (typeof value === 'string') return hasRightToLeft(value)
  if (Array.isArray(value)) return value.some(holdsRightToLeft)
  return isObject(value) && !(value instanceof Node) && Object.values(value).some(holdsRightToLeft)
}

/** Right to left if the locale is, or if most of the surface's words are. Addresses and figures have no say. */
export function surfaceDirection(root: Node, settings: Pick<TextEnvironment, 'regional' | 'concealed'>): Direction {
  if (isRightToLeft(settings.regional.locale)) return 'rtl'
  // This spares nearly every other surface the making of its text.
  if (!flatten(root).some(({ props }) => holdsRightToLeft(props))) return 'ltr'
  // The view reports what fails, when it is drawn.
  const text = nodeText(root, { ...settings, open: [], expanded: true, onViewError: () => {} })
  const words = text
    .replace(UNSPACED_WORD, ' $& ')
    .split(/\s+/)
    .filter((word) => /\p{L}{2}|\p{L}\p{M}/u.test(word) && !/:\/\/|@/.test(word))
  return words.filter(hasRightToLeft).length * 2 > words.length ? 'rtl' : 'ltr'
}
