import { fontFacesOf } from '../../view/stylesheet.ts'
import type { Theme, Tokens } from '../../view/theme.ts'

export type MailFonts = Pick<Tokens, 'font' | 'mono'>

const SYSTEM: MailFonts = {
  font: "-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif",
  mono: 'Menlo,Consolas,monospace',
}

/** The package's own families end every default list, and no mail client has them. Nor does one know a page's variables. */
const NOT_IN_MAIL = /(^|,)\s*a2ui-.*|var\([^)]*\)+/gs
const COVERED_BY_SYSTEM = /^(|system-ui|sans-serif|monospace|ui-(sans-serif|monospace))$/

function withFallbacks(list: string, system: string): string {
  const own = list
    .replace(NOT_IN_MAIL, '')
    .split(',')
    .map((family) => family.trim().replace(/^"([^']*)"$/, "'$1'"))
    .filter((family) => !COVERED_BY_SYSTEM.test(family))
  // A brand that is set in a serif has chosen its own last resort.
  return [...new Set([...own, ...(own.includes('serif') ? [] : system.split(','))])].join()
}

/** The theme's families, and then those that every system has. */
export const mailFonts = ({ tokens }: Theme): MailFonts => ({
  font: withFallbacks(tokens.font, SYSTEM.font),
  mono: withFallbacks(tokens.mono, SYSTEM.mono),
})

/** Outlook for Windows must not see these rules: it draws a family that they name in Times, whatever the fallbacks. */
export function webFonts({ fonts }: Theme): string {
  const css = fontFacesOf(fonts.filter(({ url = '' }) => /^https?:/.test(url))).join('')
  return css && `<!--[if !mso]><!--><style>${css.replaceAll('<', '\\3c ')}</style><!--<![endif]-->`
}
