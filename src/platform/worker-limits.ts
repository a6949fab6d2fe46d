import type { Limits } from '../shared/limits.ts'

/** Lower defaults, which keep the largest picture and the longest PDF within a Worker's 128 MB. */
export const WORKER_LIMITS: Partial<Limits> = {
  bodyBytes: 2 * 1024 * 1024,
  components: 5_000,
  surfaces: 100,
  transcriptBytes: 4 * 1024 * 1024,
  nodes: 5_000,
  pictureNodes: 1_500,
  functionCalls: 20_000,
  textLength: 1_000_000,
  pictureTextLength: 15_000,
  pictureElements: 4_000,
  pixels: 4_000_000,
  imageBytes: 4_000_000,
  imagePixels: 4_200_000,
  decodedPixels: 12_600_000,
  totalImageBytes: 2_000_000,
  imageCopyBytes: 6_000_000,
  downloadBytes: 10_000_000,
  pdfElements: 8_000,
  pdfTextLength: 150_000,
}
