import type { LiveComponent } from '../../../src/view/live.ts'
// biome-ignore lint/style/noRestrictedImports: every page loads all that live.ts exports, and few need this
import { Picture } from '../../../src/view/primitives/picture.tsx'
import type { schema } from '../image.tsx'

export const EMAIL_WIDTHS: Record<string, number> = { icon: 24, avatar: 48, smallFeature: 88 }

export const liveImage: LiveComponent<typeof schema> = {
  name: 'Image',
  view: ({ url, description, fit, variant }, { aria, width }) => (
    <Picture
      src={url}
      alt={aria['aria-label'] ?? description ?? ''}
      fit={fit === 'scaleDown' ? 'scale-down' : fit}
      class={`a2ui-image-${variant}`}
      emailWidth={EMAIL_WIDTHS[variant] ?? (width < 240 ? Math.min(width, 160) : undefined)}
    />
  ),
  layout: ({ variant }) => ({ kind: 'small', width: 72, minWidth: variant === 'avatar' ? 48 : undefined }),
  labelsItself: true,
}
