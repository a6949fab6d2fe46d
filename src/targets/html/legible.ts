// The option `background` can put a theme's text on a ground where it cannot be read.
import { colord } from 'colord'
import { parseGround } from '../../shared/ground.ts'
import { AUTO_SCHEME } from '../../view/auto-theme.ts'
import type { Theme, Tokens } from '../../view/theme.ts'

/** A surface that is one card has its own ground already. A shadow widens the ground, and moves nothing. */
const PLATE =
  '.a2ui-page>.a2ui-surface:not(:has(>.a2ui-card:only-child))' +
  '{border-radius:4px;background-color:var(--a2ui-background);box-shadow:0 0 0 7px var(--a2ui-background)}'

const isLegible = ({ text, muted }: Tokens, ground: string): boolean =>
  [text, muted].every((ink) => !colord(ink).isValid() || colord(ink).contrast(ground) >= 4.5)

/** Puts the theme's own ground under the surfaces, if its text would be lost on the given colour. */
export function plateCss(tokens: Tokens, background = ''): string {
  const ground = parseGround(background)
  return !ground || ground === 'transparent' || isLegible(tokens, ground) ? '' : PLATE
}

/** As `plateCss`, for a browser. Behind a transparent page it paints a canvas, in the scheme that the page names. */
export function legiblePageCss({ tokens, darkTokens, scheme }: Theme, background = ''): string {
  if (parseGround(background) !== 'transparent')
    return plateCss(tokens, background) || plateCss(darkTokens ?? tokens, background)
  return `html{${darkTokens ? AUTO_SCHEME : `color-scheme:${scheme}`}}`
}
