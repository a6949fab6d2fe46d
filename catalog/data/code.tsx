import * as z from 'zod'
import { Box, CodeLines, codePassage, defineComponent, dynamic, withoutTerminalCodes } from '../../src/view/index.ts'

/** Blank lines around the code go, but the first line keeps its indent. */
export const trimmed = (code: string): string =>
  withoutTerminalCodes(code)
    .replace(/^\s*\n/, '')
    .trimEnd()

export const Code = defineComponent({
  name: 'Code',
  description: 'A block of code, a command or a log, shown as it is written. Long lines wrap.',
  schema: z.object({
    code: dynamic(z.string()).describe('Plain text, without Markdown fences.'),
    language: dynamic(z.string())
      .optional()
      .describe('Such as python or bash. Shown as a label, and colours the code.'),
  }),
  view: ({ code, language }) => (
    <Box class="a2ui-md-code a2ui-code">
      {language && <div class="a2ui-code-language">{language}</div>}
      <CodeLines source={trimmed(code)} passage={codePassage(trimmed(code), language ?? '')} />
    </Box>
  ),
  text: ({ code, language }) => (language ? `${language}:\n` : '') + trimmed(code),
  passages: ({ code, language = '' }) => [codePassage(trimmed(code), language) ?? []].flat(),
  email: 'view',
  layout: { fills: true, minWidth: 180 },
  css: `
.a2ui-code { display: flex; flex-direction: column; min-width: 0; min-height: 0 }
.a2ui-code-language { margin-bottom: 4px; font-size: 12px; line-height: 18px; font-weight: 500; color: var(--a2ui-muted); text-align: left }
.a2ui-column > .a2ui-code { align-self: stretch }
.a2ui-row.a2ui-row > .a2ui-code { flex: 1 1 0; min-width: 180px; max-width: none }
`,
})
