import type { Platform } from '../platform/platform.ts'
import { fromBase64 } from '../shared/base64.ts'
import { type Bytes, readStream } from '../shared/bytes.ts'
import { type Budget, describeLimit, enforce } from '../shared/limits.ts'
import { WorkQueue } from '../shared/work-queue.ts'
import { admitHost } from './hosts.ts'

const MAX_REDIRECTS = 3
const READABLE = 'image/png,image/jpeg,image/webp,image/gif,image/svg+xml,image/avif;q=0.8'

export interface Source {
  platform: Platform
  hosts: string[]
  /** Shared by all the images of one picture. */
  budget: Budget
  /** The formats to ask a server for. By default, all that we read. */
  accept?: string
}

function fromDataUri(uri: string): Bytes {
  const comma = uri.indexOf(',')
  const content = uri.slice(comma + 1)
  // A lone % is common in inline SVG, as in width="50%", and means itself.
  const decoded = content.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent)
  if (!/;base64$/i.test(uri.slice(0, comma))) return new TextEncoder().encode(decoded)
  try {
    return fromBase64(decoded)
  } catch {
    throw new Error('its base64 is corrupt. Encode the file again')
  }
}

async function follow(first: URL, source: Source, signal: AbortSignal): Promise<Bytes> {
  const { platform, hosts, budget, accept = READABLE } = source
  let url = first
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const admitted = /^https?:$/.test(url.protocol) ? admitHost(url, hosts) : 'unlisted'
    if (admitted === 'unlisted')
      throw new Error(`its host is not allowed. Add ${url.hostname} to A2UI_IMAGE_HOSTS (--image-hosts)`)
    if (admitted === 'private')
      throw new Error(`${url.hostname} is a private address. To trust it, list it by name in A2UI_IMAGE_HOSTS`)
    const headers = { accept, 'user-agent': 'a2ui-ssr' }
    const response = await platform.fetch(url, { redirect: 'manual', signal, headers }, admitted === 'public')
    if (response.ok) {
      return readStream(response.body, (count, total) => {
        enforce(budget.limits, 'imageBytes', total)
        budget.spend('downloadBytes', count)
      })
    }
    // An unread body would keep its connection, of which a Worker has few.
    response.body?.cancel().catch(() => {})
    const location = response.headers.get('location')
    if (!location || response.status < 300 || response.status > 399)
      throw new Error(`its server answered ${response.status}. Check the URL`)
    url = new URL(location, url)
  }
  throw new Error(`it redirects more than ${MAX_REDIRECTS} times. Give its final URL`)
}

async function fetchInTime(src: string, source: Source): Promise<Bytes> {
  const { limits } = source.budget
  const controller = new AbortController()
  let timer: ReturnType<typeof setTimeout> | undefined
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Error(`it took longer than ${describeLimit(limits, 'imageTimeoutMs')}`)),
      limits.imageTimeoutMs,
    )
  })
  try {
    return await Promise.race([follow(new URL(src), source, controller.signal), late])
  } finally {
    clearTimeout(timer)
    controller.abort()
  }
}

/** Each render has its own budget, and so its own queue. */
const queues = new WeakMap<Budget, WorkQueue>()

/** An image's bytes, from a data URI or from an allowed host. An error's message says why not, and what to do. */
export async function download(src: string, source: Source): Promise<Bytes> {
  const { limits } = source.budget
  if (/^data:/i.test(src)) {
    const bytes = fromDataUri(src)
    enforce(limits, 'imageBytes', bytes.length)
    return bytes
  }
  // The runtime would queue the fetch itself, but the image's time would then run out while it waited.
  const queue = queues.get(source.budget) ?? new WorkQueue(source.platform.fetchesAtOnce ?? Infinity)
  queues.set(source.budget, queue)
  return queue.run(() => fetchInTime(src, source))
}
