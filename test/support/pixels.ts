import { convertIndexedToRgb, decode, encode } from 'fast-png'
import pixelmatch from 'pixelmatch'

/** Any PNG as RGBA, by a decoder that is not ours. */
export function pixelsOf(png) {
  const image = decode(new Uint8Array(png))
  const { width, height } = image
  const source = image.palette ? convertIndexedToRgb(image) : image.data
  const channels = source.length / (width * height)
  const data = new Uint8Array(width * height * 4).fill(255)
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < channels; channel++) data[pixel * 4 + channel] = source[pixel * channels + channel]
  }
  return { width, height, data }
}

export const samePixels = (a, b) => Buffer.from(pixelsOf(a).data).equals(pixelsOf(b).data)

/** The percentage of pixels that differ. Rows that only one picture has count as different. */
export function percentDifferent(first, second, threshold = 0.2) {
  const [a, b] = [pixelsOf(first), pixelsOf(second)]
  const [short, tall] = [Math.min(a.height, b.height), Math.max(a.height, b.height)]
  const size = a.width * short * 4
  const different = pixelmatch(a.data.subarray(0, size), b.data.subarray(0, size), undefined, a.width, short, {
    threshold,
  })
  return (100 * (different + (tall - short) * a.width)) / (tall * a.width)
}

export function countColor(png, [r, g, b], tolerance = 0) {
  const { data } = pixelsOf(png)
  let count = 0
  for (let at = 0; at < data.length; at += 4) {
    if (Math.max(Math.abs(data[at] - r), Math.abs(data[at + 1] - g), Math.abs(data[at + 2] - b)) <= tolerance) count++
  }
  return count
}

export const solidPng = (color, width = 8, height = 8) =>
  encode({
    width,
    height,
    channels: 3,
    data: Uint8Array.from({ length: width * height * 3 }, (_, at) => color[at % 3]),
  })

export const dataUri = (type, bytes) => `data:${type};base64,${Buffer.from(bytes).toString('base64')}`
