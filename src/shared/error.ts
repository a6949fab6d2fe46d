import type { Code } from './codes.ts'

/** Where in the input a problem lies. */
export interface Location {
  /** Counts from 0. */
  messageIndex?: number
  surfaceId?: string
  componentId?: string
  /** A JSON Pointer into the message. */
  path?: string
  /** Where a syntax error is in the input's text. Both count from 1. */
  line?: number
  column?: number
}

/** One problem with the input. Its message says how to fix it. */
export interface Diagnostic extends Location {
  code: string
  message: string
}

/** A diagnostic that we make, whose code must be a listed one. Those who receive it see any string. */
export interface OwnDiagnostic extends Diagnostic {
  code: Code
}

export type ErrorStatus = 400 | 401 | 403 | 404 | 413 | 422 | 502 | 503

/** Every refusal: `code` is stable, and `status` is what HTTP answers with. */
export class A2uiError extends Error {
  override readonly name = 'A2uiError'
  readonly status: ErrorStatus
  readonly code: Code
  readonly diagnostics: OwnDiagnostic[]

  constructor(
    status: ErrorStatus,
    code: Code,
    message: string,
    options: ErrorOptions & { diagnostics?: OwnDiagnostic[] } = {},
  ) {
    super(message, options)
    this.status = status
    this.code = code
    this.diagnostics = options.diagnostics ?? [{ code, message }]
  }
}
