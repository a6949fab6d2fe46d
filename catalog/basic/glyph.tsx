import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { iconKey, useIcons } from '../../src/view/live.ts'
import { OWN_ICONS } from './own-icons.ts'

/** The outline of a Material symbol: empty if there is no such symbol, and undefined while a browser fetches it. */
function useGlyphPath(name: string): string | undefined {
  const icons = useIcons()
  const key = iconKey(name)
  const path = key && (OWN_ICONS.get(key) ?? icons.paths.get(key))
  const [tried, setTried] = useState('')
  useEffect(() => {
    if (path === undefined) icons.load?.(key).then(() => setTried(key))
  }, [key])
  return path ?? (icons.load && tried !== key ? undefined : '')
}

/** An icon in the text's colour. `path` is drawn on a 24-unit square instead of a named symbol. */
export function Glyph({ name = '', path }: { name?: string; path?: string }): VNode {
  const named = useGlyphPath(name)
  return (
    <svg class="a2ui-glyph" viewBox={path ? '0 0 24 24' : '0 -960 960 960'} fill="currentColor" aria-hidden="true">
      <path d={path ?? (named === '' ? OWN_ICONS.get('circle') : named)} />
    </svg>
  )
}

export const glyphCss = '.a2ui-glyph { display: block; width: 100%; height: 100% }'
