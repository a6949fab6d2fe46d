import type { Node } from '@takumi-rs/core'
import type { Element } from '../tree.ts'

/** Takumi fits an image by the size of its data, which may have been scaled. So these two fits are done with boxes. */
const MOST_SIZES: Record<string, string> = { none: 'none', 'scale-down': '100%' }

const CENTRING: Node['style'] = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  width: '100%',
  height: '100%',
  overflow: 'hidden',
  borderRadius: 'inherit',
}

/** The node of an image that has been vetted. */
export function imageNode({ props }: Element): Node {
  const [width, height] = props.ownSize as number[]
  const image: Node = { type: 'image', src: String(props.src), width, height }
  const most = MOST_SIZES[props.style?.objectFit ?? '']
  if (!most) return image
  image.style = { flexShrink: 0, width, height, maxWidth: most, maxHeight: most, objectFit: 'contain' }
  return { type: 'container', children: [{ type: 'container', style: CENTRING, children: [image] }] }
}
