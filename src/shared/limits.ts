import { Tally } from './tally.ts'

export { watched } from './tally.ts'

const MIB = 1024 * 1024

/**
 * Each limit's default, and what it counts. A Worker lowers some.
 * Limits count work, not time: a Worker's clock stands still while it computes.
 */
export const LIMITS = {
  bodyBytes: [8 * MIB, 'bytes of input'],
  messageBytes: [2 * MIB, 'characters of A2UI messages'],
  containers: [1_100_000, 'objects and arrays in the input'],
  repairBytes: [64 * 1024, 'characters of broken JSON to repair'],
  unpackedBytes: [16 * MIB, 'characters of JSON unpacked from strings'],
  copiedBytes: [MIB, 'characters of JSON copied by patches'],
  dataModelBytes: [2 * MIB, 'bytes of data model'],
  messages: [5_000, 'messages'],
  components: [20_000, 'components'],
  surfaces: [1_000, 'surfaces'],
  transcriptTurns: [2_000, 'turns in a transcript'],
  transcriptBytes: [8 * MIB, 'characters of surfaces copied for the turns of a transcript'],
  nodes: [20_000, 'drawn components, with templates expanded'],
  pictureNodes: [4_000, 'components in a picture'],
  depth: [50, 'levels of nesting'],
  functionCalls: [50_000, 'function calls'],
  functionDepth: [8, 'nested function calls'],
  textLength: [2_000_000, 'characters of resolved text'],
  markdownPieces: [100_000, 'blocks, cells, links and marks of Markdown, where 25 characters count as one more'],
  typesetWork: [250_000, 'steps to typeset formulas, code and diagrams'],
  pictureTextLength: [60_000, 'characters in a picture, where one of Chinese, Japanese or Korean counts as 5'],
  fontSlices: [100, 'font slices for the characters of a picture or a PDF'],
  elements: [100_000, 'elements of markup'],
  viewRenders: [300_000, "renders and timers of an app's views while their effects run"],
  styleSteps: [2_000_000, "steps to apply an app's CSS"],
  pictureElements: [12_000, 'elements in a picture'],
  pixels: [32_000_000, 'pixels in a picture'],
  takumiBytes: [1024 * MIB, "bytes of memory in Takumi's process"],
  images: [20, 'images in a picture or a PDF'],
  imageBytes: [8 * MIB, 'bytes in an image'],
  // The "12 megapixels" of a phone are up to 4096 × 3072.
  imagePixels: [12_600_000, 'pixels in an image'],
  decodedPixels: [126_000_000, 'pixels of images in a picture or a PDF, before they are scaled down'],
  totalImageBytes: [12_000_000, 'bytes of images in a picture or a PDF'],
  totalImagePixels: [6_300_000, 'pixels of images in a picture or a PDF'],
  imageCopyBytes: [48_000_000, 'bytes of copies of repeated images in a picture or a PDF'],
  downloadBytes: [48_000_000, 'bytes downloaded for a picture or a PDF'],
  imageTimeoutMs: [3_000, 'milliseconds to fetch an image'],
  pdfElements: [50_000, 'elements in a PDF'],
  pdfTextLength: [500_000, 'characters in a PDF, where one of Chinese, Japanese or Korean counts as 5'],
  emailElements: [20_000, 'elements in an email'],
  emailImages: [60, 'attached pictures in an email'],
  emailPixels: [8_000_000, 'pixels of attached pictures in an email'],
  chatPictures: [10, 'stored pictures in a Slack or Teams message'],
  chatPixels: [8_000_000, 'pixels of stored pictures in a Slack or Teams message'],
  answerTimeoutMs: [10_000, 'milliseconds for the host to take an answer'],
  diagnostics: [100, 'diagnostics'],
} as const

export type Limits = Record<keyof typeof LIMITS, number>

export function resolveLimits(given: Partial<Limits> = {}, ofPlatform: Partial<Limits> = {}): Limits {
  for (const [name, value] of Object.entries(given)) {
    if (name === 'streamWork')
      throw new TypeError('Remove limits.streamWork. A stream now reads its input once, so there is nothing to ration.')
    if (!(name in LIMITS) || !(value > 0)) {
      throw new TypeError(`limits.${name} must be a positive number, and one of: ${Object.keys(LIMITS).join(', ')}.`)
    }
  }
  const defaults = Object.fromEntries(Object.entries(LIMITS).map(([name, [value]]) => [name, value])) as Limits
  // Whoever allows a larger input means to allow what it holds.
  const messageBytes = Math.max(defaults.messageBytes, given.bodyBytes ?? 0)
  const containers = Math.max(defaults.containers, Math.ceil(messageBytes / 2))
  const limits = { ...defaults, ...ofPlatform, messageBytes, containers }
  const decodedPixels = Math.max(limits.decodedPixels, given.imagePixels ?? 0, given.totalImagePixels ?? 0)
  return { ...limits, decodedPixels, ...given }
}

export const describeLimit = (limits: Limits, name: keyof Limits): string =>
  `the limit of ${limits[name].toLocaleString('en-US')} ${LIMITS[name][1]} (limits.${name})`

/** The running totals of one request, whose errors say what each limit counts. */
export class Budget extends Tally<keyof Limits> {
  constructor(limits: Limits) {
    super(limits, describeLimit)
  }
}

export const enforce = (limits: Limits, name: keyof Limits, amount: number): void =>
  new Budget(limits).enforce(name, amount)
