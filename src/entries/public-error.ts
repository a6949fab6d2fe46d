import { type Diagnostic, type ErrorStatus, A2uiError as OwnError } from '../shared/error.ts'

// This is our own class. Only its type is wider, since an app may throw it with codes that we do not list.

/** Every refusal: `code` is stable, and `status` is what HTTP answers with. */
export interface A2uiError extends Error {
  readonly name: 'A2uiError'
  readonly status: ErrorStatus
  readonly code: string
  readonly diagnostics: Diagnostic[]
}

export const A2uiError = OwnError as new (
  status: ErrorStatus,
  code: string,
  message: string,
  options?: ErrorOptions & { diagnostics?: Diagnostic[] },
) => A2uiError
