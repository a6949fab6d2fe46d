// Tells small work from large by doing it: a few bytes of input can expand to any amount of work.
import type { ResolvedConfig } from '../settings/config.ts'
import { A2uiError } from '../shared/diagnostics.ts'
import { type Limits, watched } from '../shared/limits.ts'

/** Roughly the microseconds that one of each takes. The clock would call small work large on a busy machine. */
const COSTS: Partial<Limits> = {
  bodyBytes: 0.15,
  containers: 0.3,
  repairBytes: 2,
  unpackedBytes: 0.03,
  copiedBytes: 0.05,
  dataModelBytes: 0.05,
  messages: 10,
  components: 10,
  transcriptTurns: 50,
  transcriptBytes: 0.05,
  nodes: 20,
  pictureNodes: 20,
  functionCalls: 25,
  textLength: 0.1,
  markdownPieces: 5,
  elements: 8,
  viewRenders: 40,
  styleSteps: 0.3,
  pictureTextLength: 15,
  pictureElements: 200,
  fontSlices: 3_000,
  pixels: 0.03,
  decodedPixels: 0.1,
  totalImagePixels: 0.05,
  pdfElements: 200,
  pdfTextLength: 10,
  emailElements: 50,
  emailPixels: 0.03,
  chatPixels: 0.03,
}

/** What is left of those costs when Takumi's process lays a picture out, paints it and encodes it. */
export const COSTS_BESIDE_TAKUMI: Partial<Limits> = {
  ...COSTS,
  pictureTextLength: 0.5,
  pictureElements: 20,
  fontSlices: 500,
  pixels: 0.002,
  // An image would load its codec here, whatever its size.
  decodedPixels: Infinity,
  totalImagePixels: Infinity,
}

/** Runs work with a config that stops it past so many milliseconds' worth. Then the answer is undefined. */
export async function withinAllowance<Result>(
  config: ResolvedConfig,
  milliseconds: number,
  work: (config: ResolvedConfig) => Promise<Result>,
  costs = COSTS,
): Promise<{ result: Result } | undefined> {
  const counted: Partial<Limits> = {}
  let left = milliseconds * 1000
  function stop(): never {
    left = -1
    throw new A2uiError(413, 'limit_exceeded', 'This is too much work to be done here.')
  }
  const limits = watched(config.limits, (name, total) => {
    const added = total - (counted[name] ?? 0)
    if (added > 0) {
      counted[name] = total
      left -= added * (costs[name] ?? 0)
    }
    if (left < 0) stop()
  })
  // Work that may be begun again must leave nothing behind.
  const storePicture = config.storePicture && stop
  try {
    const result = await work({ ...config, limits, storePicture })
    // A stage may have caught the refusal and drawn a placeholder, so a result alone proves nothing.
    return left < 0 ? undefined : { result }
  } catch (error) {
    if (left < 0) return undefined
    throw error
  }
}
