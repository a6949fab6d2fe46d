import { useEffect, useState } from 'preact/hooks'
import { read } from '../../src/input/processor.ts'
import type { Format } from '../../src/render/formats.ts'
import { A2uiError, type Diagnostic, Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'
import { type Boot, type Choices, post, renderUrl } from './state.ts'

/** The chosen format, as the API would give it. */
export interface Output {
  format: Format
  file: Blob
  /** Empty for a binary file. */
  text: string
}

export interface Rendered {
  /** The input that the diagnostics are about. */
  input?: string
  page?: string
  output?: Output
  failure?: string
  diagnostics: Diagnostic[]
}

type Envelope = Partial<Record<Format, string>> & { warnings: Diagnostic[] }

const TYPING_PAUSE_MS = 150
const BINARY: Format[] = ['png', 'jpeg', 'webp', 'pdf']

export function countMessages(input: string): number {
  try {
    return read(input, new Budget(resolveLimits()), new Diagnostics(1)).messages.length
  } catch {
    return 0
  }
}

function outputOf({ files }: Boot, format: Format, envelope: Envelope): Output {
  const type = files[format].contentType
  const text = type === 'application/json' ? JSON.stringify(envelope, null, 2) : (envelope[format] ?? '')
  if (!BINARY.includes(format)) return { format, text, file: new Blob([text], { type }) }
  const bytes = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))
  return { format, text: '', file: new Blob([bytes], { type }) }
}

async function renderAll(boot: Boot, choices: Choices, signal: AbortSignal): Promise<Rendered> {
  const { input, key, format } = choices
  const rendered: Rendered = { input, diagnostics: [] }
  function note(found: Diagnostic[]): void {
    const known = new Set(rendered.diagnostics.map((diagnostic) => JSON.stringify(diagnostic)))
    rendered.diagnostics.push(...found.filter((diagnostic) => !known.has(JSON.stringify(diagnostic))))
  }
  async function ask(format: Format, more = ''): Promise<Envelope> {
    const response = await post(`${renderUrl(boot, { ...choices, format })}&envelope=true${more}`, input, key, signal)
    const answer = await response.json()
    if (!response.ok) throw new A2uiError(400, answer.error.code, answer.error.message, answer)
    note(answer.warnings)
    return answer
  }
  try {
    rendered.page = (await ask('html', '&hydrate=true')).html
    rendered.output = outputOf(boot, format, await ask(format))
  } catch (error) {
    if (!(error instanceof A2uiError))
      rendered.failure = 'The server did not answer. Check that it is still running, then try again.'
    else if (error.code === 'unauthorized')
      rendered.failure = key ? 'That API key is wrong.' : 'This server needs its API key. Enter it above.'
    else {
      rendered.failure = error.message
      note(error.diagnostics)
    }
  }
  return rendered
}

/** The last finished render, which stays on show while the next is `busy`. */
export function useRender(boot: Boot, choices: Choices): Rendered & { busy: boolean } {
  const [done, setDone] = useState<{ choices?: Choices; rendered: Rendered }>({ rendered: { diagnostics: [] } })
  useEffect(() => {
    const controller = new AbortController()
    const timer = setTimeout(async () => {
      const rendered = choices.input.trim() ? await renderAll(boot, choices, controller.signal) : { diagnostics: [] }
      if (!controller.signal.aborted) setDone({ choices, rendered })
    }, TYPING_PAUSE_MS)
    return () => {
      clearTimeout(timer)
      controller.abort()
    }
  }, [boot, choices])
  return { ...done.rendered, busy: done.choices !== choices }
}
