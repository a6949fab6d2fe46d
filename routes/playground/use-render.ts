import { useEffect, useState } from 'preact/hooks'
import type { Format } from '../../src/render/formats.ts'
import { A2uiError, type Diagnostic } from '../../src/shared/diagnostics.ts'
import { request } from './api.ts'
import { restrictImages } from './images.ts'
import { type Boot, type Choices, renderUrl } from './state.ts'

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
  /** The messages up to this step draw nothing. */
  isEarly?: boolean
  diagnostics: Diagnostic[]
}

type Envelope = Partial<Record<Format, string>> & { warnings: Diagnostic[] }

const TYPING_PAUSE_MS = 150
const BINARY: Format[] = ['png', 'jpeg', 'webp', 'pdf']
/** A later message may mend these, so they are faults only at the last step. */
const AWAITED = ['missing_child', 'missing_root', 'nothing_to_draw', 'empty_surface', 'misspelt_path']

function outputOf({ files }: Boot, format: Format, envelope: Envelope): Output {
  const type = files[format].contentType
  const text = type === 'application/json' ? JSON.stringify(envelope, null, 2) : (envelope[format] ?? '')
  if (!BINARY.includes(format)) return { format, text, file: new Blob([text], { type }) }
  const bytes = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))
  return { format, text: '', file: new Blob([bytes], { type }) }
}

async function renderAll(boot: Boot, choices: Choices, signal: AbortSignal): Promise<Rendered> {
  const { input, key, format, until, strict } = choices
  const rendered: Rendered = { input, diagnostics: [] }
  const isAwaited = ({ code }: { code: string }): boolean => until !== undefined && AWAITED.includes(code)
  function note(found: Diagnostic[]): void {
    const known = new Set(rendered.diagnostics.map((diagnostic) => JSON.stringify(diagnostic)))
    rendered.diagnostics.push(...found.filter((one) => !isAwaited(one) && !known.has(JSON.stringify(one))))
  }
  async function ask(format: Format, more = ''): Promise<Envelope> {
    const url = `${renderUrl(boot, { ...choices, format })}&envelope=true${more}`
    const answer = await (await request(url, key, signal, input)).json()
    note(answer.warnings)
    return answer
  }
  try {
    await restrictImages(boot.base, key, signal)
    rendered.page = (await ask('html', '&hydrate=true')).html
    rendered.output = outputOf(boot, format, await ask(format))
  } catch (error) {
    if (!(error instanceof A2uiError))
      return { ...rendered, failure: 'The server did not answer. Check that it is still running, then try again.' }
    note(error.diagnostics)
    if (!isAwaited(error)) rendered.failure = error.message
    else if (!strict) rendered.isEarly = true
    else if (rendered.diagnostics.length) rendered.failure = rendered.diagnostics[0]?.message
    else return renderAll(boot, { ...choices, strict: false }, signal)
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
