import type { ComponentChildren, VNode } from 'preact'
import { clip } from '../../diagnostics.ts'
import { useEnvironment } from '../environment.ts'

/** In an email, a picture of what Gmail and Outlook cannot show: SVG, `data:` images and modern CSS. */
export function Raster({ alt, width, children }: { alt: string; width: number; children: ComponentChildren }): VNode {
  return <img alt={clip(alt, 1000)} data-a2ui-raster={useEnvironment().rasterise?.(children, width)} />
}
