import { Cell, LayoutTable } from '../../view/primitives/email-table.tsx'
import { isRightToLeft } from '../../words/languages.ts'
import { PAGE_PADDING, toMarkup } from '../html/markup.tsx'
import type { EmailNeeds } from '../needs.ts'
import { webFonts } from './fonts.ts'

/** Gmail and Apple Mail fill the inbox preview from the body. This blank run keeps the card's text from following ours. */
const PREVIEW_PADDING = '\u200C\u00A0'.repeat(100)

/** The whole message around the surfaces, which are markup with their styles already inline. */
export function emailDocument(
  { theme, options }: EmailNeeds,
  surfaces: string[],
  subject: string,
  preheader: string,
): string {
  const { background } = theme.tokens
  const rows = surfaces
    .map((surface) => `<tr><td style="padding:0 ${PAGE_PADDING}px ${PAGE_PADDING}px">${surface}</td></tr>`)
    .join('')
  const table = 'table role="presentation" cellpadding="0" cellspacing="0" border="0"'
  // Outlook for Windows has no max-width, so a table that only it sees holds the width.
  const column =
    `<!--[if mso]><${table} width="${options.width}"><tr><td><![endif]-->` +
    `<${table} width="100%" style="max-width:${options.width}px">${rows}</table>` +
    '<!--[if mso]></td></tr></table><![endif]-->'
  const page = (
    <html lang={options.locale} dir={isRightToLeft(options.locale) ? 'rtl' : undefined}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {/* Apple Mail leaves the colours alone when a message says which scheme it is drawn for. */}
        <meta name="color-scheme" content={`${theme.scheme} only`} />
        <meta name="supported-color-schemes" content={theme.scheme} />
        {/* Apple Mail would turn dates and numbers into blue links. */}
        <meta name="format-detection" content="telephone=no, date=no, address=no, email=no" />
        <title>{subject}</title>
      </head>
      <body style={`margin:0;background-color:${background}`}>
        <div style="display:none;mso-hide:all">{preheader + PREVIEW_PADDING}</div>
        <LayoutTable width="100%">
          <tr>
            <Cell
              align="center"
              bgcolor={background}
              style={`padding-top:${PAGE_PADDING}px;background-color:${background}`}
              dangerouslySetInnerHTML={{ __html: column }}
            />
          </tr>
        </LayoutTable>
      </body>
    </html>
  )
  // JSX has no comments, which the fonts stand between.
  return `<!doctype html>${toMarkup(page).replace('</head>', (end) => webFonts(theme) + end)}`
}
