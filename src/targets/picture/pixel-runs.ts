// Most of a card is flat colour. These pass over it several pixels at a time with one branch, which is much faster than
// a branch for each pixel.

/** Where a run of one colour ends, or `end`. */
export function runEnd(pixels: Int32Array, from: number, end: number, color: number): number {
  let at = from
  // In text, most runs are one pixel long.
  if (pixels[at] !== color) return at
  for (; at + 8 <= end; at += 8) {
    const first = ((pixels[at] as number) ^ color) | ((pixels[at + 1] as number) ^ color)
    const second = ((pixels[at + 2] as number) ^ color) | ((pixels[at + 3] as number) ^ color)
    const third = ((pixels[at + 4] as number) ^ color) | ((pixels[at + 5] as number) ^ color)
    const fourth = ((pixels[at + 6] as number) ^ color) | ((pixels[at + 7] as number) ^ color)
    if (first | second | third | fourth) break
  }
  while (at < end && pixels[at] === color) at++
  return at
}

/** Where two rows of pixels first differ, or `end`. */
export function firstDifference(one: Int32Array, other: Int32Array, from: number, end: number): number {
  let at = from
  if (one[at] !== other[at]) return at
  for (; at + 4 <= end; at += 4) {
    const first = ((one[at] as number) ^ (other[at] as number)) | ((one[at + 1] as number) ^ (other[at + 1] as number))
    const second =
      ((one[at + 2] as number) ^ (other[at + 2] as number)) | ((one[at + 3] as number) ^ (other[at + 3] as number))
    if (first | second) break
  }
  while (at < end && one[at] === other[at]) at++
  return at
}
