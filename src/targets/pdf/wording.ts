import { A2uiError } from '../../shared/diagnostics.ts'
import type { PdfNeeds } from '../needs.ts'

/** What is in backticks is the user's own text, and stays. */
const PICTURE = /`[^`]*`|(?<=\b(?:[Aa]|[Tt]he) )picture\b|(?<=\bwhich )picture(?=s\b)/g

const reworded = (message: string): string => message.replace(PICTURE, (found) => (found === 'picture' ? 'PDF' : found))

/** A PDF is prepared by a picture's code, whose warnings and errors name a picture. This rewords those of `work`. */
export async function namingThePdf<Result>({ diagnostics }: PdfNeeds, work: () => Promise<Result>): Promise<Result> {
  const first = diagnostics.list.length
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof A2uiError) || reworded(error.message) === error.message) throw error
    throw new A2uiError(error.status, error.code, reworded(error.message), { cause: error.cause })
  } finally {
    for (const warning of diagnostics.list.slice(first)) warning.message = reworded(warning.message)
  }
}
