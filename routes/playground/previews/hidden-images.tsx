import type { VNode } from 'preact'

export function HiddenImages({ hosts }: { hosts: string[] }): VNode | null {
  if (!hosts.length) return null
  return (
    <p class="notice">
      Images from {hosts.join(', ')} are hidden, because this server does not allow the host. Name it in{' '}
      <code>--image-hosts</code> or <code>A2UI_IMAGE_HOSTS</code>.
    </p>
  )
}
