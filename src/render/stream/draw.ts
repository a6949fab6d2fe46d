// One drawing of a stream. What it takes and gives is plain data, so Node's server can hand a large one to a thread.
import { IncrementalReader } from '../../input/incremental.ts'
import { A2uiError, type Diagnostic } from '../../shared/diagnostics.ts'
import { newIdPrefix, type RenderedSurface, renderSurface } from '../../targets/html/json.ts'
import { standInForBrowserViews } from '../browser-views.ts'
import type { ResolvedConfig } from '../config.ts'
import { createJob, type Job, resolveOrRefuse } from '../job.ts'
import type { RenderOptions } from '../options.ts'
import { resolveInterim } from './interim.ts'

/** What one drawing leaves for the next. */
export interface StreamMemory {
  /** A surface keeps its element ids, so that a page can keep its focus. */
  idPrefixes: Map<string, string>
  released: Parameters<typeof resolveInterim>[2]
  drawnMessages: string
}

export interface FrameRequest {
  /** All the input so far. */
  text: string
  ended: boolean
  options: RenderOptions
  /** It is left as it is, so that a drawing can be given up and begun again elsewhere. */
  memory?: StreamMemory
}

export interface Frame {
  /** Absent when nothing is new. */
  surfaces?: RenderedSurface[]
  warnings: Diagnostic[]
  memory: StreamMemory
}

async function draw(job: Job, { idPrefixes }: StreamMemory): Promise<RenderedSurface[]> {
  await standInForBrowserViews(job)
  return job.drawings.map((drawing) => {
    const idPrefix = idPrefixes.get(drawing.surface.id) ?? newIdPrefix()
    idPrefixes.set(drawing.surface.id, idPrefix)
    return renderSurface(job, drawing, idPrefix)
  })
}

async function drawInterim(job: Job, text: string, memory: StreamMemory): Promise<RenderedSurface[] | undefined> {
  try {
    const reader = new IncrementalReader(job.config.limits)
    reader.push(text)
    const messages = reader.messages()
    const json = JSON.stringify(messages)
    if (json === memory.drawnMessages) return undefined
    memory.drawnMessages = json
    return await draw(resolveInterim(job, messages, memory.released), memory)
  } catch (error) {
    // Only the whole input is judged: a later message may delete what is over a limit now.
    if (error instanceof A2uiError) return undefined
    throw error
  }
}

export async function drawFrame(config: ResolvedConfig, request: FrameRequest): Promise<Frame> {
  const { text, ended, options } = request
  const job = createJob(config, options)
  const memory = structuredClone(request.memory) ?? { idPrefixes: new Map(), released: new Map(), drawnMessages: '[]' }
  const surfaces = await (ended ? draw(resolveOrRefuse(job, text), memory) : drawInterim(job, text, memory))
  return { surfaces, warnings: job.diagnostics.list, memory }
}
