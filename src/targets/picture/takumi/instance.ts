import type { Platform } from '../../../platform/platform.ts'
import type { Scene } from '../engine.ts'
import { exclusively } from '../wasm-queue.ts'
import type { Instance, Takumi } from './calls.ts'
import { type HeldFonts, registerFonts } from './fonts.ts'

const running: Partial<Record<'native' | 'wasm', { instance: Instance; held: HeldFonts }>> = {}

const start = async (platform: Platform): Promise<Instance> =>
  platform.startProgram?.('takumi') ?? (await import('./wasm.ts')).startWasm(platform)

/** Runs work on a renderer that has these fonts. One at a time, so that a crash costs only the picture that caused it. */
export function withTakumi<Result>(
  platform: Platform,
  { fonts, mostBytes }: Pick<Scene, 'fonts' | 'mostBytes'>,
  work: (takumi: Takumi) => Promise<Result>,
): Promise<Result> {
  const kind = platform.startProgram ? 'native' : 'wasm'
  return exclusively(async () => {
    if (running[kind]?.instance.ended) delete running[kind]
    running[kind] ??= { instance: await start(platform), held: new Map() }
    const { instance, held } = running[kind]
    const takumi = ((method, ...args) => instance.ask({ method, args, mostBytes })) as Takumi
    await registerFonts(takumi, held, fonts)
    return work(takumi).finally(instance.rest)
  })
}
