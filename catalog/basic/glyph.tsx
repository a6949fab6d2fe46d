import type { VNode } from 'preact'
import paths from '../../generated/icons.json' with { type: 'json' }

const PATHS = new Map(Object.entries(paths))

/** The outline of a Material symbol, by its name in any letter style. */
export const glyphPath = (name: string): string | undefined => PATHS.get(name.replace(/[-_\s]/g, '').toLowerCase())

/** An icon in the text's colour. `path` is drawn on a 24-unit square instead of a named symbol. */
export function Glyph({ name = '', path }: { name?: string; path?: string }): VNode {
  return (
    <svg class="a2ui-glyph" viewBox={path ? '0 0 24 24' : '0 -960 960 960'} fill="currentColor" aria-hidden="true">
      <path d={path ?? glyphPath(name) ?? glyphPath('circle')} />
    </svg>
  )
}

export const glyphCss = '.a2ui-glyph { display: block; width: 100%; height: 100% }'
