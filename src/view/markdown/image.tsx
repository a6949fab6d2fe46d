import type { ComponentChildren, VNode } from 'preact'
import { listsHost } from '../../shared/host-lists.ts'
import { safeSource } from '../../shared/safe-urls.ts'
import { primitive, useEnvironment } from '../environment.ts'

export interface TextImageProps {
  src: string
  alt: string
  /** The widest that it may be, in pixels, if that is less than its line. */
  most?: number
}

/** An image at its own size, as far as there is room. */
export const TextImage = primitive(
  ({ src, alt, most }: TextImageProps): VNode => (
    <img
      class="a2ui-md-image"
      src={src}
      alt={alt}
      style={most ? `max-width:${most}px` : undefined}
      loading="lazy"
      referrerpolicy="no-referrer"
    />
  ),
)

/**
 * A text may come from a page or a mail that the agent read, and fetching its image would tell that host who is
 * reading. So only an image from an allowed host is drawn. Any other is `children`, which is a link to it.
 */
export function MarkdownImage({
  src,
  children,
  ...image
}: TextImageProps & { children: ComponentChildren }): ComponentChildren {
  const { imageHosts = [] } = useEnvironment()
  const source = safeSource(src) ?? ''
  const isAllowed = source.startsWith('http')
    ? imageHosts.some((entry) => listsHost(entry, new URL(source)))
    : /^data:image\//i.test(source)
  return isAllowed ? <TextImage {...image} src={source} /> : children
}
