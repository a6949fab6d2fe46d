// The entry of the process that holds native Takumi. An abort in native code ends every thread of its process.
import { Renderer } from '@takumi-rs/core'
import { deflate } from '../../../platform/node-deflate.ts'
import { cutEdges } from '../cut-edges.ts'
import { encodePng, toScanlines } from '../png.ts'
import type { Call, Methods } from './calls.ts'
import { pack } from './runs.ts'

const renderer = new Renderer({ cacheMaxBytes: 16_000_000 })

const methods: Methods = {
  registerFont: (font) => renderer.registerFont(font),
  unregisterFont: (family) => renderer.unregisterFont(family),
  measure: (node, options) => renderer.measure(node, options),
  renderSvg: (node, options) => renderer.renderSvg(node, options),
  render: async (node, options) => pack(await renderer.render(node, options)),
  async renderPng(node, options, alpha) {
    const data = await renderer.render(node, options)
    const { width, devicePixelRatio: scale } = options
    const pixels = { width, height: data.length / 4 / width, data }
    const png = await encodePng({ deflate }, toScanlines(pixels, alpha))
    return { png, width, height: pixels.height, scale, cutEdges: cutEdges(pixels, scale) }
  },
}

/** An ordinary exit would wait for native work that may be stuck. */
const die = (): boolean => process.kill(process.pid, 'SIGKILL')

/** Node's flags cap only its heap. Native work runs on other threads, which leaves this one free to watch it. */
const WATCH_INTERVAL_MS = 10

function endIfOver(mostBytes: number): void {
  // The peak is far quicker to read than the present size.
  if (process.resourceUsage().maxRSS * 1024 <= mostBytes || process.memoryUsage.rss() <= mostBytes) return
  const error = `it needed over ${mostBytes.toLocaleString('en-US')} bytes of memory (limits.takumiBytes)`
  process.send?.({ error, isLast: true }, die)
}

process.on('message', async ({ method, args, mostBytes }: Call) => {
  const watch = setInterval(endIfOver, WATCH_INTERVAL_MS, mostBytes)
  try {
    const result = await Reflect.apply(methods[method], methods, args)
    endIfOver(mostBytes)
    process.send?.({ result })
  } catch (error) {
    process.send?.({ error: String((error as Error).message ?? error) })
  } finally {
    clearInterval(watch)
  }
})
process.on('disconnect', die)
// A signal to the whole group must not fail the pictures that a stopping server still finishes.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
