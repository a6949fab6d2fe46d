import * as z from 'zod'
import { defineComponent, dynamic } from '../../src/view/index.ts'
import { addressed } from './addressed.ts'
import { liveImage } from './live/image.tsx'

export const schema = z.object({
  url: dynamic(z.url()),
  description: dynamic(z.string()).optional(),
  // The catalog's default is `fill`, which assumes a box of the image's own shape. Our boxes are fixed.
  fit: z.enum(['contain', 'cover', 'fill', 'none', 'scaleDown']).default('cover'),
  variant: z
    .enum(['icon', 'avatar', 'smallFeature', 'mediumFeature', 'largeFeature', 'header'])
    .default('mediumFeature'),
})

export const Image = defineComponent({
  ...liveImage,
  schema,
  text({ url, description, variant }, context) {
    const alt = context.node.accessibility?.label ?? description ?? ''
    const isDecoration = !alt && (variant === 'icon' || variant === 'avatar')
    return context.addresses && url && !isDecoration ? addressed(alt || `[${context.say('Image')}]`, url, context) : alt
  },
  email: 'view',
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
