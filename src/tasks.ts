import { type Format, type Results, renderWith } from './formats.ts'
import type { Input } from './input/read.ts'
import type { RenderOptions } from './options.ts'
import type { Setup } from './setup.ts'
import type { Timings } from './timing.ts'

export interface TaskContext {
  /** The app's own `/assets`, which differs with the request's origin. */
  assetsUrl: string
  timings: Timings
}

/** The work that takes time. Arguments and results are plain data, so Node's server can hand it to a thread. */
export interface Tasks {
  render<Name extends Format>(
    context: TaskContext,
    format: Name,
    input: Input,
    options: RenderOptions,
  ): Promise<Results[Name]>
}

export const localTasks = (setup: Setup): Tasks => ({
  render: ({ assetsUrl, timings }, format, input, options) =>
    renderWith({ ...setup, assetsUrl })(format, input, options, timings),
})
