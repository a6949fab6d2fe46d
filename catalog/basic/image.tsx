import * as z from 'zod'
import { defineComponent, dynamic, Picture } from '../../src/view/index.ts'
import { addressed } from './addressed.ts'

export const EMAIL_WIDTHS: Record<string, number> = { icon: 24, avatar: 48, smallFeature: 88 }

export const Image = defineComponent({
  name: 'Image',
  schema: z.object({
    url: dynamic(z.url()),
    description: dynamic(z.string()).optional(),
    // The catalog's default is `fill`, which assumes a box of the image's own shape. Our boxes are fixed.
    fit: z.enum(['contain', 'cover', 'fill', 'none', 'scaleDown']).default('cover'),
    variant: z
      .enum(['icon', 'avatar', 'smallFeature', 'mediumFeature', 'largeFeature', 'header'])
      .default('mediumFeature'),
  }),
  view: ({ url, description, fit, variant }, { aria, width }) => (
    <Picture
      src={url}
      alt={aria['aria-label'] ?? description ?? ''}
      fit={fit === 'scaleDown' ? 'scale-down' : fit}
      class={`a2ui-image-${variant}`}
      emailWidth={EMAIL_WIDTHS[variant] ?? (width < 240 ? Math.min(width, 160) : undefined)}
    />
  ),
  text({ url, description, variant }, context) {
    const alt = context.node.accessibility?.label ?? description ?? ''
    const isDecoration = !alt && (variant === 'icon' || variant === 'avatar')
    return context.addresses && url && !isDecoration ? addressed(alt || '[Image]', url, context) : alt
  },
  email: 'view',
  layout: ({ variant }) => ({ kind: 'small', width: 72, minWidth: variant === 'avatar' ? 48 : undefined }),
  labelsItself: true,
  css: `
.a2ui-image-icon { width: 24px; height: 24px; --a2ui-corner: 5px }
.a2ui-image-icon svg { width: 14px; height: 14px }
.a2ui-image-avatar { width: 48px; height: 48px; --a2ui-corner: 24px }
.a2ui-image-avatar-email { border-radius: 24px }
.a2ui-image-smallFeature { width: 88px; height: 88px }
.a2ui-image-mediumFeature { width: 100%; height: 200px }
.a2ui-image-largeFeature { width: 100%; height: 300px }
.a2ui-image-header { width: 100%; height: 176px }
.a2ui-row > .a2ui-picture { flex: none; max-width: 100% }
.a2ui-row > .a2ui-image-mediumFeature { width: 72px; height: 72px }
.a2ui-row > .a2ui-image-mediumFeature[data-a2ui-weight] { min-width: 72px; height: 120px }
.a2ui-row > .a2ui-image-mediumFeature:only-child { width: 100%; height: 200px }
.a2ui-row > .a2ui-column > .a2ui-image-mediumFeature { min-width: 96px; height: 140px }
.a2ui-row > .a2ui-image-largeFeature, .a2ui-row > .a2ui-image-header { flex: 1 1 0; min-width: 140px }
.a2ui-row > .a2ui-image-avatar[data-a2ui-weight], .a2ui-row > .a2ui-image-icon[data-a2ui-weight] { flex: none !important; min-width: 0 !important }
`,
})
