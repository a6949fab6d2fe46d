import { newId } from '../snapshots/archive.ts'
import { type Diff, type DiffRequest, diffInputs } from '../snapshots/diff/index.ts'
import type { KeptPicture } from '../snapshots/picture.tsx'
import { type NewSnapshot, type SnapshotRequest, takeSnapshot } from '../snapshots/take.tsx'
import type { CardRecord, Decision } from '../src/answers/records.ts'
import type { Input } from '../src/input/processor.ts'
import type { Format, Results } from '../src/render/formats.ts'
import { renderWith, type Validation, validateWith } from '../src/render/renderer.ts'
import { drawEnding, drawStep, type Ending, type Step, type StepResult } from '../src/render/stream/frames.ts'
import type { ChatPicture, ResolvedConfig } from '../src/settings/config.ts'
import type { RenderOptions } from '../src/settings/options.ts'
import type { Code } from '../src/shared/codes.ts'
import { A2uiError } from '../src/shared/diagnostics.ts'
import type { Timings } from '../src/shared/timing.ts'
import type { PageRequest } from '../src/targets/answer/index.tsx'

export interface TaskContext {
  /** The app's own `/assets`, which differs with the request's origin. */
  assetsUrl: string
  /** Where the pictures of a Slack or Teams message will be served from, if the caller is going to store them. */
  picturesUrl?: string
  /** Whether the caller has a store for the cards that can be answered. */
  keepsCards?: boolean
  timings: Timings
  /** Aborts when the client has gone. A task that still waits for a thread is then dropped. */
  signal?: AbortSignal
}

/** Nobody receives this refusal. It is for the log, where it must not look like a failure of the server. */
export const clientGone = (cause?: unknown): A2uiError =>
  new A2uiError(400, 'request_aborted', 'The request was cut off before it was answered. Send it again.', { cause })

export const SERVER_FAILED = {
  status: 500 as const,
  code: 'internal_error' satisfies Code,
  message: 'The server failed. Its log has the cause.',
  diagnostics: [],
}

/** A task may run on a thread, or be begun again, so it stores nothing itself. */
interface Kept {
  keptCards?: CardRecord[]
}

function keeping({ keepsCards }: TaskContext): [Pick<ResolvedConfig, 'keepCard'>, CardRecord[]] {
  const cards: CardRecord[] = []
  return [{ keepCard: keepsCards ? (card) => cards.push(card) : undefined }, cards]
}

/** The work that takes time. Arguments and results are plain data, so Node's server can hand it to a thread. */
export interface Tasks {
  render<Name extends Format>(
    context: TaskContext,
    format: Name,
    input: Input,
    options: RenderOptions,
  ): Promise<Results[Name] & Kept & { keptPictures?: KeptPicture[] }>
  validate(context: TaskContext, input: Input, options: RenderOptions): Promise<Validation>
  streamStep(context: TaskContext, options: RenderOptions, step: Step): Promise<StepResult>
  streamEnding(context: TaskContext, options: RenderOptions, ending: Ending): ReturnType<typeof drawEnding>
  snapshot(context: TaskContext, request: SnapshotRequest): Promise<NewSnapshot & Kept>
  answerPage(context: TaskContext, request: PageRequest): Promise<string>
  answeredCard<Name extends 'slack' | 'teams'>(
    context: TaskContext,
    format: Name,
    card: CardRecord,
    decision: Decision,
  ): Promise<Results[Name]>
  diff(context: TaskContext, request: DiffRequest): Promise<Diff>
}

export const localTasks = (config: ResolvedConfig): Tasks => ({
  async render(context, format, input, options) {
    const { assetsUrl, picturesUrl, timings } = context
    const [keeper, keptCards] = keeping(context)
    const keptPictures: KeptPicture[] = []
    function keep(picture: ChatPicture): string {
      const id = newId()
      keptPictures.push({ ...picture, id })
      return `${picturesUrl}/${id}.png`
    }
    const storePicture = config.storePicture ?? (picturesUrl ? keep : undefined)
    const result = await renderWith({ ...config, ...keeper, assetsUrl, storePicture })(format, input, options, timings)
    return { ...result, keptPictures, keptCards }
  },
  validate: async (_, input, options) => validateWith(config, input, options),
  streamStep: ({ assetsUrl }, ...request) => drawStep({ ...config, assetsUrl }, ...request),
  streamEnding: ({ assetsUrl }, ...request) => drawEnding({ ...config, assetsUrl }, ...request),
  async snapshot(context, request) {
    const [keeper, keptCards] = keeping(context)
    return {
      ...(await takeSnapshot({ ...config, ...keeper, assetsUrl: context.assetsUrl }, request, context.timings)),
      keptCards,
    }
  },
  answerPage: async ({ assetsUrl }, request) =>
    (await import('../src/render/answered.ts')).drawAnswerPage({ ...config, assetsUrl }, request),
  answeredCard: async (_, ...request) =>
    (await import('../src/render/answered.ts')).drawAnsweredCard(config, ...request),
  diff: ({ timings }, request) => diffInputs(config, request, timings),
})
