// What a theme puts above and below the cards of every email.
import type { VNode } from 'preact'
import { Markdown } from '../../view/markdown/view.tsx'
import type { ThemeLogo } from '../../view/theme.ts'

/** With only a height, every client keeps the logo's shape. The type is for its alt text, while images are blocked. */
export const logoView = ({ url, alt, height = 32 }: ThemeLogo): VNode => (
  <div style="padding:8px 0 4px;font-size:18px;line-height:24px;font-weight:600">
    <img src={url} alt={alt} height={height} style={`height:${height}px;border:0;vertical-align:middle`} />
  </div>
)

export const footerView = (footer: string): VNode => (
  <div style="padding:4px 0 8px;font-size:12px;line-height:18px;color:var(--a2ui-muted);--a2ui-accent:var(--a2ui-muted)">
    <Markdown text={footer} />
  </div>
)
