import { parseGround } from '../../shared/ground.ts'
import type { MarkupNeeds } from '../needs.ts'

/** The CSS colour behind the surfaces of a page or a picture. */
export const groundOf = ({ options: { background }, theme }: MarkupNeeds): string =>
  (background && parseGround(background)) || theme.tokens.background

export const isTransparent = (job: MarkupNeeds): boolean => groundOf(job) === 'transparent'
