import type { VNode } from 'preact'
import { classes, primitive } from '../environment.ts'

export interface PictureProps {
  src: string
  alt: string
  fit?: 'contain' | 'cover' | 'fill' | 'none' | 'scale-down'
  /** Its class must give it a size: the layout never waits for the image. */
  class?: string
  /** Its width in an email. The default is the room available. */
  emailWidth?: number
}

const SCENE =
  'M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3 16l5-5 8 9M13 16l3-3 5 5M15.5 8.5h.01'
const STROKE = { fill: 'none', 'stroke-width': 1.5, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' } as const

/** With `fallback`, the placeholder stands beside the image, for an engine to keep whichever it needs. */
export function drawPicture(
  { src, alt, fit = 'cover', class: name, emailWidth: _, ...rest }: PictureProps,
  fallback = false,
): VNode {
  const placeholder = (fallback || !src) && (
    <span
      class="a2ui-placeholder"
      data-a2ui-fallback={src ? '' : undefined}
      {...(!src && alt && { role: 'img', 'aria-label': alt })}
    >
      <svg viewBox="0 0 24 24" stroke="currentColor" {...STROKE} aria-hidden="true">
        <path d={SCENE} />
      </svg>
    </span>
  )
  return (
    <span {...rest} class={classes('a2ui-picture', name)}>
      {placeholder}
      {src !== '' && (
        <img src={src} alt={alt} style={`object-fit:${fit}`} loading="lazy" referrerpolicy="no-referrer" />
      )}
    </span>
  )
}

/** An image in a box of a fixed size. If it cannot be had, the box shows a placeholder. */
export const Picture = primitive((props: PictureProps): VNode => drawPicture(props))

// Browsers draw an image's ::before and ::after only when it has failed to load. The mask is the placeholder's
// drawing, written out so that a bundler can drop this constant.
export const pictureCss = `
.a2ui-picture { display: block; position: relative; --a2ui-corner: var(--a2ui-control-radius) }
.a2ui-picture > * { position: absolute; top: 0; left: 0; width: 100%; height: 100%; border-radius: var(--a2ui-corner) }
.a2ui-placeholder { display: flex; align-items: center; justify-content: center; background-color: var(--a2ui-placeholder); color: var(--a2ui-faint) }
.a2ui-placeholder > svg { width: 22px; height: 22px }
.a2ui-email-image { height: auto; border: 0; border-radius: var(--a2ui-control-radius); vertical-align: top }
.a2ui-picture > img::before, .a2ui-picture > img::after { content: ''; position: absolute; inset: 0; background: var(--a2ui-placeholder) }
.a2ui-picture > img::after { background: var(--a2ui-faint); mask: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' stroke='%23000' fill='none' stroke-width='1.5' stroke-linecap='round' stroke-linejoin='round'%3E%3Cpath d='M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3 16l5-5 8 9M13 16l3-3 5 5M15.5 8.5h.01'/%3E%3C/svg%3E") center / 22px no-repeat }
`
